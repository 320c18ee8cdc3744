package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Measure;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What is particular to a game for one player that has a solution, and so a par. */
public final class Puzzles {
  private record Reached<S>(S state, long score) {}

  private Puzzles() {}

  /** Returns whether one player can plan a game to its end: nothing in it is rolled or hidden. */
  public static boolean isPuzzle(Play<?, ?> play) {
    Game<?, ?> game = play.match().game();
    boolean uncertain = game instanceof ChanceGame || game instanceof HiddenGame;
    return !(uncertain || game instanceof ScoredGame || Plays.isRealTime(play))
        && play.presentation().players() == 1;
  }

  /** Returns whether a match stands solved, or won by a person. */
  public static boolean isWon(Play<?, ?> play) {
    Status status = play.match().status();
    return status.isSolved()
        || status.winners().stream().anyMatch(play.presentation().people()::contains);
  }

  /**
   * Returns whether some solution has exactly this score, or nothing if a search that tries so many
   * moves cannot tell.
   */
  public static <S, M> Optional<Boolean> canBeWonWith(Play<S, M> level, long score, int moves) {
    if (!isPuzzle(level)) {
      return Optional.empty();
    }
    try {
      GuardedGame<S, M> rules = Plays.rules(level);
      Measure<S, M> measure = rules.measure();
      Set<Reached<S>> seen = new HashSet<>(List.of(new Reached<>(rules.start(), 0)));
      Deque<Reached<S>> waiting = new ArrayDeque<>(seen);
      for (int left = moves; left > 0 && !waiting.isEmpty(); ) {
        Reached<S> at = waiting.remove();
        if (at.score == score && rules.status(at.state).isWinFor(1)) {
          return Optional.of(true);
        }
        for (M move : rules.moves(at.state)) {
          long sum = at.score + measure.amount().applyAsLong(at.state, move);
          Reached<S> next = new Reached<>(rules.play(at.state, move).orElseThrow(), sum);
          if (sum <= score && seen.add(next)) {
            waiting.add(next);
          }
          left--;
        }
      }
      return waiting.isEmpty() ? Optional.of(false) : Optional.empty();
    } catch (RuntimeException faulty) {
      // A faulty rule is reported when play gets there.
      return Optional.empty();
    }
  }

  /** Returns what the moves played so far add up to. */
  public static <S, M> long score(Play<S, M> play) {
    return score(play, play.match().history().first(play.match().position()).values());
  }

  /** Returns what moves from the start add up to, in the game's {@link Measure}. */
  public static <S, M> long score(Play<S, M> play, List<M> moves) {
    Measure<S, M> measure = Plays.rules(play).measure();
    // Without their ticks, a real-time game's moves cannot be played again.
    if (Plays.isRealTime(play) || measure.equals(Measure.moves())) {
      return moves.size();
    }
    long score = 0;
    S state = Plays.rules(play).start();
    for (M move : moves) {
      score += measure.amount().applyAsLong(state, move);
      state = Plays.rules(play).play(state, move).orElseThrow();
    }
    return score;
  }
}
