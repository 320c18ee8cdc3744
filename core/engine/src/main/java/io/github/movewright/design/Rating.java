package io.github.movewright.design;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Solver;
import io.github.movewright.search.internal.RatingAccess;
import io.github.movewright.search.internal.solve.RatingFigures;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Figures that say how hard a puzzle is, from its rules alone. Immutable.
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
 * goal nearer. The figures describe the puzzle, and have not been measured against people.
 */
public final class Rating {
  private final RatingFigures figures;

  private Rating(RatingFigures figures) {
    this.figures = figures;
  }

  /**
   * Rates a solver's puzzle, with that solver's start, costs, key, pruning and limits. It takes the
   * solver's {@linkplain Solver#table table}, so every state must fit in memory. For a puzzle with
   * no solution the answer is impossible.
   */
  public static Answer<Rating> of(Solver<?, ?> solver) {
    return RatingAccess.rate(solver).map(Rating::new);
  }

  /** Returns the moves of a best solution; the fewest, if costs let best solutions differ. */
  public int moves() {
    return figures.moves();
  }

  /** Returns the cost of a best solution, which is its number of moves unless moves have costs. */
  public long cost() {
    return figures.cost();
  }

  /** Returns how many best solutions there are. */
  public BigInteger solutions() {
    return figures.solutions();
  }

  /**
   * Returns how many states can be reached. States with equal keys count once, and pruned ones not
   * at all; no other figure changes by that but the {@link #hopelessShare}.
   */
  public long states() {
    return figures.states();
  }

  /** Returns the share of the {@link #states} from which it cannot be won, from 0 up to 1. */
  public double hopelessShare() {
    return (double) (states() - figures.winnable()) / states();
  }

  /**
   * Returns −log₂ of the chance that a player follows a best solution by picking at random among
   * the legal moves that do not lead straight back to the state before. So 0 is a puzzle that plays
   * itself, and each further bit halves that chance. It is rounded to nine decimals, so that equal
   * chances give equal bits.
   */
  public double bits() {
    return figures.bits();
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Rating that && figures.equals(that.figures);
  }

  @Override
  public int hashCode() {
    return figures.hashCode();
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
