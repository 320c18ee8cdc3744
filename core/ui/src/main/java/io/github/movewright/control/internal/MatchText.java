package io.github.movewright.control.internal;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.replay.ReplayList;

/**
 * A match as text, for another copy of the same program: a worker, or the page after a reload.
 * Unlike a saved game it needs no notation, and says who plays.
 */
final class MatchText {
  private MatchText() {}

  static <S, M> void write(ShownMatch<S, M> shown, int position, long time, TextFields text) {
    Match<S, M> match = shown.match();
    text.add(shown.playable().id()).addSettings(shown.settings());
    writeGame(shown, text);
    text.add(match.history().size());
    Match<S, M> again = Match.of(match.game());
    for (ReplayList.Entry<M> move : match.history()) {
      // Only a move without notation needs the state that it was played in.
      boolean needsState = shown.notation().isEmpty();
      again.advance(needsState ? move.time() - again.time() : 0);
      text.add(move.time()).add(shown.format(again.state(), move.value()));
      if (needsState) {
        again.play(move.value()).orElseThrow();
      }
    }
    text.add(match.endTime()).add(position).add(time);
  }

  static ShownMatch<?, ?> read(TextFields text, GameFinder games) {
    Playable playable = games.named(text.next());
    ShownMatch<?, ?> shown = readGame(playable, text.nextSettings(), text, games);
    readMoves(shown, text);
    return shown;
  }

  /** Writes what a game came to: a generated start, from which making it again is quick. */
  static void writeGame(ShownMatch<?, ?> shown, TextFields text) {
    text.addSettings(shown.savedSettings()).add(check(shown));
  }

  static ShownMatch<?, ?> readGame(
      Playable playable, Settings chosen, TextFields text, GameFinder games) {
    Settings saved = text.nextSettings();
    int check = text.nextInt();
    return games
        .again(playable, chosen, saved)
        .filter(shown -> check(shown) == check)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    playable.title()
                        + " came out as another game this time; take all chance from a seed"));
  }

  private static <S, M> void readMoves(ShownMatch<S, M> shown, TextFields text) {
    Match<S, M> match = shown.match();
    for (int left = text.nextInt(); left > 0; left--) {
      match.advance(text.nextLong() - match.time());
      match.play(shown.parse(match.state(), text.next())).orElseThrow();
    }
    match.advance(text.nextLong() - match.time());
    shown.seek(text.nextInt(), text.nextLong());
  }

  // A game without settings can be told from another only by how it looks.
  private static int check(ShownMatch<?, ?> shown) {
    return shown.identity().equals(Settings.empty())
        ? Previews.start(shown.presentation()).toString().hashCode()
        : shown.identity().toString().hashCode();
  }
}
