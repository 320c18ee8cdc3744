package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HiddenGameTest {
  @Test
  void statesThatLookAlikeGetTheSameChoice() {
    List<String> choices =
        IntStream.range(0, 3)
            .mapToObj(ball -> choice(new CupGame(ball, false)).candidates().toString())
            .toList();

    assertThat(choices).containsOnly(choices.get(0));
  }

  // Were the other player thought to be as ignorant, a pass would win two games in three.
  @Test
  void itKnowsWhatItDoesNotKnowAndWhatTheOtherDoes() {
    Choice<String> choice = choice(new CupGame(1, false));

    assertThat(choice).hasToString("draw (not proved)");
    assertThat(choice.candidates().subList(1, 5)).allMatch(each -> each.value() < 0);
  }

  @Test
  void itSeesTheWorthOfFindingOut() {
    Choice<String> choice = choice(new CupGame(1, true));

    assertThat(choice.line()).containsExactly("look");
    assertThat(choice.value()).isGreaterThan(0.9);
  }

  @Test
  void alphaBetaNamesTheOpponentToUse() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AlphaBeta.of(new CupGame(0, false)))
        .withMessageContainingAll("MonteCarlo", "HiddenGame");
  }

  private static Choice<String> choice(CupGame game) {
    return MonteCarlo.of(game, 3).within(Limits.states(6_000)).choose(game.start()).orElseThrow();
  }
}
