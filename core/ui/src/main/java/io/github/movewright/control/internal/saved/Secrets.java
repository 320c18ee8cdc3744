package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Step;
import java.util.List;

/** What must not be given away in a game with hidden parts or dice. */
public final class Secrets {
  private static final int GUESSES = 32;

  private Secrets() {}

  /** Returns whether the game's seed or whole state would tell a player more than they know. */
  public static boolean exist(Play<?, ?> play) {
    return play.match().game() instanceof HiddenGame || play.presentation().rolls();
  }

  /** Returns whether a game has secrets and is not over. */
  public static boolean areKept(Play<?, ?> play) {
    return exist(play) && !play.match().status().isOver();
  }

  /**
   * Returns whether the seed would tell a player what is coming, as it does against a clock too.
   */
  public static boolean hideSeed(Play<?, ?> play) {
    return areKept(play) || (Plays.isRealTime(play) && !play.match().status().isOver());
  }

  /**
   * Returns whether moves, played from the match's present state, show something new to a person at
   * the screen. That is so if a state which they cannot tell from the true one leads to another
   * view.
   */
  public static <S, M> boolean areShownBy(Play<S, M> play, List<M> moves) {
    if (!(play.match().game() instanceof HiddenGame<S, M> hidden)) {
      return false;
    }
    if (Plays.isRealTime(play)) {
      // What the ticks between the moves have shown is not told apart.
      return !moves.isEmpty();
    }
    S state = play.match().state();
    for (M move : moves) {
      for (int person : play.presentation().people()) {
        if (surprises(hidden, state, move, person)) {
          return true;
        }
      }
      state = hidden.play(state, move).orElseThrow();
    }
    return false;
  }

  private static <S, M> boolean surprises(HiddenGame<S, M> game, S state, M move, int person) {
    List<?> seen = outcome(game, state, move, person);
    S view = game.view(state, person);
    Dice dice = Chance.seeded(0).dice();
    for (int left = GUESSES; left > 0; left--) {
      S guess = withChance(game, game.sample(view, person, dice), dice.bits());
      if (!outcome(game, guess, move, person).equals(seen)) {
        return true;
      }
    }
    return false;
  }

  private static <S, M> List<?> outcome(HiddenGame<S, M> game, S state, M move, int person) {
    return game.play(state, move) instanceof Step.Accepted<S> step
        ? List.of(game.view(withChance(game, step.state(), 0), person), game.status(step.state()))
        : List.of();
  }

  private static <S, M> S withChance(Game<S, M> game, S state, long seed) {
    return game instanceof ChanceGame<S, M> dicey
        ? dicey.withChance(state, Chance.seeded(seed))
        : state;
  }
}
