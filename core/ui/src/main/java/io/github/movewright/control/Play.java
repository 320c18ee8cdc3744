package io.github.movewright.control;

import io.github.movewright.control.internal.GameFinder;
import io.github.movewright.control.internal.ShownMatch;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** A match with the looks and controls of its game, and the choice that led to it. */
public record Play<S, M>(
    Playable playable, Settings settings, Presentation<S, M> presentation, Match<S, M> match) {
  /** Makes a game, and returns it at its start. */
  public static Play<?, ?> of(Playable playable, Settings settings) {
    return of(ShownMatch.of(playable, settings));
  }

  static <S, M> Play<S, M> of(ShownMatch<S, M> shown) {
    return new Play<>(shown.playable(), shown.settings(), shown.presentation(), shown.match());
  }

  /** Loads a saved game of one of some games, with a reader that may be given limits. */
  public static Play<?, ?> read(
      List<Playable> games, String text, UnaryOperator<MatchReader<?, ?>> reader)
      throws IOException {
    return of(new GameFinder(games).read("the game", each -> reader.apply(each).parse(text)));
  }

  /** Returns a name that tells this match from all others. */
  public String id() {
    return Integer.toHexString(System.identityHashCode(match));
  }

  /** Returns the screen where the match stands, in tiles and with no cursor. */
  public Screen screen() {
    return shown().lastScreen();
  }

  /** Returns the saved form. */
  public String toText() {
    return match.toText();
  }

  ShownMatch<S, M> shown() {
    return new ShownMatch<>(playable, settings, presentation, match);
  }
}
