package io.github.movewright.view;

import io.github.movewright.game.RealTimeGame;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchTrack;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.view.internal.svg.SvgAnimation;
import java.time.Duration;
import java.util.function.LongFunction;

/**
 * Draws a screen as an SVG picture, or a whole match as an animated one. Both look as the window
 * does, and hold no script.
 *
 * <pre>{@code
 * Files.writeString(Path.of("game.svg"), SvgPainter.animate(match, presentation));
 * }</pre>
 */
public final class SvgPainter {
  private static final int MOST_FRAMES = 600;
  private static final int MOST_TILES = 4_000_000;
  private static final int MOST_CHARACTERS = 2_000_000;
  private static final double MOST_SECONDS = 60;
  private static final double SECONDS_A_MOVE = 0.6;

  private SvgPainter() {}

  /** Returns the SVG document of one screen. */
  public static String paint(Screen screen) {
    SvgAnimation animation = new SvgAnimation("", screen);
    animation.add(screen, 0, false);
    return animation.document(0);
  }

  /**
   * Returns an SVG document that plays a match's whole record in a loop, and shows its last screen
   * where nothing is animated. A real-time game keeps its pace, and a turn-based one takes 0.6
   * seconds a move, or as long as its parts need to glide. A long match is sped up to a minute, and
   * frames are left out to keep within 600 of them and two million characters, though one is always
   * kept. A hidden game is shown as its first {@linkplain Scene#viewer viewer} sees it. The match
   * is not changed.
   */
  public static <S, M> String animate(Match<S, M> match, Presentation<S, M> presentation) {
    ReplayList<M> moves = match.history();
    boolean realTime = match.game() instanceof RealTimeGame;
    long end = Math.max(match.endTime(), moves.lastTime());
    long steps = realTime ? end + 1 : moves.size();
    double seconds = realTime ? (double) steps / match.ticksPerSecond() : steps * SECONDS_A_MOVE;
    MatchTrack<S, M, Scene<S>> track = presentation.track(moves);
    LongFunction<Screen> screenAt =
        step -> {
          long time = Math.max(step - 1, 0);
          long ticks = realTime || step == 0 ? time : moves.get((int) time).time();
          track.seek(realTime && step > 0 ? moves.countThrough(time) : (int) step, ticks);
          Duration elapsed = Duration.ofMillis(ticks * 1000 / match.ticksPerSecond());
          return presentation.screen(track.value().withReplay(true).withTime(elapsed));
        };

    Screen first = screenAt.apply(0);
    long tiles =
        first.panels().stream()
            .mapToLong(one -> (long) one.tiles().width() * one.tiles().height())
            .sum();
    long frames = Math.min(steps + 1, Math.max(2, Math.min(MOST_FRAMES, MOST_TILES / tiles)));
    while (true) {
      SvgAnimation animation = new SvgAnimation(presentation.title(), first);
      for (long frame = 1; frame <= frames; frame++) {
        Screen screen =
            screenAt.apply(frame == frames ? steps : (frame - 1) * steps / (frames - 1));
        animation.add(screen, seconds / Math.max(frames - 1, 1), !realTime);
      }
      String document = animation.document(MOST_SECONDS);
      if (document.length() <= MOST_CHARACTERS || frames == 1) {
        return document;
      }
      frames = Math.max(1, frames * (MOST_CHARACTERS * 3L / 4) / document.length());
    }
  }
}
