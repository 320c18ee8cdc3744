package io.github.movewright.search.internal.map;

import io.github.movewright.game.Status;
import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.map.StateMap.Place;
import java.util.Arrays;
import java.util.List;

/**
 * The places where a map stops, valued by playouts. Every place gets the same seeds (common random
 * numbers). The luck of the later rounds is then much the same for all, and cancels out when they
 * are compared.
 */
final class Horizon<S, M> {
  /** With fewer playouts than this for each place, a sampled tree does better. */
  static final int FEWEST_SEEDS = 4;

  final List<Place<S, M>> edge;

  private final StateMap<S, M> map;
  private final RoundMap.Playouts<S> playouts;
  private final long firstSeed;
  private double[][] sums;
  private long[] moves;
  private long seeds;
  private double length;

  /** Takes a guess at the states that one playout costs. */
  Horizon(
      StateMap<S, M> map,
      List<Place<S, M>> edge,
      RoundMap.Playouts<S> playouts,
      double length,
      long firstSeed) {
    this.map = map;
    this.edge = edge;
    this.playouts = playouts;
    this.length = length;
    this.firstSeed = firstSeed;
    this.sums = new double[edge.size()][map.rules.highestPlayer()];
    this.moves = new long[edge.size()];
    markAsEnds();
  }

  /** Returns how many states a playout costs on average. */
  double length() {
    return length;
  }

  /**
   * Plays out until only so many states of the budget are left. Returns false if it had to stop, or
   * no seed has reached all the places.
   */
  boolean playOut(long statesToLeave) {
    boolean goesOn = !edge.isEmpty();
    while (goesOn && (seeds < FEWEST_SEEDS || map.budget.statesLeft() > statesToLeave)) {
      goesOn = playNextSeed();
    }
    markAsEnds();
    return (edge.isEmpty() || seeds > 0) && map.mayGoOn();
  }

  /** Makes each place an end of the map, with the mean result and length of its playouts. */
  void markAsEnds() {
    for (int index = 0; index < edge.size(); index++) {
      Place<S, M> place = edge.get(index);
      long count = Math.max(seeds, 1);
      List<Double> means = Arrays.stream(sums[index]).mapToObj(sum -> sum / count).toList();
      place.end = new Payoff(Status.turnOf(place.mover), means, (int) (moves[index] / count));
      place.ways = List.of();
    }
  }

  // A seed that reaches only some of the places does not count.
  private boolean playNextSeed() {
    long before = map.budget.statesLeft();
    // If the playouts prove much longer than was guessed, half of the budget is left for a tree.
    long kept = seeds == 0 ? before / 2 : 0;
    double[][] more = new double[edge.size()][];
    long[] longer = moves.clone();
    for (int index = 0; index < more.length; index++) {
      Payoff result =
          playouts.playOut(
              edge.get(index).state, firstSeed + seeds, map.budget.statesLeft() - kept);
      if (result == null || !map.mayGoOn()) {
        return false;
      }
      longer[index] += result.moves();
      more[index] = sums[index].clone();
      for (int player = 1; player <= more[index].length; player++) {
        more[index][player - 1] += result.of(player);
      }
    }
    sums = more;
    moves = longer;
    seeds++;
    length += ((double) (before - map.budget.statesLeft()) / more.length - length) / seeds;
    return true;
  }
}
