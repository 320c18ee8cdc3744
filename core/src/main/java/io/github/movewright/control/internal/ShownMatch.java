package io.github.movewright.control.internal;

import io.github.movewright.match.Match;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.SvgPainter;
import io.github.movewright.view.internal.SceneTrack;

/** A match with the looks and controls of its game. */
public record ShownMatch<S, M>(Presentation<S, M> presentation, Match<S, M> match) {
  /** Returns a game at its start. */
  public static <S, M> ShownMatch<S, M> of(Presentation<S, M> presentation) {
    return new ShownMatch<>(presentation, Match.of(presentation.game()));
  }

  /** Returns the screen at the end of the record, as a replay shows it. */
  public Screen lastScreen() {
    SceneTrack<S, M> track = new SceneTrack<>(presentation, match.history());
    track.seek(match.history().size(), match.endTime());
    return presentation.screen(track.scene().withReplay(true));
  }

  /** Returns the record as an animated SVG document. */
  public String animation() {
    return SvgPainter.animate(match, presentation);
  }
}
