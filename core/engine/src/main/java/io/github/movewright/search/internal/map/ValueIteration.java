package io.github.movewright.search.internal.map;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.map.StateMap.Place;
import io.github.movewright.search.internal.map.StateMap.Way;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Best play on the map of a game that can go round in circles, where samples cannot tell which move
 * makes progress. Values spread back from the ends and fade a little with each move, so the best
 * move always brings a wanted end nearer.
 */
final class ValueIteration<S, M> {
  // So near to 1 that the length of a game decides only between equal results. Averages over rolls
  // are rounded, and the fading must outweigh that.
  private static final double FADING = 1 - 0x1p-50;
  private static final double FADING_WITH_ROLLS = 1 - 1e-10;

  // How many sweeps are allowed on a map of any size, and how many even if time is short.
  private static final int FEWEST_SWEEPS = 64;
  private static final int HASTY_SWEEPS = 16;

  /** A map with more ways than this from each place gets fewer sweeps. */
  private static final int USUAL_WAYS = 8;

  private final StateMap<S, M> map;
  private final Place<S, M> root;
  private final boolean isWhole;
  private final double endless;
  private final double fading;

  private ValueIteration(StateMap<S, M> map, S state) {
    this.map = map;
    root = map.add(state);
    isWhole = map.explore();
    endless = map.weighEnds();
    fading = map.rules.hasChance() ? FADING_WITH_ROLLS : FADING;
  }

  /**
   * Returns the best play, or null if play does not circle or the map does not show it. A part of a
   * map can show a win that is forced within it, or the best end in it for one who plays alone.
   */
  static <S, M> @Nullable MappedChoice<M> choose(StateMap<S, M> map, S state, Dice dice) {
    if (!map.canCircle(state)) {
      return null;
    }
    ValueIteration<S, M> values = new ValueIteration<>(map, state);
    return values.root.ways.isEmpty() || !values.settle() ? null : values.choice(dice);
  }

  private boolean settle() {
    int size = map.places.size();
    long work = Math.max(size, map.ways() / USUAL_WAYS);
    long sweeps = Math.max(FEWEST_SWEEPS, (long) FEWEST_SWEEPS * map.room / work);
    for (int sweep = 0; sweep < sweeps && (sweep < HASTY_SWEEPS || map.mayGoOn()); sweep++) {
      boolean changed = false;
      for (int index = 0; index < size; index++) {
        // Sweeps go both ways, as an end may lie nearer to the root than what leads to it.
        changed |= update(map.places.get(sweep % 2 == 0 ? size - 1 - index : index));
        if (!map.budget.proceed()) {
          return false;
        }
      }
      if (!changed) {
        return true;
      }
    }
    // With rolls the values only ever come closer. Without, players who are not opposed may dither.
    return map.rules.hasChance();
  }

  private boolean update(Place<S, M> place) {
    Way<S, M> best = best(place, place.ways);
    boolean changed = false;
    for (int player = 0; best != null && player < place.worth.length; player++) {
      double worth = fading * best.worth(player);
      changed |= worth != place.worth[player];
      place.worth[player] = worth;
    }
    return changed;
  }

  private @Nullable Way<S, M> best(Place<S, M> place, List<Way<S, M>> ways) {
    Way<S, M> best = null;
    double highest = Double.NEGATIVE_INFINITY;
    for (Way<S, M> way : ways) {
      double worth = way.worth(place.mover - 1);
      if (worth > highest) {
        highest = worth;
        best = way;
      }
    }
    return best;
  }

  private @Nullable MappedChoice<M> choice(Dice dice) {
    List<Way<S, M>> ways = new ArrayList<>(dice.shuffled(root.ways));
    ways.sort(Comparator.comparingDouble(way -> -way.worth(root.mover - 1)));
    List<Candidate<M>> candidates = new ArrayList<>();
    for (Way<S, M> way : ways) {
      List<M> line = new ArrayList<>();
      Payoff end = endOf(way, line);
      double value = end == null ? endless + way.worth(root.mover - 1) : end.of(root.mover);
      // Off the map, a move that reaches no end has not been rated.
      if (isWhole || end != null) {
        candidates.add(new Candidate<>(line, value, false, 0));
      }
    }
    Payoff end = endOf(ways.get(0), new ArrayList<>());
    boolean isWin = end != null && !map.rules.isScored() && end.of(root.mover) > 0;
    boolean isAlone = map.rules.highestPlayer() == 1;
    if (!isWhole && !isWin && (end == null || !isAlone || !map.rules.isScored())) {
      return null;
    }
    boolean isProved = !map.rules.hasChance() && (isAlone ? isWhole || isWin : areOpposed());
    Optional<Status> outcome = Optional.of(end == null ? Status.drawn() : end.end());
    return new MappedChoice<>(
        candidates, outcome.filter(any -> isProved), isWhole || isWin, map.places.size());
  }

  /** Fills in the line, and returns its end unless it rolls, circles or leaves the map. */
  private @Nullable Payoff endOf(Way<S, M> first, List<M> line) {
    Set<Place<S, M>> met = new HashSet<>(List.of(root));
    for (Way<S, M> way = first; way != null; way = best(way.to(), way.to().ways)) {
      line.add(way.move());
      if (way.otherwise() != null || (!met.add(way.to()) && way.to().worth[root.mover - 1] == 0)) {
        return null;
      }
      if (way.to().end != null || line.size() > map.places.size()) {
        return way.to().end;
      }
    }
    return null;
  }

  private boolean areOpposed() {
    return map.rules.highestPlayer() == 2
        && !map.rules.isScored()
        && map.places.stream().allMatch(place -> place.worth[0] == -place.worth[1]);
  }
}
