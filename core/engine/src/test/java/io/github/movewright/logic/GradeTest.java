package io.github.movewright.logic;

import static java.lang.Math.sqrt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Levels and efforts of puzzles that are small enough to work out on paper. */
class GradeTest {
  /**
   * Lamps that are all alike, of which the first and the last are not both on. Supposing that one
   * is on spreads both ways round this ring, and meets itself half way.
   */
  private static LogicPuzzle<Integer, Boolean> ring(int size) {
    var ring = LogicPuzzle.builder(Kinds.upTo(size), List.of(false, true));
    for (int lamp = 1; lamp < size; lamp++) {
      ring.rule("alike", List.of(lamp, lamp + 1), two -> two.get(0).equals(two.get(1)));
    }
    return ring.atMost("not both ends", 1, true, List.of(1, size)).build();
  }

  @ParameterizedTest
  @CsvSource({"2, MEDIUM", "4, MEDIUM", "5, HARD", "10, HARD", "11, EXPERT"})
  void theLevelCountsTheRoundsOfTheShortestSupposition(int size, Hardness level) {
    LogicPuzzle<Integer, Boolean> ring = ring(size);

    assertThat(ring.grade().orElseThrow().level()).isEqualTo(level);
    assertThat(ring.hint(Map.of()).orElseThrow().hardness()).isEqualTo(level);
    assertThat(ring.hint(Map.of(1, true)).orElseThrow().hardness()).isEqualTo(level);
    assertThat(ring.hint(Map.of(1, false)).orElseThrow().hardness()).isEqualTo(Hardness.EASY);
  }

  @Test
  void aStepCostsTheRootOfTheOpenSpotsOverTheStepsToBeHad() {
    var together = LogicPuzzle.builder(Kinds.upTo(3), List.of(false, true));
    var inTurn = together.build().toBuilder().exactly("the first is on", 1, true, List.of(1));
    together.exactly("all are on", 3, true, Kinds.upTo(3));
    for (int lamp : Kinds.upTo(2)) {
      inTurn.rule("alike", List.of(lamp, lamp + 1), two -> two.get(0).equals(two.get(1)));
    }

    assertEffort(together.build(), 1 + 1 + 1);
    assertEffort(inTurn.build(), sqrt(3) + sqrt(2) + 1);
    assertThat(inTurn.build().grade().orElseThrow()).hasToString("easy, effort 4");
    assertEffort(together.blank(true).build(), 0);
  }

  @Test
  void aValueThatIsLeftAfterCrossingOutIsHarderToSee() {
    var digit = LogicPuzzle.builder(List.of("x"), Kinds.upTo(4));
    Kinds.upTo(3).forEach(not -> digit.atMost("not " + not, 0, not, List.of("x")));

    assertEffort(digit.build(), sqrt(3));
    assertEffort(digit.exactly("it is 4", 1, 4, List.of("x")).build(), 1);
  }

  @Test
  void theEffortIsAMeanOverTheStepsThatAPlayerMayHappenOn() {
    // Lamps 1 and 2 are plain to see, and lamp 3 follows from lamp 2. To begin with lamp 2 leaves
    // two steps open, and to begin with lamp 1 only one.
    var lamps = LogicPuzzle.builder(Kinds.upTo(3), List.of(false, true));
    lamps.exactly("both", 2, true, List.of(1, 2));
    lamps.rule("alike", List.of(2, 3), two -> two.get(0).equals(two.get(1)));

    assertThat(lamps.build().grade().orElseThrow().effort())
        .isCloseTo(sqrt(3 / 2.0) + (1 + sqrt(2)) / 2 + 1, within(0.1));
  }

  @Test
  void eachRoundOfASuppositionCostsEightSteps() {
    // Each of the four lamps is refuted in two rounds, which opens all four steps.
    assertEffort(ring(4), 8 * 2 + 4);
  }

  @Test
  void aSuppositionCostsMoreTheFewerThereAreAmongTheOpenSpots() {
    // Two of the four lamps are refuted in one round, and then the other two follow together.
    var lamps = LogicPuzzle.builder(Kinds.upTo(4), List.of(false, true));
    lamps.rule("alike", List.of(1, 2), two -> two.get(0).equals(two.get(1)));
    lamps.atMost("not both", 1, true, List.of(1, 2));
    lamps.rule(
        "the last decide", Kinds.upTo(4), all -> all.contains(true) == (all.get(0) || all.get(1)));

    assertEffort(lamps.build(), 8 * sqrt(4 / 2.0) + sqrt(4 / 2.0) + sqrt(3) + 1 + 1);
  }

  private static void assertEffort(LogicPuzzle<?, ?> puzzle, double effort) {
    assertThat(puzzle.grade().orElseThrow().effort()).isCloseTo(effort, within(1e-9));
  }
}
