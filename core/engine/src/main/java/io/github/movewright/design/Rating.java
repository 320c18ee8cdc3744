package io.github.movewright.design;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Solver;
import java.math.BigInteger;
import java.util.Locale;

/**
 * Figures that say how hard a puzzle is, from its rules alone.
 *
 * <pre>{@code
 * Solver<Integer, Integer> counting =
 *     Solver.of(0, n -> n < 9 ? List.of(n + 2, n + 5) : List.of(), n -> n == 9);
 * Rating rating = Rating.of(counting).orElseThrow();
 * System.out.println(rating.moves() + " moves, " + rating.solutions() + " ways"); // 3 moves, 3 ways
 * }</pre>
 *
 * <p>A best solution is one made of a {@linkplain io.github.movewright.search.StateTable#bestMoves
 * table's best moves}: it has the least cost, and each move in it that costs nothing brings the
 * goal nearer. Of these figures, {@code moves} follows the times of people best.
 *
 * @param moves the moves of a best solution; the fewest, if costs let best solutions differ
 * @param cost the cost of a best solution, which is its number of moves unless moves have costs
 * @param solutions how many best solutions there are
 * @param states how many states can be reached. States with equal keys count once, and pruned ones
 *     not at all; no other figure changes by that but the hopeless share.
 * @param hopelessShare the share of those states from which it cannot be won, from 0 up to 1
 * @param bits −log₂ of the chance that a player follows a best solution by picking at random among
 *     the legal moves that do not lead straight back to the state before. So 0 is a puzzle that
 *     plays itself, and each further bit halves that chance. It is rounded to nine decimals, so
 *     that equal chances give equal bits.
 */
public record Rating(
    int moves, long cost, BigInteger solutions, long states, double hopelessShare, double bits) {
  /**
   * Rates a solver's puzzle, with that solver's start, costs, key, pruning, foresight and limits.
   * It takes the solver's {@linkplain Solver#table table}, so every state must fit in memory. For a
   * puzzle with no solution the answer is impossible.
   */
  public static Answer<Rating> of(Solver<?, ?> solver) {
    return solver.study(RatingCalculator::rate);
  }

  /** Returns a line such as {@code 1.0 bits: 7 moves, 2 best solutions, 10 states, 0% hopeless}. */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%.1f bits: %s%s, %s, %s, %d%% hopeless",
        bits(),
        counted(moves(), "move"),
        cost() == moves() ? "" : " costing " + cost(),
        counted(solutions(), "best solution"),
        counted(states(), "state"),
        Math.min(Math.round(100 * hopelessShare()), 99));
  }
}
