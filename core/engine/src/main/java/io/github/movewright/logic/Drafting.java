package io.github.movewright.logic;

import io.github.movewright.game.Dice;
import io.github.movewright.game.RuleException;
import io.github.movewright.logic.internal.Grader;
import io.github.movewright.logic.internal.Problem;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One run of a generator. It draws a board and a solution, climbs until the clues leave no spot in
 * doubt, and takes the idle clues away.
 */
final class Drafting<B, S, V> {
  /** The failures after which the search for a board's first solution gives up. */
  private static final int PATIENCE_TO_DRAW = 3_000;

  /** The same for a solution near the last, which is not worth a long search. */
  private static final int PATIENCE_TO_CHANGE = 10;

  /** How often another solution is tried without lessening the doubt, before another board is. */
  private static final int SOLUTIONS_TO_TRY = 30;

  /** Roughly what a finished puzzle holds for each spot and each rule. */
  private static final long BYTES_A_PART = 300;

  private final LogicGenerator.Recipe<B, S, V> recipe;
  private final Hardness level;
  private final Dice dice;
  private final CandidateMeter meter;
  private final List<Finished<B, S, V>> finished = new ArrayList<>();
  private final Set<List<Object>> seen = new HashSet<>();
  private int unsolved;
  private int inDoubt;
  private int tooEasy;
  private int repeated;

  private record Finished<B, S, V>(Generated<B, S, V> puzzle, double effort) {}

  Drafting(LogicGenerator.Recipe<B, S, V> recipe, Hardness level, Dice dice, CandidateMeter meter) {
    this.recipe = recipe;
    this.level = level;
    this.dice = dice;
    this.meter = meter;
  }

  String progress(int size) {
    List<String> parts = new ArrayList<>(List.of(finished.size() + " of " + size + " made"));
    int[] counts = {unsolved, inDoubt, tooEasy, repeated};
    String[] fates = {
      "with no solution found", "left in doubt by all their clues", "too easy", "repeated"
    };
    for (int i = 0; i < counts.length; i++) {
      if (counts[i] > 0) {
        parts.add(counts[i] + " " + fates[i]);
      }
    }
    return String.join(", ", parts);
  }

  Answer<List<Generated<B, S, V>>> pack(int size) {
    while (finished.size() < size) {
      meter.nextCandidate();
      B board = RuleException.call("draw", () -> "a new board", () -> recipe.draw().apply(dice));
      Rulebook<S, V> rules = rulesOf(board);
      Optional<Draft<B, S, V>> drawn = draft(board, rules, rules.givens, PATIENCE_TO_DRAW);
      if (drawn.isPresent()) {
        finish(climb(drawn.get()), size > 1);
      } else if (unsolved++ == 0 && recipe.oneBoard()) {
        Problem problem = rules.problem(meter);
        if (problem.isSoonRefuted(PATIENCE_TO_DRAW)) {
          return new Inquiry<>(rules, problem).impossible();
        }
      }
    }
    finished.sort(Comparator.comparingDouble(Finished::effort));
    return new Answer.Found<>(finished.stream().map(Finished::puzzle).toList());
  }

  /** Keeps a draft's puzzle, or counts why not. Only one of several needs comparing. */
  private void finish(Draft<B, S, V> draft, boolean ofSeveral) {
    if (draft.doubts.length > 0) {
      inDoubt++;
      return;
    }
    Rulebook<S, V> book = draft.finish().orElse(null);
    if (book == null) {
      tooEasy++;
      return;
    }
    Map<S, V> solution = book.toMap(draft.solution);
    if (ofSeveral && !seen.add(List.of(book.rules, book.toMap(book.givens), solution))) {
      repeated++;
      return;
    }
    meter.keep(BYTES_A_PART * (book.spots.size() + book.rules.size()));
    finished.add(
        new Finished<>(
            new Generated<>(draft.board, new LogicPuzzle<>(book, Limits.none()), solution),
            ofSeveral ? new Grader(book.problem(meter), draft.solution).effort() : 0));
  }

  private Rulebook<S, V> rulesOf(B board) {
    return RuleException.call("rules", () -> board, () -> recipe.rules().apply(board)).book;
  }

  private Optional<Draft<B, S, V>> draft(B board, Rulebook<S, V> rules, int[] near, int patience) {
    return rules
        .problem(meter)
        .near(near, dice, patience)
        .map(solution -> new Draft<>(recipe, board, rules, solution, level, dice, meter));
  }

  /** Changes the board, or else the solution, for as long as that keeps lessening the doubt. */
  private Draft<B, S, V> climb(Draft<B, S, V> start) {
    Draft<B, S, V> best = start;
    boolean canChange = recipe.change() != null || recipe.clues() != null;
    int patience = recipe.change() != null ? 2 * start.solution.length : SOLUTIONS_TO_TRY;
    for (int stale = 0; canChange && best.doubts.length > 0 && stale < patience; stale++) {
      meter.nextCandidate();
      Draft<B, S, V> next = neighbour(best).orElse(best);
      if (next.doubts.length < best.doubts.length) {
        stale = -1;
      }
      best = next.doubts.length <= best.doubts.length ? next : best;
    }
    return best;
  }

  private Optional<Draft<B, S, V>> neighbour(Draft<B, S, V> draft) {
    LogicGenerator.Change<B, S> change = recipe.change();
    int open = draft.doubts[dice.below(draft.doubts.length)];
    if (change == null) {
      return draft
          .rules
          .problem(meter)
          .variedAround(open, draft.solution, dice, PATIENCE_TO_CHANGE)
          .map(
              solution ->
                  new Draft<>(recipe, draft.board, draft.rules, solution, level, dice, meter));
    }
    S doubt = draft.rules.spots.get(open);
    B board =
        RuleException.call(
            "change", () -> draft.board, () -> change.apply(draft.board, doubt, dice));
    if (board.equals(draft.board)) {
      return Optional.empty();
    }
    Rulebook<S, V> rules = rulesOf(board);
    int[] near = new int[rules.spots.size()];
    Arrays.setAll(
        near,
        spot -> {
          int was = draft.rules.spots.find(rules.spots.get(spot));
          return was < 0 ? -1 : rules.values.find(draft.rules.values.get(draft.solution[was]));
        });
    return draft(board, rules, near, PATIENCE_TO_CHANGE);
  }
}
