package io.github.movewright.control.internal;

import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Measure;
import io.github.movewright.game.ScoredGame;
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

  /** Returns what moves from the start add up to, in the game's {@link Measure}. */
  static <S, M> long score(ShownMatch<S, M> shown, List<M> moves) {
    Measure<S, M> measure = shown.rules().measure();
    // Without their ticks, a real-time game's moves cannot be played again.
    if (shown.isRealTime() || measure.equals(Measure.moves())) {
      return moves.size();
    }
    long score = 0;
    S state = shown.rules().start();
    for (M move : moves) {
      score += measure.amount().applyAsLong(state, move);
      state = shown.rules().play(state, move).orElseThrow();
    }
    return score;
  }
}
