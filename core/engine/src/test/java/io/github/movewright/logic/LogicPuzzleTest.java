package io.github.movewright.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Limits;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class LogicPuzzleTest {
  private static final List<Integer> LONG_LINE = Kinds.upTo(30);

  private static LogicPuzzle.Builder<Integer, Boolean> bits() {
    return LogicPuzzle.builder(LONG_LINE, List.of(false, true));
  }

  @Test
  void thereAre161280LatinSquaresOfFive() {
    assertThat(Kinds.latin(5).build().count().orElseThrow()).isEqualTo(161_280);
  }

  @Test
  void asManySolutionsAreListedAsWereAskedFor() {
    LogicPuzzle<Cell, Integer> squares = Kinds.latin(3).build();

    for (int most : List.of(1, 2, 12, 13)) {
      assertThat(squares.solutions(most).orElseThrow())
          .hasSize(Math.min(most, 12))
          .doesNotHaveDuplicates();
    }
    assertThatThrownBy(() -> squares.solutions(0)).hasMessage("ask for at least 1 solution, not 0");
  }

  @Test
  void sixtyFourValuesFit() {
    LogicPuzzle<Integer, Integer> puzzle =
        LogicPuzzle.builder(Kinds.upTo(2), Kinds.upTo(64))
            .different("they differ", Kinds.upTo(2))
            .rule("they make 127", Kinds.upTo(2), pair -> pair.get(0) + pair.get(1) == 127)
            .build();

    assertThat(puzzle.count().orElseThrow()).isEqualTo(2);
    assertThat(puzzle.hint(Map.of(1, 63)).orElseThrow().value()).isEqualTo(64);
    assertThatThrownBy(() -> LogicPuzzle.builder(LONG_LINE, Kinds.upTo(65)))
        .hasMessage("a puzzle has 1 to 64 values, not 65");
  }

  @Test
  void aSearchGoesThousandsOfGuessesDeep() {
    LogicPuzzle<Integer, Boolean> free =
        LogicPuzzle.builder(Kinds.upTo(5_000), List.of(false, true)).build();

    assertThat(free.solve().orElseThrow()).hasSize(5_000);
    assertThat(free.within(Limits.depth(100)).solve().isStopped()).isTrue();
  }

  @Test
  void aSearchThatFailsThousandsOfTimesStillGoesToItsEnd() {
    assertThat(pigeons(6).clash().orElseThrow()).hasSize(6);
    assertThat(pigeons(8).count().orElseThrow()).isZero();
  }

  /** There is one pigeon more than holes, which no one rule can see. */
  private static LogicPuzzle<Integer, Integer> pigeons(int holes) {
    var loft = LogicPuzzle.builder(Kinds.upTo(holes + 1), Kinds.upTo(holes));
    Kinds.upTo(holes).forEach(hole -> loft.atMost("one a hole", 1, hole, Kinds.upTo(holes + 1)));
    return loft.build();
  }

  @Test
  void aRuleAboutNoSpotsHoldsOrNot() {
    var lamp = LogicPuzzle.builder(List.of(1), List.of(false, true));

    assertThat(lamp.rule("yes", List.of(), none -> true).build().count().orElseThrow())
        .isEqualTo(2);
    assertThat(lamp.rule("no", List.of(), none -> false).build().count().orElseThrow()).isZero();
  }

  @Test
  void aLambdaMayHaveAMillionLists() {
    var digits = LogicPuzzle.builder(Kinds.upTo(6), Kinds.upTo(10));

    assertThat(digits.rule("any", Kinds.upTo(6), all -> true).build().rules()).hasSize(1);
  }

  @Test
  void aPuzzleTellsAScreenItsValuesAndNames() {
    var room = Kinds.lampRules(Grid.filled(3, 2, true));

    assertThat(room.values()).containsExactly(false, true);
    assertThat(room.valueName(true)).isEqualTo("a lamp");
    assertThat(room.spotName(new Cell(2, 0))).isEqualTo("row 1 column 3");
  }

  @Test
  void aLambdaOverTooManySpotsIsRefusedNamingAlong() {
    assertThatThrownBy(() -> bits().rule("even", LONG_LINE, all -> true))
        .hasMessageContainingAll("\"even\"", "too many spots", "along");
    LogicPuzzle.Builder<Integer, Integer> line =
        LogicPuzzle.builder(Kinds.upTo(8), Kinds.upTo(8))
            .rule("starts low", Kinds.upTo(8), all -> all.get(0) == 1);
    assertThatThrownBy(line::build).hasMessageContainingAll("\"starts low\"", "along");

    assertThat(line.different("no repeat", Kinds.upTo(8)).build().count().orElseThrow())
        .isEqualTo(5_040);
  }

  @Test
  void aLineThatRemembersEverythingIsRefused() {
    LogicPuzzle<Integer, Boolean> puzzle =
        bits()
            .along("all", LONG_LINE, 1L, (n, bit) -> Optional.of(2 * n + (bit ? 1 : 0)), n -> true)
            .build();

    assertThatThrownBy(puzzle::solve).hasMessageContaining("\"all\" remembers more than 50000");
    assertThat(puzzle.within(Limits.states(10)).solve().isStopped()).isTrue();
  }

  @Test
  void aRuleThatThrowsIsNamed() {
    List<UnaryOperator<LogicPuzzle.Builder<Integer, Boolean>>> faults =
        List.of(
            it -> it.rule("odd", List.of(1), values -> values.get(1)),
            it -> it.along("odd", LONG_LINE, 0, (n, bit) -> Optional.of(1 / n), n -> true),
            it -> it.along("odd", LONG_LINE, 0, (n, bit) -> Optional.of(n), n -> 1 / n > 0),
            it -> it.connected("odd", true, LONG_LINE, (a, b) -> b / (a - 1) > 0));
    for (var fault : faults) {
      assertThatThrownBy(fault.apply(bits()).build()::solve)
          .isInstanceOfSatisfying(RuleException.class, e -> assertThat(e.rule()).isEqualTo("odd"));
    }
  }

  @Test
  void misuseIsNamed() {
    assertThatThrownBy(() -> bits().different("few", List.of(1, 31)))
        .hasMessage("the rule \"few\" lists 31, which is not one of the puzzle's spots");
    assertThatThrownBy(() -> bits().different("few", List.of(1, 1)))
        .hasMessage("the rule \"few\" lists 1 twice");
    assertThatThrownBy(
            () -> Kinds.latin(9).different("few", Collections.nCopies(2, new Cell(8, 8))))
        .hasMessage("the rule \"few\" lists 8,8 twice");
    assertThatThrownBy(() -> bits().atMost("few", -1, true, LONG_LINE))
        .hasMessageContaining("negative count");
    assertThatThrownBy(() -> bits().given(1, true).build().hint(Map.of(1, false)))
        .hasMessage("1 is given as true, so it cannot be false");
    assertThatThrownBy(() -> bits().given(1, false).given(1, true))
        .hasMessage("1 is given as false, so it cannot be true");
    assertThatThrownBy(() -> Kinds.latin(2).build().hint(Map.of(new Cell(0, 0), 3)))
        .hasMessage("3 is not one of the puzzle's values");
    assertThatThrownBy(() -> bits().given(1, true).asClue(1, "1"))
        .hasMessageContaining("must follow the rule");
  }

  @Test
  void everyQuestionStopsAtItsLimits() {
    LogicPuzzle<Cell, Integer> puzzle = Kinds.sudoku("").within(Limits.states(3));

    assertThat(
            List.of(
                puzzle.solve(),
                puzzle.random(1),
                puzzle.solutions(2),
                puzzle.count(),
                puzzle.isUnique(),
                puzzle.clash(),
                puzzle.hint(Map.of()),
                puzzle.grade()))
        .allMatch(answer -> answer.isStopped());
    assertThat(puzzle.within(Limits.memory(1_000_000)).solutions(Integer.MAX_VALUE).isStopped())
        .isTrue();
  }

  @Test
  void aClashNamesRulesAndGivens() {
    assertThat(Kinds.sudoku("5.......5.3").solve())
        .hasToString(
            "impossible: \"row 1 repeats no digit\", \"row 1 column 1 is 5\" and \"row 1 column 9 is 5\" cannot hold together");
  }

  @Test
  void aClashLeavesOutTheDifferentRuleAroundALambdaThatFailsAlone() {
    var digits = Kinds.latin(2).rule("never", Kinds.row(2, 0), two -> false);

    assertThat(digits.build().solve()).hasToString("impossible: \"never\" cannot hold");
  }

  @Test
  void aLimitThatCutsTheClashShortLeavesThePuzzleImpossible() {
    assertThat(Kinds.sudoku("5.......5.3").within(Limits.states(1)).solve().isImpossible())
        .isTrue();
  }

  @Test
  void aConflictBlamesOnlyTheEqualDigits() {
    assertThat(Kinds.sudoku("5..7").conflicts(Map.of(new Cell(8, 0), 5, new Cell(4, 4), 5)))
        .map(broken -> broken.rule() + " " + broken.spots())
        .containsExactly("row 1 repeats no digit [0,0, 8,0]");
  }

  @Test
  void aLambdaInsideADifferentRuleIsBlamedOnlyForItsOwnPart() {
    var digits = LogicPuzzle.builder(Kinds.upTo(3), Kinds.upTo(3));
    digits.different("no repeat", Kinds.upTo(3));
    digits.rule("not falling", List.of(1, 2), two -> two.get(0) <= two.get(1));
    LogicPuzzle<Integer, Integer> puzzle = digits.build();

    for (int digit : Kinds.upTo(3)) {
      assertThat(puzzle.conflicts(Map.of(1, digit, 2, digit)))
          .map(broken -> broken.rule().name())
          .containsExactly("no repeat");
    }
    assertThat(puzzle.conflicts(Map.of(1, 2, 2, 1)))
        .map(broken -> broken.rule() + " " + broken.spots())
        .containsExactly("not falling [2]");
    assertThat(puzzle.hint(Map.of(1, 3)).orElseThrow().rules())
        .map(Rule::name)
        .containsExactly("not falling", "no repeat");
    digits.rule("a pair", List.of(2, 3), two -> two.get(0).equals(two.get(1)));
    assertThat(digits.build().clash().orElseThrow())
        .map(Rule::name)
        .containsExactly("no repeat", "a pair");
  }

  @Test
  void anEntryThatBreaksTwoLambdasIsBlamedForBoth() {
    var puzzle =
        bits()
            .rule("the second is on", List.of(1, 2), two -> two.get(1))
            .rule("the first is on", List.of(2, 1), two -> two.get(1))
            .rule("one is on", List.of(2, 1), two -> two.contains(true))
            .build();

    assertThat(puzzle.conflicts(Map.of(1, false, 2, false)))
        .map(BrokenRule::spots)
        .containsExactly(List.of(2), List.of(1), List.of(1, 2));
  }

  @Test
  void aLineIsNotAskedAboutAStepPastItsEnd() {
    List<Boolean> pattern = List.of(true, false, true);
    var line = LogicPuzzle.builder(Kinds.upTo(3), List.of(false, true));
    line.along(
        "the pattern",
        Kinds.upTo(3),
        0,
        (at, bit) -> pattern.get(at).equals(bit) ? Optional.of(at + 1) : Optional.empty(),
        at -> true);

    assertThat(line.build().solve().orElseThrow().values()).containsExactlyElementsOf(pattern);
  }

  @Test
  void hintsAreMadeOfTheRulesNames() {
    assertThat(Kinds.sudoku("...1...........1..23").hint(Map.of()).orElseThrow())
        .hasToString(
            "Row 3 column 3 is 1, because box 1 repeats no digit, and other places are ruled out: row 2 repeats no digit and row 1 repeats no digit.");

    List<Cell> beside = List.of(new Cell(2, 1), new Cell(1, 2), new Cell(3, 2), new Cell(2, 3));
    LogicPuzzle<Cell, Boolean> room =
        Kinds.lampRules(Grid.filled(5, 5, true).with(new Cell(2, 2), false)).toBuilder()
            .exactly("the wall touches 3 lamps", 3, true, beside)
            .build();
    String chain =
        "If row 2 column 2 were a lamp, then row 3 column 2 and row 2 column 3 would be empty (no lamp shines on another), which breaks \"the wall touches 3 lamps\".";
    Deduction<Cell, Boolean> hint = room.hint(Map.of()).orElseThrow();
    assertThat(hint).hasToString(chain + " So row 2 column 2 is empty.");
    assertThat(hint.chain()).containsExactly(new Cell(2, 1), new Cell(1, 2));
    assertThat(room.hint(Map.of(new Cell(1, 1), true)).orElseThrow())
        .hasToString("Row 2 column 2 is wrong. " + chain);
  }

  @Test
  void whatNoChainShowsIsStillProvedByTheRules() {
    // Four spots that differ in pairs cannot share three values, which no one supposition shows.
    LogicPuzzle.Builder<Integer, Integer> crowd = LogicPuzzle.builder(Kinds.upTo(5), Kinds.upTo(5));
    crowd.different("all differ", Kinds.upTo(4));
    for (int spot : Kinds.upTo(4)) {
      crowd.rule(
          "spot " + spot + " is low", List.of(spot, 5), v -> v.get(0) <= (v.get(1) == 5 ? 4 : 3));
    }
    Deduction<Integer, Integer> hint = crowd.build().hint(Map.of()).orElseThrow();

    assertThat(List.of(hint.spot(), hint.value())).containsExactly(5, 5);
    assertThat(hint.hardness()).isEqualTo(Hardness.GUESSWORK);
    assertThat(hint.rules()).hasSize(5);
  }

  @Test
  void effortFallsAsAPuzzleIsFilledIn() {
    var made =
        LogicGenerator.of(Kinds.sudoku("")).withGivens().random(Hardness.MEDIUM, 1).orElseThrow();
    LogicPuzzle.Builder<Cell, Integer> fuller = made.puzzle().toBuilder();
    double effort = made.puzzle().grade().orElseThrow().effort();
    for (int y = 0; y < 9; y++) {
      Kinds.row(9, y).forEach(cell -> fuller.given(cell, made.solution().get(cell)));
      double less = fuller.build().grade().orElseThrow().effort();
      assertThat(less).isLessThan(effort);
      effort = less;
    }
    assertThat(effort).isZero();
  }
}
