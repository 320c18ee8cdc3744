package io.github.movewright.control.internal;

import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.river.Banks;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.Mooring;
import java.util.List;

/** What is particular to a game for one player that has a solution, and so a par. */
final class Puzzles {
  private Puzzles() {}

  /** Returns whether one player can plan a game to its end: nothing in it is rolled or hidden. */
  static boolean isPuzzle(ShownMatch<?, ?> shown) {
    Game<?, ?> game = shown.match().game();
    boolean uncertain = game instanceof ChanceGame || game instanceof HiddenGame;
    return !(uncertain || game instanceof ScoredGame || shown.isRealTime())
        && shown.presentation().players() == 1;
  }

  /** Returns what the moves played so far add up to. */
  static <S, M> long score(ShownMatch<S, M> shown) {
    return score(shown, shown.match().history().first(shown.match().position()).values());
  }

  /** Returns what moves from the start add up to, in the {@link #unit}. */
  static <S, M> long score(ShownMatch<S, M> shown, List<M> moves) {
    Game<S, M> game = shown.match().game();
    if (shown.isRealTime() || !(game instanceof CostedGame || game instanceof HandPlay)) {
      return moves.size();
    }
    long score = 0;
    S state = shown.rules().start();
    for (M move : moves) {
      score +=
          game instanceof CostedGame<S, M> costed
              ? costed.cost(state, move)
              : crossingCost((HandPlay<?>) game, state, move);
      state = shown.rules().play(state, move).orElseThrow();
    }
    return score;
  }

  static String unit(Game<?, ?> game) {
    if (game instanceof HandPlay<?> byHand) {
      return byHand.river() instanceof CostedGame ? "cost" : "crossings";
    }
    return game instanceof CostedGame ? "cost" : "moves";
  }

  @SuppressWarnings(
      "unchecked") // the state and the move are this game's, and the costs its river's
  private static <T> long crossingCost(HandPlay<T> game, Object state, Object move) {
    if (!(move instanceof BoatMove.CastOff<?> castOff)) {
      return 0;
    }
    if (!(game.river() instanceof CostedGame)) {
      return 1;
    }
    Mooring<T> mooring = (Mooring<T>) state;
    Crossing<T> crossing = Crossing.of(mooring.aboard());
    return ((CostedGame<Banks<T>, Crossing<T>>) game.river())
        .cost(mooring.banks(), castOff.destination().map(crossing::to).orElse(crossing));
  }
}
