package io.github.movewright.control;

import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.control.internal.play.Stage;
import io.github.movewright.control.internal.saved.GameFinder;
import io.github.movewright.control.internal.saved.LevelKeys;
import io.github.movewright.control.internal.saved.Opening;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.control.internal.saved.Tags;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.match.MatchTrack;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A match with the looks and controls of its game, and the choice that led to it. Its {@link
 * #toText text} is the one saved form, for files, storage, links and workers.
 *
 * @param playable the kind of game
 * @param settings what was chosen, including what the rules know nothing of, such as who plays
 * @param presentation the game with its looks and controls
 * @param match the state, the status, the moves, the notes and the time
 * @param <S> a state
 * @param <M> a move
 */
public record Play<S, M>(
    Playable playable, Settings settings, Presentation<S, M> presentation, Match<S, M> match) {

  /**
   * Makes a game, and returns it at its start.
   *
   * @throws IllegalArgumentException if the settings make no game
   */
  public static Play<?, ?> of(Playable playable, Settings settings) {
    return Plays.begin(playable, settings, playable.create(settings));
  }

  /**
   * Makes a game as {@link #of} does, with a seed taken from 64 random bits unless the settings
   * have one. Only an {@linkplain Playable#withOpenSeed open seed} is short enough to type.
   */
  public static Play<?, ?> seeded(Playable playable, Settings settings, long randomBits) {
    boolean lacksSeed = Presets.hasSeed(playable) && !settings.has(Presets.SEED);
    return of(
        playable,
        lacksSeed
            ? settings.with(Presets.SEED, Secrets.freshSeed(playable, randomBits))
            : settings);
  }

  /**
   * Loads a saved match of one of some games, or of a level of theirs.
   *
   * @param reader may give limits to a reader that has none, or make it recover
   */
  public static Play<?, ?> read(
      List<Playable> games, String text, UnaryOperator<MatchReader<?, ?>> reader)
      throws FileFormatException {
    return Opening.read(new GameFinder(games, new LevelKeys()::of), text, reader);
  }

  /** Returns the {@link #screen} of what {@link #read} would, and plays the match only once. */
  public static Screen readScreen(
      List<Playable> games, String text, UnaryOperator<MatchReader<?, ?>> reader)
      throws FileFormatException {
    GameFinder finder = new GameFinder(games, new LevelKeys()::of);
    return screenOf(Opening.of(finder, text, Optional.empty(), reader));
  }

  private static <S, M> Screen screenOf(Opening<S, M> opening) throws FileFormatException {
    MatchTrack<S, M, Scene<S>> track = opening.track();
    return Stage.caughtUp(opening.finish(), track).still();
  }

  /** Returns whether the match holds a solution that the player was shown. */
  public boolean wasSolutionShown() {
    return Tags.SOLUTION.numberOf(match).isPresent();
  }

  /** Returns the screen where the match stands, as a replay shows it in text. */
  public Screen screen() {
    return Stage.caughtUp(this).still();
  }

  /** Returns the saved form. It holds the seed and so every secret. */
  public String toText() {
    return match.toText();
  }
}
