package io.github.movewright.laws.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.laws.Laws;
import io.github.movewright.river.Group;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ValidatorsTest {
  private final Group<String> cast = Group.of("fox", "hen", "hen", "farmer");

  @Test
  void asksAboutEveryGroupButTheEmptyOne() {
    Set<Group<String>> asked = new HashSet<>();
    Laws.checkValidator(cast, group -> asked.add(group) || asked.contains(group));
    assertThat(asked).hasSize(2 * 3 * 2 - 1).doesNotContain(Group.empty()).allMatch(cast::includes);
  }

  @Test
  void samplesALargeCastFromSingleMembersToAll() {
    Group<Integer> crowd = Group.copyOf(IntStream.range(0, 40).boxed().toList()).plus(0, 1_000_000);
    Set<Group<Integer>> asked = new HashSet<>();
    Laws.checkValidator(crowd, group -> asked.add(group) || asked.contains(group));
    assertThat(asked).hasSizeBetween(2000, 4097).contains(crowd, Group.of(7));
    assertThat(asked).allMatch(crowd::includes);
  }

  @Test
  void catchesAMemory() {
    boolean[] sawFarmer = {false};
    assertThatThrownBy(
            () ->
                Laws.checkValidator(
                    cast, group -> (sawFarmer[0] |= group.has("farmer")) || !group.has("hen")))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith(
            """
            Broken law: the same group always gets the same answer
              group: hen
              found: it answered false, but true when asked again
            """);
  }

  @Test
  void catchesARuleThatReadsTheOrder() {
    assertThatThrownBy(() -> Laws.checkValidator(cast, g -> g.distinct().get(0).equals("fox")))
        .hasMessageContaining("group: fox, hen\n")
        .hasMessageContaining("it answered true, but false for the equal group hen, fox");
  }

  @Test
  void namesTheSmallestGroupForWhichItThrows() {
    assertThatThrownBy(() -> Laws.checkValidator(cast, g -> 1 / (2 - g.count("hen")) > 0))
        .hasMessageContaining("group: 2 hen\n")
        .hasCauseInstanceOf(ArithmeticException.class);
  }
}
