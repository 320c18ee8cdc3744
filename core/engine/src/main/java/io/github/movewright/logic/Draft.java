package io.github.movewright.logic;

import io.github.movewright.game.Dice;
import io.github.movewright.game.RuleException;
import io.github.movewright.logic.internal.ClueReducer;
import io.github.movewright.logic.internal.Problem;
import io.github.movewright.search.Limits;
import io.github.movewright.search.internal.WorkMeter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A board with a solution and every clue that this gives, on its way to being a puzzle. */
final class Draft<B, S, V> {
  final B board;
  final Rulebook<S, V> rules;
  final int[] solution;

  /** The spots that all the clues together leave open. */
  final int[] doubts;

  private final Rulebook<S, V> full;
  private final Hardness level;
  private final ClueReducer reducer;

  Draft(
      LogicGenerator.Recipe<B, S, V> recipe,
      B board,
      Rulebook<S, V> rules,
      int[] solution,
      Hardness level,
      Dice dice,
      WorkMeter meter) {
    this.board = board;
    this.rules = rules;
    this.solution = solution;
    this.level = level;
    full = recipe.clues() == null ? rules : withClues(recipe.clues());
    // With no rule added, the board's own network serves, which may be compiled already.
    Rulebook<S, V> compiled = full.rules.size() == rules.rules.size() ? rules : full;
    Problem problem = new Problem(compiled.network(meter), rules.givens, rules.blank, meter);
    List<int[]> clues = new ArrayList<>(dice.shuffled(givens(recipe.givens())));
    clues.addAll(dice.shuffled(clueRules()));
    reducer = new ClueReducer(problem, rules.rules.size(), clues, solution);
    int broken = reducer.firstBrokenRule(rules.rules.size());
    if (broken >= 0) {
      throw untrue(full.rule(broken));
    }
    doubts = reducer.doubts(level.rounds);
  }

  private Rulebook<S, V> withClues(LogicGenerator.Clues<B, S, V> clues) {
    LogicPuzzle.Builder<S, V> builder = new LogicPuzzle<>(rules, Limits.none()).toBuilder();
    Map<S, V> values = rules.toMap(solution);
    RuleException.call(
        "clues",
        () -> values,
        () -> {
          clues.add(board, values, builder);
          return builder;
        });
    // A clue may be taken away, so no other may rely on it.
    builder.book.findPremises(rules.rules.size());
    return builder.book;
  }

  private List<int[]> givens(boolean all) {
    List<int[]> givens = new ArrayList<>();
    for (int spot = 0; spot < solution.length; spot++) {
      if (full.givens[spot] >= 0 && full.givens[spot] != solution[spot]) {
        throw untrue(full.spot(spot) + " is " + full.value(full.givens[spot]));
      }
      if (rules.givens[spot] < 0 && (all || full.givens[spot] >= 0)) {
        givens.add(new int[] {~spot});
      }
    }
    return givens;
  }

  /** Groups the added rules that show the same clue. One that shows none stands alone. */
  private List<int[]> clueRules() {
    Map<Object, int[]> groups = new LinkedHashMap<>();
    for (int rule = rules.rules.size(); rule < full.rules.size(); rule++) {
      Optional<Clue<S>> clue = full.rules.get(rule).clue();
      groups.merge(clue.isPresent() ? clue.get() : rule, new int[] {rule}, Draft::joined);
    }
    return new ArrayList<>(groups.values());
  }

  private static int[] joined(int[] rules, int[] one) {
    int[] all = Arrays.copyOf(rules, rules.length + 1);
    all[rules.length] = one[0];
    return all;
  }

  private IllegalArgumentException untrue(String clue) {
    return new IllegalArgumentException(
        "the clue \"" + clue + "\" does not hold for its own solution, " + rules.toMap(solution));
  }

  /** Takes the idle clues away. Returns the puzzle, unless an easier level's steps finish it. */
  Optional<Rulebook<S, V>> finish() {
    List<int[]> needed = reducer.reduce(level.rounds);
    if (level != Hardness.EASY
        && reducer.doubts(Hardness.values()[level.ordinal() - 1].rounds).length == 0) {
      return Optional.empty();
    }
    int[] givens = rules.givens.clone();
    BitSet kept = new BitSet();
    kept.set(0, rules.rules.size());
    for (int[] clue : needed) {
      for (int part : clue) {
        if (part < 0) {
          givens[~part] = solution[~part];
        } else {
          kept.set(part);
        }
      }
    }
    Rulebook<S, V> puzzle = full.keeping(kept);
    System.arraycopy(givens, 0, puzzle.givens, 0, givens.length);
    return Optional.of(puzzle);
  }
}
