package io.github.movewright.control.internal.think;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.GameDigests;
import io.github.movewright.control.internal.saved.GameFinder;
import io.github.movewright.control.internal.saved.Opening;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Settings;
import io.github.movewright.view.internal.TextHash;

/** A match on its way to or from a worker, which has its own copy of the games. */
final class SentPlay {
  private SentPlay() {}

  static void write(Play<?, ?> play, TextFields text) {
    text.add(play.toText()).add(exactCheck(play)).add(looseCheck(play));
  }

  static Play<?, ?> read(TextFields text, GameFinder games) {
    String saved = text.next();
    String exact = text.next();
    String loose = text.next();
    String cause = "the game came out as another game this time; take all chance from a seed";
    try {
      Play<?, ?> play = Opening.read(games, saved, reader -> reader);
      if (!exactCheck(play).equals(exact) && !looseCheck(play).equals(loose)) {
        throw new IllegalArgumentException(cause);
      }
      return play;
    } catch (FileFormatException fault) {
      throw new IllegalArgumentException(cause, fault);
    }
  }

  // Both sides run one program, so a game without settings can be told from another by its looks.
  private static String exactCheck(Play<?, ?> play) {
    Settings identity = Plays.identity(play);
    return TextHash.of(
        (identity.equals(Settings.empty()) ? GameDigests.startScreen(play) : identity).toString());
  }

  // The two sides may list one set in two orders, and then how the game plays must tell.
  private static String looseCheck(Play<?, ?> play) {
    return Plays.identity(play).equals(Settings.empty())
        ? GameDigests.ofStart(play) + GameDigests.ofFirstMoves(play)
        : exactCheck(play);
  }
}
