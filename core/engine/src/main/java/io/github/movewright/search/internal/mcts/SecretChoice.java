package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.Budget;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.map.Start;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The secrets that the players may have chosen, in a game that is too large to be mapped. A view
 * does not say where its blanks came from, so this plays trial games from the start. The blanks are
 * choices if in those games every secret comes from a move, and none from a deal or a roll.
 */
final class SecretChoice<S, M> {
  /** A search could not learn the odds of a state with fewer samples than this allows. */
  private static final int STATES_FOR_EACH_SECRET = 64;

  private static final int MOST_SECRETS = 2_000;

  // How many samples in a row must show nothing new.
  private static final int GLANCE = 8;
  private static final int CLOSE_LOOK = 64;
  private static final int CENSUS_FOR_EACH_SECRET = 16;

  private static final int MOST_TRIAL_MOVES = 2_000;
  private static final int STATES_FOR_EACH_TRIAL_MOVE = 8;

  private final TurnBasedRules<S, M> rules;
  private final Budget budget;
  private final int player;

  // Dice of its own give every seed the same verdict, and leave the search's draws as they are.
  private final Dice dice = Chance.seeded(0).dice();
  private final StandInDice rolls = new StandInDice(dice.bits());
  private int players;
  private long movesLeft;
  private boolean metChoice;

  /**
   * Secrets that were chosen independently.
   *
   * @param views the views that each player may have, from player 1
   * @param states the state for each list of picks, which holds the index of each player's view
   */
  record Secrets<S>(List<List<S>> views, Map<List<Integer>, S> states) {
    S stateOf(List<Integer> picks) {
      return Objects.requireNonNull(states.get(picks));
    }

    List<Start<S>> starts() {
      return states.keySet().stream().map(picks -> new Start<>(stateOf(picks), 1, picks)).toList();
    }
  }

  SecretChoice(TurnBasedRules<S, M> rules, Budget budget, int player) {
    this.rules = rules.copier().get();
    this.budget = budget;
    this.player = player;
    movesLeft = Math.min(budget.statesLeft() / STATES_FOR_EACH_TRIAL_MOVE, MOST_TRIAL_MOVES);
  }

  /**
   * Returns what all may have chosen as far as all can tell, or null if chance has a part in it.
   */
  @Nullable Secrets<S> behind(S view) {
    S realStart = rules.start();
    if (rules.status(realStart).isOver()) {
      return null;
    }
    // The real start holds the real deal, so the trial games begin from a sample of its view.
    S start = rules.sample(rules.view(realStart, player), player, dice);
    if (!isKnown(start, player)) {
      return null;
    }
    players = Math.max(player, rules.players());
    Secrets<S> secrets = players > 1 && isKnownToAll(start) ? census(view) : null;
    return secrets != null && (secrets.states.size() == 1 || hidesOnlyChoices(start))
        ? secrets
        : null;
  }

  private boolean hidesOnlyChoices(S start) {
    S state = start;
    while (movesLeft > 0) {
      List<M> moves = rules.status(state).isOver() ? List.of() : rules.moves(state);
      state = !spend(1) ? null : moves.isEmpty() ? start : afterTrialMove(state, moves);
      if (state == null) {
        return false;
      }
    }
    return metChoice;
  }

  /** Plays a move at random, and returns null if it leaves a secret that was not chosen. */
  private @Nullable S afterTrialMove(S state, List<M> moves) {
    M move = dice.pick(moves);
    long taken = rules.diceTaken();
    Reached<S> next = rules.play(state, move, rolls);
    boolean rolled = rules.diceTaken() != taken;
    int mover = rules.status(state).turn().orElseThrow();
    for (int viewer = 1; viewer <= players && !next.status().isOver(); viewer++) {
      if (isKnown(next.state(), viewer)) {
        continue;
      }
      metChoice = true;
      boolean isChosen =
          rolled
              ? showsRoll(state, move, next.state(), viewer)
              : !isKnown(state, viewer)
                  || (viewer != mover && wasChosen(state, moves, next.state(), viewer));
      if (!isChosen) {
        return null;
      }
    }
    return next.state();
  }

  /** Returns whether other rolls that lead to another state also lead to another view. */
  private boolean showsRoll(S state, M move, S next, int viewer) {
    for (int roll = 0; roll < GLANCE; roll++) {
      S other = rules.withoutChance(rules.play(state, move, rolls).state());
      if (!other.equals(rules.withoutChance(next))
          && rules.view(other, viewer).equals(rules.view(next, viewer))) {
        return false;
      }
    }
    return spend(GLANCE);
  }

  /** Returns whether the moves lead to all that the viewer takes to be possible next. */
  private boolean wasChosen(S state, List<M> moves, S next, int viewer) {
    List<S> open = new ArrayList<>();
    for (M move : moves) {
      open.add(rules.withoutChance(rules.play(state, move, rolls).state()));
    }
    S view = rules.view(next, viewer);
    for (int drawn = 0; drawn < GLANCE; drawn++) {
      if (!open.contains(rules.sample(view, viewer, dice))) {
        return false;
      }
    }
    return spend(moves.size());
  }

  /** Returns whether no player has a doubt about a state. */
  boolean isKnownToAll(S state) {
    boolean isKnown = true;
    for (int viewer = 1; viewer <= players && isKnown; viewer++) {
      isKnown = isKnown(state, viewer);
    }
    return isKnown;
  }

  private boolean isKnown(S state, int viewer) {
    S whole = rules.withoutChance(state);
    S view = rules.view(state, viewer);
    int doubts = view.equals(whole) ? 1 : CLOSE_LOOK;
    for (; doubts > 0; doubts--) {
      if (!rules.sample(view, viewer, dice).equals(whole)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Meets the states by dealing anew what each player in turn cannot see. Returns null if they are
   * too many, or if one player's secret depends on another's.
   */
  private @Nullable Secrets<S> census(S view) {
    long most = Math.min(budget.statesLeft() / STATES_FOR_EACH_SECRET, MOST_SECRETS);
    List<List<S>> views = new ArrayList<>();
    while (views.size() < players) {
      views.add(new ArrayList<>());
    }
    ValueMap<S, S> met = new ValueMap<>();
    Map<List<Integer>, S> states = new LinkedHashMap<>();
    S state = rules.sample(view, player, dice);
    for (int repeats = 0; repeats < CLOSE_LOOK + CENSUS_FOR_EACH_SECRET * met.size(); repeats++) {
      if (met.put(state, state) == null) {
        List<Integer> picks = new ArrayList<>();
        for (List<S> own : views) {
          S its = rules.view(state, picks.size() + 1);
          if (!own.contains(its)) {
            own.add(its);
          }
          picks.add(own.indexOf(its));
        }
        states.put(picks, state);
        repeats = 0;
      }
      if (met.size() > Math.max(most, CLOSE_LOOK)
          || !budget.proceed()
          || rules.status(state).turn().orElse(0) != player
          || (repeats == 0 && rules.moves(state).isEmpty())) {
        return null;
      }
      for (int viewer = 1; viewer <= players; viewer++) {
        state = rules.sample(rules.view(state, viewer), viewer, dice);
      }
    }
    double pairings = views.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
    boolean areFree = pairings == met.size() && pairings == states.size();
    return areFree && views.get(player - 1).contains(view) ? new Secrets<>(views, states) : null;
  }

  private boolean spend(int moves) {
    movesLeft -= moves;
    return budget.spend(moves);
  }
}
