package io.github.movewright.design;

import io.github.movewright.search.Answer;
import io.github.movewright.search.StateTable;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;

/**
 * Follows a table's best moves from the start, by dynamic programming: each state adds up the ways
 * that reach it, and the chance that a random player comes by one of them.
 */
final class RatingCalculator<S, M> {
  private static final double BITS_PER_NAT = 1 / StrictMath.log(2);
  private static final double DECIMALS = 1e9;

  private final StateTable<S, M> table;
  private final Map<Integer, Reached> reached = new HashMap<>();

  // A best move lowers the cost to go or else the moves to go, so in this order every way to a
  // state is known before the state is left.
  private final PriorityQueue<Reached> waiting =
      new PriorityQueue<>(
          Comparator.<Reached>comparingLong(one -> -one.costToGo)
              .thenComparingInt(one -> -one.movesToGo)
              .thenComparingInt(one -> one.index));

  private RatingCalculator(StateTable<S, M> table) {
    this.table = table;
  }

  static <S, M> Answer<Rating> rate(StateTable<S, M> table) {
    S start = table.states().findFirst().orElseThrow();
    return table.canWin(start)
        ? new Answer.Found<>(new RatingCalculator<>(table).rateFrom(start))
        : new Answer.Impossible<>("the puzzle has no solution");
  }

  private Rating rateFrom(S start) {
    Reached first = reach(start);
    first.add(BigInteger.ONE, -logOfChoices(first.successors.size()));
    BigInteger solutions = BigInteger.ZERO;
    double logChance = Double.NEGATIVE_INFINITY;
    while (!waiting.isEmpty()) {
      Reached here = waiting.remove();
      reached.remove(here.index);
      if (here.movesToGo == 0) {
        solutions = solutions.add(here.ways);
        logChance = logOfSum(logChance, here.logChance);
      } else {
        leave(here);
      }
    }
    double bits = Math.round(-logChance * BITS_PER_NAT * DECIMALS) / DECIMALS;
    return new Rating(
        first.movesToGo, first.costToGo, solutions, table.size(), table.countWinnable(), bits);
  }

  private void leave(Reached here) {
    for (M move : table.bestMoves(here.state)) {
      S next = Objects.requireNonNull(here.successors.get(move));
      Reached there = reach(next);
      // Under a key it may be a twin that was reached first, and only the real state leads back.
      Map<M, S> onward = next.equals(there.state) ? there.successors : table.successors(next);
      int choices = onward.size() - Collections.frequency(onward.values(), here.state);
      there.add(here.ways, here.logChance - logOfChoices(choices));
    }
  }

  private Reached reach(S state) {
    int index = table.indexOf(state);
    Reached known = reached.get(index);
    if (known == null) {
      known = new Reached(state, index);
      reached.put(index, known);
      waiting.add(known);
    }
    return known;
  }

  private static double logOfChoices(int choices) {
    return StrictMath.log(Math.max(choices, 1));
  }

  // Chances are kept as logarithms, since that of a long solution is too small for a double.
  private static double logOfSum(double one, double other) {
    return Math.max(one, other) + StrictMath.log(1 + StrictMath.exp(-Math.abs(one - other)));
  }

  /** A state on a best solution. */
  private final class Reached {
    final S state;
    final int index;
    final long costToGo;
    final int movesToGo;
    final Map<M, S> successors;
    BigInteger ways = BigInteger.ZERO;

    /** Of coming here by best moves and, unless this is a goal, then making one given move. */
    double logChance = Double.NEGATIVE_INFINITY;

    Reached(S state, int index) {
      this.state = state;
      this.index = index;
      this.costToGo = table.costToGo(state).orElseThrow();
      this.movesToGo = table.movesToGo(state).orElseThrow();
      this.successors = table.successors(state);
    }

    void add(BigInteger moreWays, double moreLogChance) {
      ways = ways.add(moreWays);
      logChance = logOfSum(logChance, moreLogChance);
    }
  }
}
