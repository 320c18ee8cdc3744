package io.github.movewright.view.internal.paint;

import io.github.movewright.game.Printable;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Columns;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.TextStyle;
import java.util.List;

/** A few words in a bubble that points at a place on the screen. */
public record Callout(List<String> lines, Box bubble, int tipX, boolean isAbove) {
  private static final int SIZE = 14;
  private static final int LINE = 19;
  private static final int PAD = 9;
  private static final int TIP = 7;
  private static final double LETTER = 0.58 * SIZE;
  private static final int WIDEST = 320;
  private static final int MOST_LINES = 6;

  /** Sets words above a place, or below it where the room ends. */
  public static Callout at(Box place, String words, Box room) {
    int columns = (int) Math.max((Math.min(room.width() - 8, WIDEST) - 2 * PAD) / LETTER, 8);
    List<String> lines =
        Columns.wrap(Printable.of(words), columns).stream().limit(MOST_LINES).toList();
    int width = (int) (LETTER * lines.stream().mapToInt(Columns::width).max().orElse(0)) + 2 * PAD;
    int height = lines.size() * LINE + 2 * PAD - 4;
    int middle = place.x() + place.width() / 2;
    int x = Math.max(4, Math.min(middle - width / 2, room.width() - width - 4));
    boolean isAbove = place.y() >= height + TIP + 2;
    int y =
        isAbove ? place.y() - TIP - height : Math.min(place.bottom() + TIP, room.height() - height);
    int tipX = Math.max(x + 2 * TIP, Math.min(middle, x + width - 2 * TIP));
    return new Callout(lines, new Box(x, y, width, height), tipX, isAbove);
  }

  /** Paints it in the colour of text, which stands out on any board. */
  public void paint(Canvas canvas, Palette palette) {
    canvas.save(tipX, isAbove ? bubble.bottom() - 1 : bubble.y() + 1, 45, 1, 1);
    canvas.fill(new Box(-5, -5, 10, 10), 0, palette.text());
    canvas.restore();
    canvas.fill(bubble, 8, palette.text());
    TextStyle style = new TextStyle(SIZE, false, palette.ground());
    for (int row = 0; row < lines.size(); row++) {
      Box box =
          new Box(bubble.x() + 2, bubble.y() + PAD - 2 + row * LINE, bubble.width() - 4, LINE);
      canvas.glyph(lines.get(row), lines.get(row), box, style);
    }
  }
}
