package io.github.movewright.view.internal.advice;

import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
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

  private static final double ROUNDING = 1e-9;
  private static final Set<Status> ALONE =
      Set.of(Status.playing(), Status.solved(), Status.wonBy(1), Status.lost(), Status.drawn());
  private static final Set<Status> RIVALS =
      Set.of(Status.turnOf(1), Status.turnOf(2), Status.wonBy(1), Status.wonBy(2), Status.drawn());

  static <S, M> GameKind of(Game<S, M> game, S state) {
    if (game instanceof HiddenGame) {
      return OTHER;
    }
    GuardedGame<S, M> rules = new GuardedGame<>(game);
    int players = rules.players();
    if (players > 2) {
      return OTHER;
    }
    if (game instanceof ScoredGame<S, M> scored) {
      return players == 1 || seemOpposed(scored, state) ? MINIMAX : OTHER;
    }
    Set<Status> met = new HashSet<>();
    rules.playAtRandom(state, each -> met.add(rules.status(each)));
    if (players == 1 && ALONE.containsAll(met)) {
      return game instanceof ChanceGame ? MINIMAX : PUZZLE;
    }
    return RIVALS.containsAll(met) ? MINIMAX : OTHER;
  }

  // Where every end scores below zero, both players gain from an end, however it is shared out.
  private static <S, M> boolean seemOpposed(ScoredGame<S, M> game, S from) {
    GuardedGame<S, M> rules = new GuardedGame<>(game);
    List<Double> sums = new ArrayList<>();
    List<Double> sizes = new ArrayList<>();
    List<Double> highest = new ArrayList<>();
    rules.playAtRandom(
        from,
        state -> {
          if (rules.status(state).isOver()) {
            double first = RuleException.call("score", () -> state, () -> game.score(state, 1));
            double second = RuleException.call("score", () -> state, () -> game.score(state, 2));
            highest.add(Math.max(first, second));
            sums.add(first + second);
            sizes.add(Math.abs(first) + Math.abs(second));
          }
        });
    return sums.isEmpty()
        || (Collections.max(highest) >= 0
            && Collections.max(sums) - Collections.min(sums) <= ROUNDING * Collections.max(sizes));
  }
}
