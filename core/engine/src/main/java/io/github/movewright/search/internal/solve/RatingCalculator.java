package io.github.movewright.search.internal.solve;

import io.github.movewright.search.internal.SearchBudget;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Follows a table's best moves from the start, by dynamic programming: each state adds up the ways
 * that reach it, and the chance that a random player comes by one of them.
 */
final class RatingCalculator<S, M> {
  private static final double BITS_PER_NAT = 1 / StrictMath.log(2);
  private static final double DECIMALS = 1e9;

  // Roughly what a waiting state takes, and again each of its successors.
  private static final long BYTES_A_PART = 150;

  private final SolvedStates<S, M> table;
  private final SearchBudget budget;
  private final Map<Integer, Reached> reached = new HashMap<>();
  private int mostReached;

  // A best move lowers the cost to go or else the moves to go, so in this order every way to a
  // state is known before the state is left.
  private final PriorityQueue<Reached> waiting =
      new PriorityQueue<>(
          Comparator.<Reached>comparingLong(one -> -one.costToGo)
              .thenComparingInt(one -> -one.movesToGo)
              .thenComparingInt(one -> one.node));

  private RatingCalculator(SolvedStates<S, M> table, SearchBudget budget) {
    this.table = table;
    this.budget = budget;
  }

  /** Returns the figures, or nothing if there is no solution or the budget stopped the work. */
  static <S, M> Optional<RatingFigures> rate(SolvedStates<S, M> table, SearchBudget budget) {
    return table.canWin(StateSpace.START)
        ? new RatingCalculator<>(table, budget).rateFromStart()
        : Optional.empty();
  }

  private Optional<RatingFigures> rateFromStart() {
    Reached start = reach(table.state(StateSpace.START), StateSpace.START);
    start.add(BigInteger.ONE, -logOfChoices(start.successors.size()));
    BigInteger solutions = BigInteger.ZERO;
    double logChance = Double.NEGATIVE_INFINITY;
    while (!waiting.isEmpty() && budget.proceed()) {
      Reached here = waiting.remove();
      reached.remove(here.node);
      if (here.movesToGo == 0) {
        solutions = solutions.add(here.ways);
        logChance = logOfSum(logChance, here.logChance);
      } else {
        here.successors.forEach((move, next) -> followIfBest(here, move, next));
      }
    }
    if (budget.isExhausted()) {
      return Optional.empty();
    }
    int winnable = (int) IntStream.range(0, table.size()).filter(table::canWin).count();
    double bits = Math.round(-logChance * BITS_PER_NAT * DECIMALS) / DECIMALS;
    return Optional.of(
        new RatingFigures(
            start.movesToGo, start.costToGo, solutions, table.size(), winnable, bits));
  }

  private void followIfBest(Reached here, M move, S next) {
    int target = budget.proceed() ? table.find(next) : SolvedStates.NONE;
    if (table.isBest(here.state, here.node, move, target)) {
      Reached there = reach(next, target);
      // Under a key it may be a twin that was reached first, and only the real state leads back.
      Map<M, S> onward = next.equals(there.state) ? there.successors : table.successors(next);
      int choices = onward.size() - Collections.frequency(onward.values(), here.state);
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
        budget.reserve(BYTES_A_PART * (1 + known.successors.size()));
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
    final Map<M, S> successors;
    BigInteger ways = BigInteger.ZERO;

    /** Of coming here by best moves and, unless this is a goal, then making one given move. */
    double logChance = Double.NEGATIVE_INFINITY;

    Reached(S state, int node) {
      this.state = state;
      this.node = node;
      this.costToGo = table.costToGo(node);
      this.movesToGo = table.movesToGo(node);
      this.successors = table.successors(state);
    }

    void add(BigInteger moreWays, double moreLogChance) {
      ways = ways.add(moreWays);
      logChance = logOfSum(logChance, moreLogChance);
    }
  }
}
