package io.github.movewright.search.internal.map;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.internal.Observation;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.map.StateMap.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The choice in a hidden game that is small enough to be mapped from its start. A view does not say
 * whether its blanks were dealt or chosen, nor what the moves so far betray; the whole game does.
 * All the choices of a player come from one map, and so fit together as one strategy.
 */
final class Equilibrium<S, M> {
  /** So many deals with no repeat show that they are too many. */
  private static final int GLANCE = 32;

  private static final int DRAWS_FOR_EACH_DEAL = 128;
  private static final int AMPLE_DRAWS = 8_192;
  private static final int STATES_FOR_EACH_DEAL = 16;

  private final StateMap<S, M> map;
  private final TurnBasedRules<S, M> rules;
  private final int player;

  private Equilibrium(StateMap<S, M> map, int player) {
    this.map = map;
    this.rules = map.rules;
    this.player = player;
  }

  /** Returns a move drawn with the odds that are hardest to exploit, or null if there is no map. */
  static <S, M> @Nullable MappedChoice<M> choose(
      StateMap<S, M> map, S view, int player, Dice dice) {
    return map.room < GLANCE ? null : new Equilibrium<>(map, player).choose(view, dice);
  }

  private @Nullable MappedChoice<M> choose(S view, Dice dice) {
    List<Start<S>> deals = deals();
    if (deals.isEmpty() || !map.explore()) {
      return null;
    }
    List<Place<S, M>> here = placesOf(view);
    if (here.isEmpty()) {
      return null;
    }
    // Each view gets a draw of its own, even if its class gave the seed nothing to tell it by.
    Dice own = Chance.seeded(dice.bits() + here.get(0).index).dice();
    CounterfactualRegret<S, M> regret = CounterfactualRegret.of(map, deals);
    return regret == null ? null : regret.choose(here, map.room, own);
  }

  /**
   * Puts the starts on the map and returns them, or none if they are too many. The real start holds
   * the real deal. Dealing anew what each player in turn cannot see meets every other one.
   */
  private List<Start<S>> deals() {
    S deal = rules.start();
    if (rules.status(deal).isOver()) {
      return List.of();
    }
    deal = rules.sample(rules.view(deal, player), player, map.dice);
    int players = rules.players();
    ValueMap<S, int[]> counts = new ValueMap<>();
    List<S> deals = new ArrayList<>();
    List<int[]> tallies = new ArrayList<>();
    int draws = 0;
    for (; draws == 0 || draws < drawsFor(deals.size()); draws++) {
      for (int viewer = 1; viewer <= players; viewer++) {
        deal = rules.sample(rules.view(deal, viewer), viewer, map.dice);
      }
      int[] count = counts.computeIfAbsent(deal, any -> new int[1]);
      if (count[0]++ == 0) {
        deals.add(deal);
        tallies.add(count);
      }
      boolean areMany =
          deals.size() > map.room / STATES_FOR_EACH_DEAL
              || (draws * players >= GLANCE && deals.size() > draws);
      if (players == 1 || areMany || !map.mayGoOn()) {
        return List.of();
      }
    }
    deals.forEach(map::add);
    double[] odds = tallies.stream().mapToDouble(count -> count[0]).toArray();
    double mean = (double) draws / odds.length;
    // Most deals are equally likely, and what differs no more than that explains is noise.
    double noise = 4.5 * Math.sqrt(mean * (1 - 1.0 / odds.length));
    boolean areEven = Arrays.stream(odds).allMatch(n -> Math.abs(n - mean) <= noise);
    return IntStream.range(0, odds.length)
        .mapToObj(at -> new Start<>(deals.get(at), areEven ? 1 : odds[at] / mean, List.of()))
        .toList();
  }

  private int drawsFor(int deals) {
    return Math.max(DRAWS_FOR_EACH_DEAL * deals, deals > 1 ? Math.min(map.room, AMPLE_DRAWS) : 0);
  }

  /** Returns the places that have this view, or none if the map and the view do not agree. */
  private List<Place<S, M>> placesOf(S view) {
    // A generator that the game does not declare is blank on the map, and real in the view.
    Observation<S> observation = new Observation<>(rules, view, player);
    List<Place<S, M>> here = new ArrayList<>();
    S mapped = view;
    for (Place<S, M> place : map.places) {
      S seen = place.mover == player && place.end == null ? rules.view(place.state, player) : null;
      if (seen == null) {
        continue;
      }
      if (here.isEmpty() && observation.isOf(seen)) {
        mapped = seen;
      }
      if (seen.equals(mapped)) {
        here.add(place);
      }
    }
    // Rules that hold a secret themselves lead to fewer states than the player takes for possible.
    for (int draws = 0; draws < 2 * GLANCE && !here.isEmpty(); draws++) {
      if (map.find(rules.sample(mapped, player, map.dice)) == null) {
        return List.of();
      }
    }
    return here;
  }
}
