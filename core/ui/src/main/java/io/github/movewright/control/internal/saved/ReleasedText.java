package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import java.util.HashMap;
import java.util.Map;

/** Reads the one match that a page of release 1.1 kept, in a form that nothing writes today. */
public final class ReleasedText {
  private ReleasedText() {}

  /** Returns the match, or throws if the text is damaged or of none of these games. */
  public static Play<?, ?> read(String stored, GameFinder games) {
    TextFields text = TextFields.parse(stored.stripLeading());
    Playable game = games.named(text.next());
    Settings chosen = text.nextSettings();
    Play<?, ?> play =
        GameFinder.again(game, chosen, text.nextSettings())
            .orElseThrow(() -> new IllegalArgumentException("its settings make another game"));
    // A hash of the first screen is passed over, since looks change from release to release.
    text.next();
    readMoves(play, text);
    Match<?, ?> match = play.match();
    Tags.SOLUTION.set(match, text.nextFlag() ? match.position() : "");
    // Whether it had been opened from a file, and whether it had been saved to one.
    text.next();
    text.next();
    Map<String, Integer> choices = new HashMap<>();
    for (int left = text.nextInt(); left > 0; left--) {
      choices.put(text.next(), text.nextInt());
    }
    new Choices(match).set("", choices);
    return play;
  }

  private static <S, M> void readMoves(Play<S, M> play, TextFields text) {
    Match<S, M> match = play.match();
    for (int left = text.nextInt(); left > 0; left--) {
      match.advance(text.nextLong() - match.time());
      String move = text.next();
      match
          .play(
              Plays.notation(play)
                  .map(notated -> notated.parse(move))
                  .orElseGet(() -> match.game().moves(match.state()).get(Integer.parseInt(move))))
          .orElseThrow();
    }
    match.advance(text.nextLong() - match.time());
    int position = text.nextInt();
    match.seekTime(text.nextLong());
    while (match.position() > position) {
      match.undo();
    }
  }
}
