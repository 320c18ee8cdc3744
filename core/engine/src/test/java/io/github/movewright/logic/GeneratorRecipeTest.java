package io.github.movewright.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the generator does with a user's boards, clues and changes, on a row of lamps. */
class GeneratorRecipeTest {
  private static LogicPuzzle.Builder<Integer, Boolean> lamps(int count) {
    return LogicPuzzle.builder(Kinds.upTo(count), List.of(false, true));
  }

  /** Only the first so many of six lamps are decided. */
  private static LogicPuzzle<Integer, Boolean> firstOn(int count) {
    return lamps(6).exactly("the first are on", count, true, Kinds.upTo(count)).build();
  }

  private static String wordsOf(Answer<?> answer) {
    return ((Answer.Stopped<?>) answer).progress().words();
  }

  @Test
  void aChangeIsAimedAtADoubtAndKeptUnlessItAddsMore() {
    List<Integer> boards = new ArrayList<>();
    var made =
        LogicGenerator.<Integer, Integer, Boolean>of(dice -> 1, board -> firstOn(board % 10))
            .withChange(
                (board, doubt, dice) -> {
                  assertThat(doubt).isGreaterThan(board % 10);
                  boards.add(board);
                  // In turn: a worse board, one that is as good, and a better one.
                  return board + List.of(1, -1, 10).get(boards.size() % 3);
                })
            .within(Limits.states(100))
            .random(Hardness.EASY, 1)
            .orElseThrow();

    assertThat(boards).startsWith(1, 1, 11, 12, 12, 22).hasSize(15);
    assertThat(made.board()).isEqualTo(56);
  }

  @Test
  void aBoardThatNoChangeHelpsIsGivenUpAfterTwoTriesForEachSpot() {
    var stuck =
        LogicGenerator.<Integer, Integer, Boolean>of(dice -> 1, GeneratorRecipeTest::firstOn)
            .withChange((board, doubt, dice) -> board);

    assertThat(wordsOf(stuck.within(Limits.states(13 * 13)).random(Hardness.EASY, 1)))
        .isEqualTo("0 of 1 made, 13 left in doubt by all their clues");
  }

  @Test
  void aChangedBoardKeepsTheSolutionWhereItCan() {
    List<Map<Integer, Boolean>> solutions = new ArrayList<>();
    LogicGenerator.<Integer, Integer, Boolean>of(dice -> 20, count -> lamps(count).build())
        .withChange((count, doubt, dice) -> count + 1)
        .withClues((count, solution, clues) -> solutions.add(solution))
        .within(Limits.states(8))
        .random(Hardness.EASY, 1);

    assertThat(solutions)
        .hasSize(8)
        .allSatisfy(solution -> assertThat(solution).containsAllEntriesOf(solutions.get(0)));
  }

  @Test
  void withoutAChangeTheSolutionIsVariedUntilItsCluesDecideIt() {
    // Only lamps that are on are given, and a lamp that is off stays in doubt.
    var made =
        LogicGenerator.of(lamps(16).build())
            .withClues(
                (board, solution, clues) ->
                    board.spots().stream()
                        .filter(solution::get)
                        .forEach(lamp -> clues.given(lamp, true)))
            .within(Limits.states(17))
            .random(Hardness.EASY, 1)
            .orElseThrow();

    assertThat(made.puzzle().givens()).hasSize(16).doesNotContainValue(false);
  }

  @Test
  void theBoardsOwnGivensStayThoughTheyAreIdle() {
    var board = lamps(3).atLeast("two are on", 2, true, List.of(1, 2)).given(1, true).build();
    var made = LogicGenerator.of(board).withGivens().random(Hardness.EASY, 1).orElseThrow();

    assertThat(made.puzzle().givens()).isEqualTo(Map.of(1, true, 3, made.solution().get(3)));
  }

  @Test
  void aBoardWithNoRulesKeepsTheCluesThatItNeeds() {
    for (int seed = 0; seed < 4; seed++) {
      var made =
          LogicGenerator.of(lamps(2).build())
              .withClues(
                  (board, solution, clues) ->
                      solution.forEach(
                          (lamp, on) ->
                              clues.exactly("so", 1, on, List.of(lamp)).asClue(lamp, "" + on)))
              .random(Hardness.EASY, seed)
              .orElseThrow();

      assertThat(made.puzzle().clues())
          .containsExactly(
              new Clue<>(1, "" + made.solution().get(1)),
              new Clue<>(2, "" + made.solution().get(2)));
    }
  }

  @Test
  void theRegionOfAnIdleClueGoesWithIt() {
    var made =
        LogicGenerator.of(lamps(2).build())
            .withGivens()
            .withClues(
                (board, solution, clues) ->
                    clues.atMost("always so", 2, true, Kinds.upTo(2)).asRegion())
            .random(Hardness.EASY, 1)
            .orElseThrow();

    assertThat(made.puzzle().regions()).isEmpty();
  }

  @Test
  void aClueThatIsUntrueIsNamed() {
    for (boolean on : List.of(false, true)) {
      var generator = LogicGenerator.of(lamps(1).exactly("so", 1, on, List.of(1)).build());

      assertThatIllegalArgumentException()
          .isThrownBy(
              () ->
                  generator
                      .withClues((board, solution, clues) -> clues.given(1, !on))
                      .random(Hardness.EASY, 1))
          .withMessage("the clue \"1 is %s\" does not hold for its own solution, {1=%s}", !on, on);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                LogicGenerator.of(lamps(1).build())
                    .withClues(
                        (board, solution, clues) -> clues.atLeast("two", 2, true, List.of(1)))
                    .random(Hardness.EASY, 1))
        .withMessageStartingWith("the clue \"two\" does not hold");
  }

  @Test
  void repeatsAndBoardsWithNoSolutionAreCounted() {
    var impossible = lamps(1).atLeast("two", 2, true, List.of(1)).build();
    Limits few = Limits.states(20);

    assertThat(
            wordsOf(
                LogicGenerator.of(lamps(1).build())
                    .withGivens()
                    .within(few)
                    .pack(Hardness.EASY, 3, 1)))
        .isEqualTo("2 of 3 made, 18 repeated");
    assertThat(
            wordsOf(
                LogicGenerator.of(dice -> 0, board -> impossible)
                    .within(few)
                    .random(Hardness.EASY, 1)))
        .isEqualTo("0 of 1 made, 20 with no solution found");
  }

  @Test
  void thePuzzlesOfAPackCountAgainstTheMemory() {
    var generator = LogicGenerator.of(lamps(100).build()).withGivens();
    var small = generator.within(Limits.memory(100_000));

    assertThat(small.pack(Hardness.EASY, 2, 1).orElseThrow()).hasSize(2);
    assertThat(small.pack(Hardness.EASY, 5, 1).isStopped()).isTrue();
  }
}
