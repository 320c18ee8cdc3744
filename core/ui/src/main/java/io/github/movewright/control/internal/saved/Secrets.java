package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Step;
import java.util.List;

/**
 * What must not be given away in a game with hidden parts, dice or a seed. No test of the rules can
 * show that they will never use their seed again, so a seed is not shown unless the game's author
 * has called it open or a player has chosen it. A link needs the seed, as a saved file does, and so
 * is refused only in a game that is known to have cards or dice.
 */
public final class Secrets {
  /** What a player is told in place of a fault whose words may name a whole state. */
  public static final String THREW = "the game's code threw; see the log";

  private static final int GUESSES = 32;
  private static final int SHORT_SEEDS = 100_000;
  private static final long FIRST_LONG_SEED = 1L << 62;

  private Secrets() {}

  /** Returns a seed to type, if it is open, or else one of too many to search through. */
  public static long freshSeed(Playable game, long randomBits) {
    return game.hasOpenSeed()
        ? Math.floorMod(randomBits, SHORT_SEEDS)
        : FIRST_LONG_SEED + Math.floorMod(randomBits, FIRST_LONG_SEED);
  }

  /** Returns whether the game's seed or whole state may tell a player more than they know. */
  public static boolean mayExist(Play<?, ?> play) {
    return hasCardsOrDice(play) || hasSecretSeed(play);
  }

  /** Returns whether the game hides something, or its rules can be seen to roll. */
  public static boolean hasCardsOrDice(Play<?, ?> play) {
    return play.match().game() instanceof HiddenGame || play.presentation().rolls();
  }

  /** Does as {@link #hasCardsOrDice}, but also plays the match again to look for a late roll. */
  public static boolean areKnown(Play<?, ?> play) {
    return hasCardsOrDice(play) || (!Plays.isRealTime(play) && hasRolled(play));
  }

  /** Returns whether the seed may tell a player what is coming, as it does against a clock too. */
  public static boolean hideSeed(Play<?, ?> play) {
    return (mayExist(play) || Plays.isRealTime(play)) && !play.match().status().isOver();
  }

  /**
   * Returns whether a player would know the cards or the rolls on playing this game again. An open
   * game against the clock does not count, since it is there to be practised.
   */
  public static boolean spoilARestart(Play<?, ?> play) {
    return Plays.isRealTime(play) ? play.match().game() instanceof HiddenGame : areKnown(play);
  }

  /**
   * Returns whether moves, played from the match's present state, show something new to a person at
   * the screen. That is so if they roll dice, if they end a game of cards or dice and so show its
   * seed, or if a state which the person cannot tell from the true one leads to another view.
   */
  public static <S, M> boolean areShownBy(Play<S, M> play, List<M> moves) {
    Game<S, M> game = play.match().game();
    List<Integer> people = play.presentation().people();
    if (Plays.isRealTime(play)) {
      // What the ticks between the moves have shown is not told apart.
      return game instanceof HiddenGame && !moves.isEmpty();
    }
    // Rolls that no seed can change are part of a puzzle, and Restart shows them again anyway.
    boolean isFixed = play.presentation().players() == 1 && !Presets.hasSeed(play.playable());
    if (people.isEmpty() || (isFixed && !(game instanceof HiddenGame))) {
      return false;
    }
    GuardedGame<S, M> rules = Plays.rules(play);
    S state = play.match().state();
    for (M move : moves) {
      for (int person : people) {
        if (game instanceof HiddenGame<S, M> hidden && surprises(hidden, state, move, person)) {
          return true;
        }
      }
      S next = rules.play(state, move).orElseThrow();
      if (rules.rolls(state, move) || (rules.status(next).isOver() && spoilARestart(play))) {
        return true;
      }
      state = next;
    }
    return false;
  }

  private static boolean hasSecretSeed(Play<?, ?> play) {
    Playable game = play.playable();
    if (!Presets.hasSeed(game)) {
      // The saved form holds the game's own settings. A daily seed follows from the date.
      return !game.isDaily() && Plays.identity(play).has(Presets.SEED);
    }
    // A fresh secret seed is always this long, so a shorter one was typed or came in a link.
    String seed = play.settings().asMap().getOrDefault(Presets.SEED, "");
    return !game.hasOpenSeed() && seed.length() >= Long.toString(FIRST_LONG_SEED).length();
  }

  private static <S, M> boolean hasRolled(Play<S, M> play) {
    GuardedGame<S, M> rules = Plays.rules(play);
    S state = rules.start();
    for (M move : play.match().history().values()) {
      if (rules.rolls(state, move)) {
        return true;
      }
      state = rules.play(state, move).orElseThrow();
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
