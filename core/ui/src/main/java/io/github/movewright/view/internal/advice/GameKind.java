package io.github.movewright.view.internal.advice;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.Status;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which engines can play a game. */
enum GameKind {
  /** One player looks for a solution, and knows all: the solver's case. */
  PUZZLE,
  /** Alpha-beta takes it: two rivals, or one player with dice or a score. */
  MINIMAX,
  /** Only Monte Carlo takes it: something is hidden, or the players are many or can both gain. */
  OTHER;

  private static final int TRIAL_PLAYS = 4;
  private static final int TRIAL_MOVES = 200;
  private static final double ROUNDING = 1e-9;

  static <S, M> GameKind of(Game<S, M> game, S state) {
    TurnBasedRules<S, M> rules = new TurnBasedRules<>(game);
    if (rules.isHidden()) {
      return OTHER;
    }
    if (rules.isScored()) {
      return rules.players() == 1 || (rules.players() == 2 && sumSeemsConstant(rules, state))
          ? MINIMAX
          : OTHER;
    }
    // Other games do not state their players, but random plays show them. Late in a game they may
    // not show all, and a draw may be a puzzle's dead end or follow the last move of a rival.
    Set<Status> met = statusesInTrials(rules, state);
    if (!Set.of(Status.playing(), Status.solved(), Status.lost()).containsAll(met)) {
      met.addAll(statusesInTrials(rules, new GuardedGame<>(game).start()));
    }
    int highestWinner = met.stream().mapToInt(end -> end.winner().orElse(0)).max().orElse(0);
    boolean endsAlone = met.contains(Status.solved()) || met.contains(Status.lost());
    if (rules.players() == 1 && highestWinner == 0) {
      return rules.hasChance() ? MINIMAX : PUZZLE;
    }
    return endsAlone || Math.max(rules.players(), highestWinner) > 2 ? OTHER : MINIMAX;
  }

  private static <S> boolean sumSeemsConstant(TurnBasedRules<S, ?> rules, S from) {
    List<Double> sums = new ArrayList<>();
    double largest = 0;
    for (S state : statesInTrials(rules, from)) {
      if (rules.status(state).isOver()) {
        List<Double> scores = rules.scores(state);
        sums.add(scores.get(0) + scores.get(1));
        largest = Math.max(largest, Math.abs(scores.get(0)) + Math.abs(scores.get(1)));
      }
    }
    return sums.isEmpty() || Collections.max(sums) - Collections.min(sums) <= ROUNDING * largest;
  }

  private static <S> Set<Status> statusesInTrials(TurnBasedRules<S, ?> rules, S from) {
    Set<Status> met = new HashSet<>();
    statesInTrials(rules, from).forEach(state -> met.add(rules.status(state)));
    return met;
  }

  private static <S, M> List<S> statesInTrials(TurnBasedRules<S, M> rules, S from) {
    List<S> met = new ArrayList<>();
    Dice dice = Chance.seeded(0).dice();
    for (int play = 0; play < TRIAL_PLAYS; play++) {
      S state = rules.withChance(from, Chance.seeded(play));
      for (int step = 0; step < TRIAL_MOVES; step++) {
        met.add(state);
        List<M> moves = rules.moves(state);
        if (moves.isEmpty() || Thread.currentThread().isInterrupted()) {
          break;
        }
        state = rules.play(state, dice.pick(moves));
      }
    }
    return met;
  }
}
