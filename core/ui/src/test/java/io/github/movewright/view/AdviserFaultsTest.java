package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.place.Placer;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdviserFaultsTest {
  @Test
  void theDefaultAdviserNamesARuleThatThrowsInsideAnotherRulesEngine() {
    Placer<String, Integer> inner =
        Placer.<String, Integer>builder(List.of(0))
            .add("cat", 1)
            .where("inner", (item, spot) -> 1 / spot > 0)
            .build();
    River<String> river =
        River.builder(Group.of("Ann"))
            .seats(1)
            .crossing("outer", crew -> inner.first().isFound())
            .build();

    assertThatThrownBy(() -> Presentation.of(river).adviser().orElseThrow().advise(river.start()))
        .isInstanceOfSatisfying(
            RuleException.class, thrown -> assertThat(thrown.rule()).isEqualTo("inner"));
  }
}
