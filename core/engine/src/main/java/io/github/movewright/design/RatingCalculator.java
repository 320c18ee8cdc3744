package io.github.movewright.design;

import io.github.movewright.search.Budget;
import io.github.movewright.search.StateTable;
import io.github.movewright.search.StateTable.Exit;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * Follows a table's best moves from the start, by dynamic programming: each state adds up the ways
 * that reach it, and the chance that a random player comes by one of them.
 */
final class RatingCalculator<S, M> {
  private static final double BITS_PER_NAT = 1 / StrictMath.log(2);
  private static final double DECIMALS = 1e9;

  // Roughly what a waiting state takes, and again each of its successors.
  private static final long BYTES_A_PART = 150;

  private final StateTable<S, M> table;
  private final Budget budget;
  private final Map<Integer, Reached> reached = new HashMap<>();
  private int mostReached;

  // A best move lowers the cost to go or else the moves to go, so in this order every way to a
  // state is known before the state is left.
  private final PriorityQueue<Reached> waiting =
      new PriorityQueue<>(
          Comparator.<Reached>comparingLong(one -> -one.costToGo)
              .thenComparingInt(one -> -one.movesToGo)
              .thenComparingInt(one -> one.node));

  private RatingCalculator(StateTable<S, M> table, Budget budget) {
    this.table = table;
    this.budget = budget;
  }

  /** Rates a puzzle that has a solution. If the budget stops the work, the figures mean nothing. */
  static <S, M> Rating rate(StateTable<S, M> table, Budget budget) {
    return new RatingCalculator<>(table, budget).rateFromStart();
  }

  private Rating rateFromStart() {
    Reached start = reach(table.states().findFirst().orElseThrow(), 0);
    start.add(BigInteger.ONE, -logOfChoices(start.exits.size()));
    BigInteger solutions = BigInteger.ZERO;
    double logChance = Double.NEGATIVE_INFINITY;
    while (!waiting.isEmpty() && budget.proceed()) {
      Reached here = waiting.remove();
      reached.remove(here.node);
      if (here.movesToGo == 0) {
        solutions = solutions.add(here.ways);
        logChance = logOfSum(logChance, here.logChance);
      } else {
        here.exits.forEach(exit -> followIfBest(here, exit));
      }
    }
    double hopeless = (double) (table.size() - table.winnable()) / table.size();
    double bits = Math.round(-logChance * BITS_PER_NAT * DECIMALS) / DECIMALS;
    return new Rating(start.movesToGo, start.costToGo, solutions, table.size(), hopeless, bits);
  }

  private void followIfBest(Reached here, Exit<S, M> exit) {
    if (budget.proceed() && exit.isBest()) {
      S next = exit.next();
      Reached there = reach(next, exit.index());
      // Under a key it may be a twin that was reached first, and only the real state leads back.
      int choices = 0;
      for (Exit<S, M> onward : next.equals(there.state) ? there.exits : table.exits(next)) {
        choices += onward.next().equals(here.state) ? 0 : 1;
      }
      there.add(here.ways, here.logChance - logOfChoices(choices));
    }
  }

  private Reached reach(S state, int node) {
    Reached known = reached.get(node);
    if (known == null) {
      known = new Reached(state, node);
      reached.put(node, known);
      waiting.add(known);
      if (reached.size() > mostReached) {
        mostReached++;
        budget.reserve(BYTES_A_PART * (1 + known.exits.size()));
      }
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
    final int node;
    final long costToGo;
    final int movesToGo;
    final List<Exit<S, M>> exits;
    BigInteger ways = BigInteger.ZERO;

    /** Of coming here by best moves and, unless this is a goal, then making one given move. */
    double logChance = Double.NEGATIVE_INFINITY;

    Reached(S state, int node) {
      this.state = state;
      this.node = node;
      this.costToGo = table.costToGo(state).orElseThrow();
      this.movesToGo = table.movesToGo(state).orElseThrow();
      this.exits = table.exits(state);
    }

    void add(BigInteger moreWays, double moreLogChance) {
      ways = ways.add(moreWays);
      logChance = logOfSum(logChance, moreLogChance);
    }
  }
}
