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
import java.util.List;
import java.util.Optional;

/** A match on its way to or from a worker, which has its own copy of the games. */
final class SentPlay {
  private SentPlay() {}

  static void write(Play<?, ?> play, TextFields text) {
    text.add(play.toText()).add(check(play));
  }

  /** Returns this side's copy of the match, unless it differs from the one that was sent. */
  static Optional<Play<?, ?>> read(TextFields text, GameFinder games) {
    String saved = text.next();
    String check = text.next();
    try {
      Play<?, ?> play = Opening.read(games, saved, reader -> reader);
      return check(play).equals(check) ? Optional.of(play) : Optional.empty();
    } catch (FileFormatException | RuntimeException anotherGame) {
      return Optional.empty();
    }
  }

  // Both sides run one program, so texts and hashes can be compared. A false alarm, as from an
  // object that hashes by its address, costs only the worker's help.
  private static String check(Play<?, ?> play) {
    Settings identity = Plays.identity(play);
    if (!identity.equals(Settings.empty())) {
      return TextHash.of(identity.toString());
    }
    List<?> states = List.of(Plays.rules(play).start(), play.match().state());
    return TextHash.of(GameDigests.startScreen(play) + " " + states + states.hashCode())
        + GameDigests.ofFirstMoves(play);
  }
}
