package io.github.movewright.control.internal.think;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.GameFinder;
import io.github.movewright.control.internal.saved.Opening;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Settings;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.internal.TextHash;

/** A match on its way to or from a worker, which has its own copy of the games. */
final class SentPlay {
  private SentPlay() {}

  static void write(Play<?, ?> play, TextFields text) {
    text.add(play.toText()).add(check(play));
  }

  static Play<?, ?> read(TextFields text, GameFinder games) {
    String saved = text.next();
    String check = text.next();
    String cause = "the game came out as another game this time; take all chance from a seed";
    try {
      Play<?, ?> play = Opening.read(games, saved, reader -> reader);
      if (!check(play).equals(check)) {
        throw new IllegalArgumentException(cause);
      }
      return play;
    } catch (FileFormatException fault) {
      throw new IllegalArgumentException(cause, fault);
    }
  }

  // Both sides run one program, so a game without settings can be told from another by its looks.
  private static <S, M> String check(Play<S, M> play) {
    Presentation<S, M> looks = play.presentation();
    Settings identity = Plays.identity(play);
    return TextHash.of(
        identity.equals(Settings.empty())
            ? looks.screen(looks.scene(looks.game().start()).withReplay(true)).toString()
            : identity.toString());
  }
}
