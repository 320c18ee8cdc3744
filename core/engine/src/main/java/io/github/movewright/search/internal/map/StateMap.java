package io.github.movewright.search.internal.map;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.internal.DiceScript;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.Budget;
import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The states of a small game, each held once, with the moves and rolls between them. It is made
 * breadth first with at most half of the budget, and given up as soon as it looks too large.
 */
final class StateMap<S, M> {
  /** What each move leaves of a result's worth, which makes the quicker win the better one. */
  static final double FADING = 1 - 1e-5;

  private static final int MOST_STATES = 200_000;
  private static final int PLACE_BYTES = 160;
  private static final int WAY_BYTES = 64;
  private static final int PLAYS_BETWEEN_LOOKS = 64;
  private static final int LONGEST_WALK = 256;
  private static final int ROLLS_FOR_CERTAINTY = 8;

  // The budget counts only states, so the ways between them and the moves played have bounds of
  // their own, in proportion to the room. Many rolls may have one outcome.
  private static final int WAYS_FOR_A_STATE = 32;
  private static final int PLAYS_FOR_A_STATE = 64;

  /** How often a move is played whose outcomes are too many to count through. */
  private static final int ROLLS = 512;

  final TurnBasedRules<S, M> rules;
  final Budget budget;

  /** Dice of its own make the map the same for every seed. */
  final Dice dice = Chance.seeded(0).dice();

  /** The most states that the map may hold. */
  final int room;

  /** In the order in which they were met. */
  final List<Place<S, M>> places = new ArrayList<>();

  private final ValueMap<S, Place<S, M>> byState = new ValueMap<>();
  private final StandInDice rolls = new StandInDice(dice.bits());
  private final BooleanSupplier mayMap;
  private int ends;
  private int explored;
  private long wayCount;
  private long played;
  private long nextLook;

  /** A state, and what it is worth to each player, from 0, beyond what endless play is worth. */
  static final class Place<S, M> {
    final S state;
    final int index;
    final int mover;
    @Nullable Payoff end;

    /** Empty at an end, and where the map stops. */
    List<Way<S, M>> ways = List.of();

    double[] worth = {};

    private Place(S state, int index, int mover) {
      this.state = state;
      this.index = index;
      this.mover = mover;
    }
  }

  /** A move and the places to which it leads, each with its odds. */
  record Way<S, M>(M move, Place<S, M> to, double odds, @Nullable Way<S, M> otherwise) {
    double worth(int player) {
      double sum = 0;
      for (Way<S, M> way = this; way != null; way = way.otherwise) {
        sum += way.odds * way.to.worth[player];
      }
      return sum;
    }
  }

  /**
   * Makes an empty map.
   *
   * @param mayMap whether enough time and memory are left to search in another way if the map fails
   */
  StateMap(TurnBasedRules<S, M> rules, Budget budget, BooleanSupplier mayMap) {
    this.rules = rules.copier().get();
    this.budget = budget;
    this.mayMap = mayMap;
    boolean limitsDepth = !budget.allowsDepth(Integer.MAX_VALUE);
    this.room = limitsDepth ? 0 : (int) Math.min(budget.statesLeft() / 2, MOST_STATES);
  }

  /**
   * Returns whether a little random play comes back to a state. Rolls break a circle sooner or
   * later, so a way back that has one counts only if play keeps coming back.
   */
  boolean canCircle(S from) {
    ValueMap<S, Integer> lastMet = new ValueMap<>();
    int steps = Math.min(room / 32, LONGEST_WALK);
    S state = from;
    int began = 0;
    int rolled = 0;
    int returns = 0;
    for (int step = 0; step < steps && budget.proceed(); step++) {
      Integer met = lastMet.put(state, step);
      if (met != null && met >= began && (met >= rolled || ++returns > steps / 3)) {
        return true;
      }
      List<M> moves = rules.status(state).isOver() ? List.of() : rules.moves(state);
      if (moves.isEmpty()) {
        state = from;
        began = step + 1;
      } else {
        M move = dice.pick(moves);
        long taken = rules.diceTaken();
        S next = rules.play(state, move, rolls).state();
        rolled =
            rules.diceTaken() != taken && canEndElsewhere(state, move, next) ? step + 1 : rolled;
        state = next;
      }
    }
    return false;
  }

