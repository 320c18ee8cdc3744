package io.github.movewright.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LogicGeneratorTest {
  private final LogicGenerator<?, Cell, Integer> squares =
      LogicGenerator.of(Kinds.latin(3).build()).withGivens();

  @ParameterizedTest
  @EnumSource(names = {"EASY", "MEDIUM", "HARD"})
  void everyClueOfAPuzzleIsNeededAtItsLevel(Hardness level) {
    for (long seed = 0; seed < 3; seed++) {
      Generated<?, Cell, Integer> unequal = Kinds.unequal(6).random(level, seed).orElseThrow();
      assertKeepsPromises(unequal, level);
      for (Cell given : unequal.puzzle().givens().keySet()) {
        assertHarder(unequalWith(unequal, clue -> true, spot -> !spot.equals(given)), level);
      }
      for (Clue<Cell> clue : unequal.puzzle().clues()) {
        assertHarder(unequalWith(unequal, other -> !other.equals(clue), spot -> true), level);
      }

      var lamps = Kinds.lamps(7).random(level, seed).orElseThrow();
      assertKeepsPromises(lamps, level);
      for (Clue<Cell> clue : lamps.puzzle().clues()) {
        LogicPuzzle.Builder<Cell, Boolean> rest = Kinds.lampRules(lamps.board()).toBuilder();
        for (Rule<Cell> rule : lamps.puzzle().rules()) {
          rule.clue()
              .filter(other -> !other.equals(clue))
              .ifPresent(
                  c -> rest.exactly(rule.name(), Integer.parseInt(c.text()), true, rule.spots()));
        }
        assertHarder(rest.build(), level);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"EASY", "MEDIUM", "HARD"})
  void regionsAreReshapedUntilThereIsOneSolutionAndStayInOnePiece(Hardness level) {
    var made = Kinds.rooks(6).random(level, 1).orElseThrow();

    assertKeepsPromises(made, level);
    assertThat(made.puzzle().regions()).isEqualTo(made.board().regions()).hasSize(6);
    assertThat(made.board().regions().stream().flatMap(List::stream))
        .containsExactlyInAnyOrderElementsOf(Kinds.cells(6));
    for (List<Cell> region : made.board().regions()) {
      LogicPuzzle<Cell, Integer> piece =
          LogicPuzzle.builder(region, List.of(1))
              .connected("whole", 1, region, Kinds::touch)
              .build();
      assertThat(piece.solve().isFound()).isTrue();
    }
  }

  @Test
  void anExpertPuzzleNeedsALongChainButNoGuess() {
    assertKeepsPromises(Kinds.lamps(10).random(Hardness.EXPERT, 1).orElseThrow(), Hardness.EXPERT);
  }

  @Test
  void aMistakeThatNoChainShowsIsProvedByTheStepsThatRuleItOut() {
    var made =
        LogicGenerator.of(Kinds.sudoku("")).withGivens().random(Hardness.HARD, 2).orElseThrow();
    LogicPuzzle<Cell, Integer> puzzle = made.puzzle();
    int distant = 0;
    for (Cell cell : Kinds.cells(9)) {
      Map<Cell, Integer> entries = new HashMap<>(puzzle.givens());
      if (entries.putIfAbsent(cell, made.solution().get(cell) % 9 + 1) == null) {
        Deduction<Cell, Integer> hint = puzzle.hint(entries).orElseThrow();
        assertThat(List.of(hint.mistake(), hint.spot())).containsExactly(true, cell);
        assertThat(hint.hardness()).isNotEqualTo(Hardness.GUESSWORK);
        assertFollows(puzzle, hint, entries);
        distant += hint.words().contains("several steps") ? 1 : 0;
      }
    }
    assertThat(distant).isPositive();
  }

  @Test
  void aPackRisesInEffortWithNoRepeatAndComesAgainFromItsSeed() {
    List<Map<Cell, Integer>> givens = givensOfPack(30, 5);

    assertThat(givens).hasSize(30).doesNotHaveDuplicates().isEqualTo(givensOfPack(30, 5));
    assertThat(givens).isNotEqualTo(givensOfPack(30, 6));
    assertThat(Kinds.unequal(5).pack(Hardness.EASY, 6, 1).orElseThrow())
        .map(made -> made.puzzle().grade().orElseThrow().effort())
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void aStoppedGeneratorSaysWhatBecameOfItsBoards() {
    Limits few = Limits.states(20);

    assertThat(wordsOf(squares.within(few).random(Hardness.HARD, 1)))
        .isEqualTo("0 of 1 made, 20 too easy");
    assertThat(
            wordsOf(LogicGenerator.of(Kinds.latin(3).build()).within(few).random(Hardness.EASY, 1)))
        .isEqualTo("0 of 1 made, 20 left in doubt by all their clues");
  }

  @Test
  void aBoardWithNoSolutionIsImpossible() {
    LogicPuzzle<Cell, Integer> board =
        Kinds.latin(3).atMost("no 1 on top", 0, 1, Kinds.row(3, 0)).build();

    assertThat(LogicGenerator.of(board).withGivens().random(Hardness.EASY, 1))
        .hasToString(
            "impossible: \"row 1 repeats no digit\" and \"no 1 on top\" cannot hold together");
  }

  @Test
  void misuseIsNamed() {
    assertThatThrownBy(() -> squares.random(Hardness.GUESSWORK, 1))
        .hasMessageContaining("guesswork");
    assertThatThrownBy(() -> squares.pack(Hardness.EASY, 0, 1)).hasMessageContaining("at least 1");
    assertThatThrownBy(
            () ->
                squares
                    .withClues(
                        (board, solution, clues) -> clues.exactly("two 1s", 2, 1, Kinds.row(3, 0)))
                    .random(Hardness.EASY, 1))
        .hasMessageContaining("the clue \"two 1s\" does not hold for its own solution");
    assertThatThrownBy(
            () ->
                squares
                    .withClues((board, solution, clues) -> clues.asRegion())
                    .random(Hardness.EASY, 1))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("the rule \"clues\" threw");
  }

  private List<Map<Cell, Integer>> givensOfPack(int size, long seed) {
    return squares.pack(Hardness.EASY, size, seed).orElseThrow().stream()
        .map(made -> made.puzzle().givens())
        .toList();
  }

  private static String wordsOf(Answer<?> answer) {
    return ((Answer.Stopped<?>) answer).progress().words();
  }

  /** Hints must finish it, and the hardest of them be of the level. */
  private static <V> void assertKeepsPromises(Generated<?, Cell, V> made, Hardness level) {
    LogicPuzzle<Cell, V> puzzle = made.puzzle();
    assertThat(puzzle.solutions(2).orElseThrow()).containsExactly(made.solution());
    assertThat(puzzle.grade().orElseThrow().level()).isEqualTo(level);
    Map<Cell, V> entries = new HashMap<>(puzzle.givens());
    int hardest = 0;
    while (entries.size() < puzzle.spots().size()) {
      Deduction<Cell, V> hint = puzzle.hint(entries).orElseThrow();
      if (hint.hardness() != Hardness.EASY) {
        assertFollows(puzzle, hint, entries);
      }
      assertThat(entries.put(hint.spot(), hint.value())).isNull();
      hardest = Math.max(hardest, hint.hardness().ordinal());
    }
    assertThat(entries).isEqualTo(made.solution());
    assertThat(Hardness.values()[hardest]).isEqualTo(level);
  }

  /** Long chains need boards too large for brute force, so here the search checks them. */
  private static <V> void assertFollows(
      LogicPuzzle<Cell, V> puzzle, Deduction<Cell, V> hint, Map<Cell, V> entries) {
    BitSet named = new BitSet();
    hint.rules().forEach(rule -> named.set(puzzle.rules().indexOf(rule)));
    Rulebook<Cell, V> book = puzzle.book.keeping(named);
    Arrays.fill(book.givens, -1);
    LogicPuzzle.Builder<Cell, V> rest = new LogicPuzzle<>(book, Limits.none()).toBuilder();
    hint.spots().forEach(spot -> rest.given(spot, entries.get(spot)));
    rest.exactly("the hint is wrong", hint.mistake() ? 1 : 0, hint.value(), List.of(hint.spot()));
    assertThat(rest.build().solutions(1).orElseThrow()).as(hint.words()).isEmpty();
  }

  private static void assertHarder(LogicPuzzle<Cell, ?> puzzle, Hardness level) {
    assertThat(puzzle.grade().found().map(Grade::level).orElse(Hardness.GUESSWORK))
        .isGreaterThan(level);
  }

  private static LogicPuzzle<Cell, Integer> unequalWith(
      Generated<?, Cell, Integer> made, Predicate<Clue<Cell>> clues, Predicate<Cell> givens) {
    LogicPuzzle.Builder<Cell, Integer> rest = Kinds.latin(6);
    for (Clue<Cell> clue : made.puzzle().clues().stream().filter(clues).toList()) {
      List<Cell> pair = List.of(clue.at(), clue.at().plus(1, 0));
      rest.rule("a sign", pair, v -> (v.get(0) < v.get(1)) == clue.text().equals("<"));
    }
    made.puzzle().givens().keySet().stream()
        .filter(givens)
        .forEach(spot -> rest.given(spot, made.solution().get(spot)));
    return rest.build();
  }
}
