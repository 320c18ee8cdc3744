package io.github.movewright.web.internal.page;

import io.github.movewright.view.Screen;
import io.github.movewright.view.TextPainter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a screen reader the status after each move, and keeps the whole screen for it as text. */
final class Narrator {
  private static final int MILLIS_BETWEEN_TEXTS = 500;
  private static final TextPainter AS_TEXT = TextPainter.plain().withSize(120, 60);

  private @Nullable Screen written;
  private long writtenAt;
  private long toldChanges;

  /**
   * Follows the screen, at a pace that a game against the clock can afford.
   *
   * @param changes goes up with each move; a clock in the status alone is not worth saying
   * @param atOnce whether what was written before may no longer be known
   */
  void follow(Screen screen, long changes, boolean atOnce, long now) {
    if (atOnce || (now - writtenAt >= MILLIS_BETWEEN_TEXTS && !screen.equals(written))) {
      written = screen;
      writtenAt = now;
      Dom.byId("board-text").setTextContent(AS_TEXT.paint(screen));
      if (atOnce || changes != toldChanges) {
        toldChanges = changes;
        List<String> spoken = new ArrayList<>();
        screen.scores().forEach((name, value) -> spoken.add(name + ": " + value));
        spoken.addAll(screen.status());
        Dom.write(Dom.byId("spoken-status"), String.join(". ", spoken));
      }
    }
  }
}