  // Some rules take their dice for every move, even for one whose outcome is certain.
  private boolean canEndElsewhere(S state, M move, S next) {
    for (int again = 0; again < ROLLS_FOR_CERTAINTY; again++) {
      if (!rules.play(state, move, rolls).state().equals(next)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the place of an unfinished state, which is added if it is new. */
  Place<S, M> add(S state) {
    return add(new Reached<>(state, rules.status(state), List.of()));
  }

  @Nullable Place<S, M> find(S state) {
    return byState.get(state);
  }

  /** Returns the number of moves on the map, with each outcome of a roll as one. */
  long ways() {
    return wayCount;
  }

  /** Returns false if the search must stop, or should turn to another method while it can. */
  boolean mayGoOn() {
    return budget.proceed() && mayMap.getAsBoolean();
  }

  /** Follows every move from the places so far, and returns whether the map is whole. */
  boolean explore() {
    return explore(List.copyOf(places), state -> false, 0, Long.MAX_VALUE) != null;
  }

  /**
   * Follows every move from some places on, but not beyond the new states that pass a test. Returns
   * the places of those, or null if the map has no room.
   *
   * @param most the most such places
   * @param mostWays the most {@link #ways} on the whole map
   */
  @Nullable List<Place<S, M>> explore(
      List<Place<S, M>> from, Predicate<S> stopsAt, long most, long mostWays) {
    int old = places.size();
    List<Place<S, M>> edge = new ArrayList<>();
    for (Place<S, M> place : from) {
      if ((place.mover > 0 && !explore(place)) || wayCount > mostWays) {
        return null;
      }
    }
    for (int index = old; index < places.size(); index++) {
      Place<S, M> place = places.get(index);
      if (place.end != null) {
        continue;
      }
      if (stopsAt.test(place.state)) {
        edge.add(place);
      } else if (!explore(place)) {
        return null;
      }
      if (edge.size() > most || wayCount > mostWays || !budget.proceed()) {
        return null;
      }
    }
    return edge;
  }

  /** Drops all but the first so many places. The map can then be solved, but not explored. */
  void cutBack(int size) {
    places.subList(size, places.size()).clear();
  }

  /**
   * Gives each end its worth and every other place none, and returns what endless play is worth.
   * That is a draw, unless nobody would then end a game that is meant to be ended.
   */
  double weighEnds() {
    int players = rules.highestPlayer();
    DoubleSummaryStatistics values = new DoubleSummaryStatistics();
    for (Place<S, M> place : places) {
      for (int player = 1; place.end != null && player <= players; player++) {
        values.accept(place.end.of(player));
      }
    }
    double endless = 0;
    if (!rules.isScored()) {
      endless = players == 1 && rules.hasChance() && values.getMax() > 0 ? -1 : 0;
    } else if (values.getCount() > 0 && (players == 1 || values.getMax() < 0)) {
      double size = Math.max(Math.abs(values.getMin()), Math.abs(values.getMax()));
      endless = Math.min(values.getMin(), 0) - (size > 0 ? size / 1024 : 1);
    }
    for (Place<S, M> place : places) {
      Payoff end = place.end;
      double less = endless;
      // An end that stands for playouts lies as many moves further on as they took.
      double faded = end == null ? 0 : StrictMath.pow(FADING, end.moves());
      place.worth = new double[players];
      Arrays.setAll(place.worth, player -> end == null ? 0 : faded * (end.of(player + 1) - less));
    }
    return endless;
  }

  // The open places for each explored one tell how many the next layer will hold.
  private boolean looksTooLarge() {
    long size = places.size();
    return (size > room / 16 && size * (size - ends) > (long) room * Math.max(explored, 1))
        || willExceed(wayCount, WAYS_FOR_A_STATE)
        || willExceed(played, PLAYS_FOR_A_STATE);
  }

  /** Returns whether the open places will take too much, if each takes what those so far did. */
  private boolean willExceed(long used, int allowedForAState) {
    long allowed = (long) room * allowedForAState;
    return used > allowed / 16 && used * (places.size() - ends) > allowed * explored;
  }

  private boolean explore(Place<S, M> place) {
    boolean looks = played >= nextLook;
    nextLook = looks ? played + PLAYS_BETWEEN_LOOKS : nextLook;
    if (looksTooLarge() || (looks && !mayGoOn())) {
      return false;
    }
    List<M> moves = rules.moves(place.state);
    List<Way<S, M>> ways = new ArrayList<>(moves.size());
    for (M move : moves) {
      Way<S, M> way = follow(place.state, move);
      if (way == null || !hasRoom()) {
        return false;
      }
      ways.add(way);
    }
    place.ways = ways;
    place.end = ways.isEmpty() ? Payoff.stuck(0) : null;
    explored++;
    return true;
  }

  /** Returns null if the map has no room for the move's outcomes. */
  private @Nullable Way<S, M> follow(S state, M move) {
    long taken = rules.diceTaken();
    Reached<S> next = rules.play(state, move, rolls);
    if (rules.diceTaken() == taken) {
      played++;
      return way(move, add(next), 1, null);
    }
    Way<S, M> way = null;
    for (Map.Entry<Place<S, M>, Double> outcome : outcomesOf(state, move).entrySet()) {
      way = way(move, outcome.getKey(), outcome.getValue(), way);
    }
    return way;
  }

  /** Returns the odds of the places to which a roll leads, or only some if the map gets full. */
  private Map<Place<S, M>, Double> outcomesOf(S state, M move) {
    DiceScript script = new DiceScript();
    long seed = dice.bits();
    List<Reached<S>> outcomes = new ArrayList<>();
    List<Double> odds = new ArrayList<>();
    do {
      rolls.rewind(seed, script);
      Reached<S> next = rules.tryOnce(state, move, rolls, true);
      if (next == null) {
        script.abandon();
      } else {
        outcomes.add(next);
        odds.add(script.probability());
      }
    } while (!script.isAbandoned() && script.advance() && budget.proceed());
    rolls.rewind(seed, null);
    boolean samples = script.isAbandoned();
    Map<Place<S, M>, Double> merged = new LinkedHashMap<>();
    for (int index = 0; index < (samples ? ROLLS : outcomes.size()) && hasRoom(); index++) {
      played++;
      Reached<S> next = samples ? rules.play(state, move, rolls) : outcomes.get(index);
      merged.merge(add(next), samples ? 1.0 / ROLLS : odds.get(index), Double::sum);
    }
    return merged;
  }

  private Way<S, M> way(M move, Place<S, M> to, double odds, @Nullable Way<S, M> otherwise) {
    wayCount++;
    budget.reserve(WAY_BYTES);
    return new Way<>(move, to, odds, otherwise);
  }

  private boolean hasRoom() {
    return places.size() < room
        && wayCount < (long) room * WAYS_FOR_A_STATE
        && played < (long) room * PLAYS_FOR_A_STATE
        && budget.proceed();
  }

  private Place<S, M> add(Reached<S> reached) {
    Status status = reached.status();
    return byState.computeIfAbsent(
        rules.withoutChance(reached.state()),
        state -> {
          Place<S, M> place = new Place<>(state, places.size(), status.turn().orElse(0));
          if (status.isOver()) {
            place.end = new Payoff(status, reached.scores(), 0);
            ends++;
          }
          places.add(place);
          budget.spend();
          budget.reserve(PLACE_BYTES);
          budget.keep(state);
          return place;
        });
  }
}
