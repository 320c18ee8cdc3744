package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchLoading;
import io.github.movewright.match.MatchReader;
import io.github.movewright.search.Limits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A saved form on its way to being a {@link Play}, a slice of time after another. */
public final class Opening {
  private final List<Play<?, ?>> found = new ArrayList<>();
  private final MatchLoading<?, ?> loading;

  /**
   * Reads the header and makes the game.
   *
   * @param open the game in play, if there is one
   * @param reader changes a reader that has no limits
   */
  public Opening(
      GameFinder games,
      String text,
      Optional<Play<?, ?>> open,
      UnaryOperator<MatchReader<?, ?>> reader)
      throws FileFormatException {
    MatchReader<?, ?> plain =
        MatchReader.choosing(
            header -> {
              found.add(games.find(header, text, open));
              return found.get(0).presentation().game();
            });
    loading = reader.apply(plain.within(Limits.none())).begin(text);
  }

  /** Loads a text at once. */
  public static Play<?, ?> read(
      GameFinder games, String text, UnaryOperator<MatchReader<?, ?>> reader)
      throws FileFormatException {
    Opening opening = new Opening(games, text, Optional.empty(), reader);
    Optional<Play<?, ?>> play = Optional.empty();
    while (play.isEmpty()) {
      play = opening.proceed(Duration.ofMinutes(1));
    }
    return play.get();
  }

  /** Plays on for about so long, and returns the match once it is whole. */
  public Optional<Play<?, ?>> proceed(Duration slice) throws FileFormatException {
    return loading.proceed(slice).map(match -> paired(found.get(0), match));
  }

  /** Returns how much is done, from 0 to 1. */
  public double fraction() {
    return loading.fraction();
  }

  @SuppressWarnings("unchecked") // the match was loaded against this presentation's own game
  private static <S, M> Play<S, M> paired(Play<S, M> game, Match<?, ?> match) {
    Play<S, M> play =
        new Play<>(game.playable(), game.settings(), game.presentation(), (Match<S, M>) match);
    Plays.label(play);
    return play;
  }
}
