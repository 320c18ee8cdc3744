package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.match.MatchLoading;
import io.github.movewright.match.MatchReader;
import io.github.movewright.match.MatchTrack;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.search.Limits;
import io.github.movewright.view.Scene;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A saved form on its way to being a {@link Play}, a slice of time after another. */
public final class Opening<S, M> {
  private final Play<S, M> start;
  private final MatchLoading<S, M> loading;

  @SuppressWarnings("unchecked") // the match is loaded against this presentation's own game
  private Opening(Play<S, M> start, MatchLoading<?, ?> loading) {
    this.start = start;
    this.loading = (MatchLoading<S, M>) loading;
  }

  /**
   * Reads the header and makes the game.
   *
   * @param open the game in play, if there is one
   * @param reader changes a reader that has no limits
   */
  public static Opening<?, ?> of(
      GameFinder games,
      String text,
      Optional<Play<?, ?>> open,
      UnaryOperator<MatchReader<?, ?>> reader)
      throws FileFormatException {
    List<Play<?, ?>> found = new ArrayList<>();
    MatchReader<?, ?> plain =
        MatchReader.choosing(
            header -> {
              found.add(games.find(header, text, open));
              return found.get(0).presentation().game();
            });
    MatchLoading<?, ?> loading = reader.apply(plain.within(Limits.none())).begin(text);
    return new Opening<>(found.get(0), loading);
  }

  /** Loads a text at once. */
  public static Play<?, ?> read(
      GameFinder games, String text, UnaryOperator<MatchReader<?, ?>> reader)
      throws FileFormatException {
    return of(games, text, Optional.empty(), reader).finish();
  }

  /** Returns the scenes, which are gathered as the moves are loaded. Ask before the first move. */
  public MatchTrack<S, M, Scene<S>> track() {
    MatchTrack<S, M, Scene<S>> track = start.presentation().track(ReplayList.empty());
    loading.onStep(track::follow);
    return track;
  }

  /** Loads the rest, however long that takes. */
  public Play<S, M> finish() throws FileFormatException {
    Optional<Play<S, M>> play = Optional.empty();
    while (play.isEmpty()) {
      play = proceed(Duration.ofMinutes(1));
    }
    return play.get();
  }

  /** Plays on for about so long, and returns the match once it is whole. */
  public Optional<Play<S, M>> proceed(Duration slice) throws FileFormatException {
    Optional<Play<S, M>> play =
        loading
            .proceed(slice)
            .map(
                match ->
                    new Play<>(start.playable(), start.settings(), start.presentation(), match));
    play.ifPresent(Plays::label);
    return play;
  }

  /** Returns how much is done, from 0 to 1. */
  public double fraction() {
    return loading.fraction();
  }
}
