package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.search.Budget;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells what a rival has chosen from what chance has dealt. A view does not say where its blanks
 * came from, so this plays trial games from the start, as the player saw it. The blanks are a
 * choice if in those games every secret comes from a move of the one rival, who sees everything,
 * and none from a deal or a roll.
 */
final class SecretChoice<S, M> {
  /** A search could not learn the odds of more states than this. */
  private static final int MOST_STATES = 50;

  // How many samples in a row must show nothing new.
  private static final int GLANCE = 8;
  private static final int CLOSE_LOOK = 64;
  private static final int CENSUS = 512;

  private static final int MOST_TRIAL_MOVES = 2_000;
  private static final int STATES_FOR_EACH_TRIAL_MOVE = 8;

  private final TurnBasedRules<S, M> rules;
  private final Budget budget;
  private final int player;

  // Dice of its own give every seed the same verdict, and leave the search's draws as they are.
  private final Dice dice = Chance.seeded(0).dice();
  private final StandInDice rolls = new StandInDice(dice.bits());
  private long movesLeft;
  private boolean metChoice;

  SecretChoice(TurnBasedRules<S, M> rules, Budget budget, int player) {
    this.rules = rules.copier().get();
    this.budget = budget;
    this.player = player;
    movesLeft = Math.min(budget.statesLeft() / STATES_FOR_EACH_TRIAL_MOVE, MOST_TRIAL_MOVES);
  }

  int rival() {
    return 3 - player;
  }

  /** Returns the states with this view among which the rival chose, or none if that is not so. */
  List<S> statesBehind(S view) {
    S realStart = rules.start();
    if (player > 2 || rules.status(realStart).isOver()) {
      return List.of();
    }
    // The real start holds the real deal.
    S start = rules.sample(rules.view(realStart, player), player, dice);
    if (!isKnown(start, player) || isKnown(rules.sample(view, player, dice), player)) {
      return List.of();
    }
    boolean areFew = !statesOf(view, GLANCE).isEmpty();
    return areFew && hidesOnlyChoices(start) ? statesOf(view, CENSUS) : List.of();
  }

  private boolean hidesOnlyChoices(S start) {
    boolean sawAnEnd = false;
    while (movesLeft > 0) {
      if (!passesTrial(start)) {
        return false;
      }
      sawAnEnd |= movesLeft > 0;
    }
    return sawAnEnd && metChoice;
  }

  /** Plays one game at random, and returns false at a secret that is not the rival's choice. */
  private boolean passesTrial(S start) {
    S state = start;
    boolean wasKnown = true;
    for (List<M> moves = rules.moves(state); movesLeft > 0; moves = rules.moves(state)) {
      if (moves.isEmpty()) {
        movesLeft--;
        return true;
      }
      if (!spend(1)) {
        return false;
      }
      long taken = rules.diceTaken();
      Reached<S> next = rules.play(state, dice.pick(moves), rolls);
      boolean rolled = rules.diceTaken() != taken;
      if (rules.highestPlayer() > 2 || next.status().isOver()) {
        return rules.highestPlayer() <= 2;
      }
      boolean known = isKnown(next.state(), player);
      if (!known && (rolled || !isKnown(next.state(), rival()))) {
        return false;
      }
      if (!known && wasKnown && !wasChosen(state, moves, next.state())) {
        return false;
      }
      metChoice |= !known;
      wasKnown = known;
      state = next.state();
    }
    return true;
  }

  /** Returns whether the rival's moves lead to all that the player takes to be possible next. */
  private boolean wasChosen(S state, List<M> moves, S next) {
    if (rules.status(state).turn().orElse(0) != rival() || !spend(moves.size())) {
      return false;
    }
    List<S> open = new ArrayList<>();
    for (M move : moves) {
      open.add(rules.withoutChance(rules.play(state, move, rolls).state()));
    }
    S view = rules.view(next, player);
    for (int drawn = 0; drawn < GLANCE; drawn++) {
      if (!open.contains(rules.sample(view, player, dice))) {
        return false;
      }
    }
    return true;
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

  /** Returns the states that have this view, or none if there are too many. */
  private List<S> statesOf(S view, int patience) {
    List<S> states = new ArrayList<>();
    for (int repeats = 0; repeats < patience && states.size() <= MOST_STATES; repeats++) {
      S state = rules.sample(view, player, dice);
      if (!states.contains(state)) {
        states.add(state);
        repeats = 0;
      }
    }
    return states.size() <= MOST_STATES ? states : List.of();
  }

  private boolean spend(int moves) {
    movesLeft -= moves;
    return budget.spend(moves);
  }
}
