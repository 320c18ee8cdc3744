package io.github.movewright.design;

import io.github.movewright.grid.Grid;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Solver;
import io.github.movewright.search.StateTable;
import io.github.movewright.search.internal.KeyOnTrust;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Chooses levels at even steps of score, no two of which are near copies or share a solution. */
final class PackChooser<G> {
  private static final int CHANGES_APART = 16;
  private static final int CELLS_APART = 3;
  private static final int MOST_SOLUTIONS = 1000;
  private static final int SYMMETRIES = 8;

  private final Function<G, Solver<?, ?>> solver;
  private final Map<Level<G>, Set<List<?>>> solutions = new HashMap<>();
  private int cellsApart = CELLS_APART;

  PackChooser(Function<G, Solver<?, ?>> solver) {
    this.solver = solver;
  }

  /** Returns so many of the candidates, or else fewer. Both lists have the easiest first. */
  List<Level<G>> choose(List<ScoredLevel<G>> rising, int size) {
    cellsApart = Math.max(CELLS_APART, usualDifference(rising) / 2);
    double least = rising.get(0).score();
    double range = rising.get(rising.size() - 1).score() - least;
    List<ScoredLevel<G>> left = new ArrayList<>(rising);
    List<ScoredLevel<G>> chosen = new ArrayList<>();
    // Hard levels are the rarest, so they have the first choice.
    while (chosen.size() < size && !left.isEmpty()) {
      double share = size == 1 ? 0.5 : 1 - (double) chosen.size() / (size - 1);
      ScoredLevel<G> next = left.remove(share == 0 ? 0 : nearest(left, least + share * range));
      if (chosen.stream().noneMatch(other -> areAlike(next, other))) {
        chosen.add(next);
      }
    }
    return chosen.stream().sorted(ScoredLevel.BY_HARDNESS).map(ScoredLevel::level).toList();
  }

  /** Returns where the score is nearest to one that is wanted; among equals, the most bits. */
  private int nearest(List<ScoredLevel<G>> rising, double wanted) {
    int best = 0;
    for (int index = 1; index < rising.size(); index++) {
      double score = rising.get(index).score();
      double bestScore = rising.get(best).score();
      if (score == bestScore || Math.abs(score - wanted) < Math.abs(bestScore - wanted)) {
        best = index;
      }
    }
    return best;
  }

  private boolean areAlike(ScoredLevel<G> one, ScoredLevel<G> other) {
    return areNearCopies(one, other)
        || (one.level().rating().moves() == other.level().rating().moves()
            && !Collections.disjoint(solutionsOf(one.level()), solutionsOf(other.level())));
  }

  /** Pictures can be compared. Of other levels it is only known how they came about. */
  private boolean areNearCopies(ScoredLevel<G> one, ScoredLevel<G> other) {
    if (one.level().game() instanceof Grid<?> first
        && other.level().game() instanceof Grid<?> second) {
      return difference(first, second, cellsApart) < cellsApart;
    }
    return one.level().game().equals(other.level().game())
        || (one.family() == other.family()
            && Math.abs(one.changes() - other.changes()) < CHANGES_APART);
  }

  /** Returns the median number of cells in which unrelated pictures differ, or 0 without any. */
  private int usualDifference(List<ScoredLevel<G>> all) {
    List<Integer> differences = new ArrayList<>();
    for (int index = 1; index < all.size(); index++) {
      if (all.get(index - 1).family() != all.get(index).family()
          && all.get(index - 1).level().game() instanceof Grid<?> one
          && all.get(index).level().game() instanceof Grid<?> other) {
        differences.add(difference(one, other, one.width() * one.height()));
      }
    }
    Collections.sort(differences);
    return differences.isEmpty() ? 0 : differences.get(differences.size() / 2);
  }

  /** Counts the cells that differ, up to a most, with one picture turned and mirrored to fit. */
  private static int difference(Grid<?> one, Grid<?> other, int most) {
    int fewest = most;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
      boolean swaps = symmetry >= SYMMETRIES / 2;
      int width = swaps ? other.height() : other.width();
      int height = swaps ? other.width() : other.height();
      int count = one.width() == width && one.height() == height ? 0 : fewest;
      for (int index = 0; index < width * height && count < fewest; index++) {
        int x = (symmetry & 1) == 0 ? index % width : width - 1 - index % width;
        int y = (symmetry & 2) == 0 ? index / width : height - 1 - index / width;
        Object there = swaps ? other.get(y, x) : other.get(x, y);
        count += one.get(index % width, index / width).equals(there) ? 0 : 1;
      }
      fewest = count;
    }
    return fewest;
  }

  private Set<List<?>> solutionsOf(Level<G> level) {
    return solutions.computeIfAbsent(
        level,
        first ->
            solver
                .apply(level.game())
                .study(new KeyOnTrust<>(PackChooser::bestOf, () -> {}))
                .found()
                .orElse(Set.of()));
  }

  /** Lists the first best solutions, depth first. */
  private static <S, M> Set<List<?>> bestOf(StateTable<S, M> table, Budget budget) {
    Set<List<?>> found = new HashSet<>();
    List<M> moves = new ArrayList<>();
    // Solutions pass through the same few states, whose moves are dear to list.
    Map<S, List<StateTable.Exit<S, M>>> known = new HashMap<>();
    Function<S, List<StateTable.Exit<S, M>>> bestExits =
        state -> table.exits(state).stream().filter(StateTable.Exit::isBest).toList();
    Deque<Iterator<StateTable.Exit<S, M>>> untried = new ArrayDeque<>();
    untried.push(bestExits.apply(table.states().findFirst().orElseThrow()).iterator());
    for (int left = MOST_SOLUTIONS; left > 0 && !untried.isEmpty() && budget.proceed(); ) {
      if (!untried.element().hasNext()) {
        untried.pop();
        continue;
      }
      StateTable.Exit<S, M> exit = untried.element().next();
      moves.subList(untried.size() - 1, moves.size()).clear();
      moves.add(exit.move());
      List<StateTable.Exit<S, M>> onward = known.computeIfAbsent(exit.next(), bestExits);
      if (onward.isEmpty()) {
        found.add(List.copyOf(moves));
        left--;
      } else {
        untried.push(onward.iterator());
      }
    }
    return found;
  }
}
