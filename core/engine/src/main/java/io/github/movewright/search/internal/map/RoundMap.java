package io.github.movewright.search.internal.map;

import io.github.movewright.game.Dice;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.map.StateMap.Place;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The choice in a round of secret moves, where the whole game is too large for a map (depth-limited
 * solving). A round ends at a state that all players know. The map holds as many rounds as the
 * budget allows, and a {@link Horizon} says what the states at its edge are worth.
 */
public final class RoundMap<S, M> {
  // Solving takes a hundred passes over the ways on the map, which the budget does not count. So no
  // round is added once there is a way for every 16 states of it, and none may lead to one for 4.
  private static final int STATES_FOR_A_WAY = 16;
  private static final int FEWEST_STATES_FOR_A_WAY = 4;

  /** Further passes may take about as long as one state in so many of the budget. */
  private static final int STATES_FOR_SOLVING = 8;

  /** A round that needs more states than this for a first answer is left to the tree. */
  private static final int MOST_FOR_ONE_ROUND = 1_000_000;

  /** A search may be stopped at any time, so it aims at a first answer after so many states. */
  private static final int FIRST_STAGE = 32_768;

  private final StateMap<S, M> map;
  private final Budget budget;
  private final Predicate<S> isKnownToAll;
  private final Playouts<S> playouts;
  private final Dice dice;
  private final long mostWays;
  private int earlierEdge = 1;
  private boolean isFull;
  private @Nullable MappedChoice<M> best;

  /** Plays a game to its end. */
  public interface Playouts<S> {
    /**
     * Plays on from a state with draws that follow from the seed, and counts the moves in the
     * budget. Returns null if it had to stop, or would take more moves than it may.
     */
    @Nullable Payoff playOut(S state, long seed, long mostMoves);

    /** Takes note of an end on the map, since the worst end may set the score of endless play. */
    void note(Payoff end);
  }

  /**
   * Prepares one choice.
   *
   * @param mayMap whether enough time and memory are left to search in another way if this fails
   */
  public RoundMap(
      TurnBasedRules<S, M> rules,
      Budget budget,
      BooleanSupplier mayMap,
      Predicate<S> isKnownToAll,
      Playouts<S> playouts,
      Dice dice) {
    this.map = new StateMap<>(rules, budget, () -> best != null || mayMap.getAsBoolean());
    this.budget = budget;
    this.isKnownToAll = isKnownToAll;
    this.playouts = playouts;
    this.dice = dice;
    this.mostWays = budget.statesLeft() / FEWEST_STATES_FOR_A_WAY;
  }

  /**
   * Returns a move drawn with the odds that are hardest to exploit, or null if the round is too
   * large or hides nothing.
   *
   * @param starts all that the players may have chosen in this round so far
   */
  public @Nullable MappedChoice<M> choose(List<Start<S>> starts, S view, int player) {
    if (map.room < starts.size()) {
      return null;
    }
    long all = budget.statesLeft();
    int players = map.rules.highestPlayer();
    List<Place<S, M>> first = starts.stream().map(start -> map.add(start.state())).toList();
    Horizon<S, M> horizon = firstHorizon(first);
    List<Place<S, M>> here =
        first.stream().filter(each -> map.rules.view(each.state, player).equals(view)).toList();
    int stagesLeft = 0;
    while (all >> (2 * stagesLeft) > Math.max(FIRST_STAGE, map.ways() * STATES_FOR_A_WAY)) {
      stagesLeft++;
    }
    // Each stage may spend four times as much as the one before.
    for (; horizon != null && stagesLeft >= 0; stagesLeft--) {
      long work = all >> (2 * stagesLeft);
      horizon = pushedOut(horizon, all - work, work / STATES_FOR_A_WAY);
      for (Place<S, M> place : map.places) {
        if (place.end != null && place.mover == 0) {
          playouts.note(place.end);
        }
      }
      CounterfactualRegret<S, M> regret = CounterfactualRegret.of(map, starts);
      // Playouts rate only the players who were known of when the search began.
      if (regret == null || map.rules.highestPlayer() > players || !horizon.playOut(all - work)) {
        break;
      }
      MappedChoice<M> found = regret.choose(here, work / STATES_FOR_SOLVING, dice);
      if (found == null || (best != null && budget.isExhausted())) {
        break;
      }
      best = new MappedChoice<>(found.rated(), found.outcome(), true, all - budget.statesLeft());
      if (horizon.edge.isEmpty()) {
        return best;
      }
    }
    if (best != null) {
      budget.stop(Limit.STATES);
    }
    return best;
  }

  /** Maps the rest of this round. */
  private @Nullable Horizon<S, M> firstHorizon(List<Place<S, M>> first) {
    long states = Math.min(budget.statesLeft(), MOST_FOR_ONE_ROUND) / Horizon.FEWEST_SEEDS;
    Payoff trial = playouts.playOut(first.get(0).state, 0, states / 4);
    if (trial == null) {
      return null;
    }
    int length = trial.moves() + 1;
    List<Place<S, M>> edge = map.explore(first, isKnownToAll, states / length, mostWays);
    // A round with only one place to choose in is an open move, which a tree searches better.
    boolean hasSecret = map.places.stream().filter(place -> !place.ways.isEmpty()).count() > 1;
    return edge != null && hasSecret
        ? new Horizon<>(map, edge, playouts, length, dice.bits())
        : null;
  }

  /** Maps further rounds, for as long as that should leave so many states of the budget. */
  private Horizon<S, M> pushedOut(Horizon<S, M> from, long statesToLeave, long enoughWays) {
    Horizon<S, M> horizon = from;
    while (!isFull && !horizon.edge.isEmpty() && map.ways() < enoughWays) {
      double most =
          (budget.statesLeft() - statesToLeave) / (Horizon.FEWEST_SEEDS * horizon.length());
      int size = horizon.edge.size();
      // The edge is expected to grow by the same factor as it last did.
      if ((double) size * size / earlierEdge > most) {
        break;
      }
      int places = map.places.size();
      List<Place<S, M>> edge = map.explore(horizon.edge, isKnownToAll, (long) (2 * most), mostWays);
      if (edge == null) {
        map.cutBack(places);
        horizon.markAsEnds();
        isFull = true;
      } else {
        earlierEdge = size;
        horizon = new Horizon<>(map, edge, playouts, horizon.length(), dice.bits());
      }
    }
    return horizon;
  }
}
