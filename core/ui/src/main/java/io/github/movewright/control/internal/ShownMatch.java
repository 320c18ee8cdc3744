package io.github.movewright.control.internal;

import io.github.movewright.control.Playable;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchTrack;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.SvgPainter;
import java.time.Duration;
import java.util.Optional;

/**
 * A match with the looks and controls of its game, and the choice that led to it.
 *
 * @param settings what was chosen, including what saved games leave out, such as who plays
 */
public record ShownMatch<S, M>(
    Playable playable, Settings settings, Presentation<S, M> presentation, Match<S, M> match) {
  /** Makes a game, and returns it at its start. */
  public static ShownMatch<?, ?> of(Playable playable, Settings settings) {
    return of(playable, settings, playable.create(settings));
  }

  static <S, M> ShownMatch<S, M> of(
      Playable playable, Settings settings, Presentation<S, M> presentation) {
    return new ShownMatch<>(playable, settings, presentation, Match.of(presentation.game()));
  }

  /** Returns the screen where the match stands, as a replay shows it in text. */
  public Screen lastScreen() {
    MatchTrack<S, M, Scene<S>> track = presentation.track(match.history());
    track.seek(match.position(), match.time());
    return presentation.screen(
        track
            .value()
            .withReplay(true)
            .withTextOnly(true)
            .withTime(Duration.ofSeconds(match.endTime() / match.ticksPerSecond())));
  }

  /** Returns the record as an animated SVG document. */
  public String animation() {
    return SvgPainter.animate(match, presentation);
  }

  /** Returns the looks' own name for the game, or else the name under which it is offered. */
  String title() {
    String unnamed =
        notation().map(NotatedGame::id).orElse(match.game().getClass().getSimpleName());
    return presentation.title().equals(unnamed) ? playable.title() : presentation.title();
  }

  GuardedGame<S, M> rules() {
    return new GuardedGame<>(presentation.game());
  }

  Optional<NotatedGame<S, M>> notation() {
    return presentation.game() instanceof NotatedGame<S, M> notated
        ? Optional.of(notated)
        : Optional.empty();
  }

  /** Returns the settings from which a saved game would be made again. */
  Settings savedSettings() {
    return identity().withoutIdentity();
  }

  /**
   * Returns all that tells this game from others with its id, which is nothing without notation.
   */
  Settings identity() {
    return notation().map(NotatedGame::settings).orElse(Settings.empty());
  }

  boolean isRealTime() {
    return presentation.game() instanceof RealTimeGame;
  }

  /** Returns another match of the same game, with only the first so many moves. */
  ShownMatch<S, M> forkAt(int position) {
    ShownMatch<S, M> fork = of(playable, settings, presentation);
    for (ReplayList.Entry<M> move : match.history().first(position)) {
      fork.match.advance(move.time() - fork.match.time());
      fork.match.play(move.value()).orElseThrow();
    }
    return fork;
  }

  /** Goes to a place in the record, which may lie among moves with one stamp. */
  void seek(int position, long time) {
    match.seekTime(time);
    while (match.position() > position) {
      match.undo();
    }
  }

  /** Returns a legal move in its notation, or else as its place among the legal moves. */
  String format(S state, M move) {
    return notation()
        .map(notated -> notated.format(move))
        .orElseGet(() -> Integer.toString(rules().moves(state).indexOf(move)));
  }

  M parse(S state, String text) {
    return notation()
        .map(notated -> notated.parse(text))
        .orElseGet(() -> rules().moves(state).get(Integer.parseInt(text)));
  }
}
