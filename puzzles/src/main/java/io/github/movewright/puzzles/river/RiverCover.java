package io.github.movewright.puzzles.river;

import static io.github.movewright.puzzles.river.Sketch.bar;
import static io.github.movewright.puzzles.river.Sketch.disc;
import static io.github.movewright.puzzles.river.Sketch.oval;
import static io.github.movewright.puzzles.river.Sketch.stroke;

import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;

/** A river's card: a group portrait of its cast, since from afar all rivers look alike. */
final class RiverCover {
  private static final int WIDTH = 600;
  private static final int HEIGHT = 400;
  private static final int MOST_SHOWN = 10;
  private static final int MOST_IN_A_ROW = 4;
  private static final int NIGHT = 0x27325C;
  private static final int[] SKIES = {0xCDEBFA, 0xFFE3BF, 0xFAD4DC, 0xDDD7F7, 0xFFF3B8, 0xCFF2E3};

  private RiverCover() {}

  static <T> Screen of(Roster<T> roster) {
    int count = Math.min(roster.slots.size(), MOST_SHOWN);
    int hash = String.join(" ", roster.river.instructions()).hashCode();
    List<Picture> parts = new ArrayList<>(scenery(roster.isBridge(), hash));
    int back = count > MOST_IN_A_ROW ? count / 2 : 0;
    double pitch =
        Math.min(170, (WIDTH - 50.0) / Math.max(count - back + (back * 2 == count ? 0.5 : 0), 1));
    double size = Math.min(pitch * 1.45, back == 0 ? 230 : 185);
    for (int index = 0; index < count; index++) {
      boolean isBehind = index < back;
      double place = isBehind ? index - (back - 1) / 2.0 : index - back - (count - back - 1) / 2.0;
      double x = WIDTH / 2.0 + pitch * (place + (back * 2 != count ? 0 : isBehind ? -0.25 : 0.25));
      Picture figure =
          Picture.of(
              oval(0, 0, -2, 26, 6).withOpacity(0.16),
              roster.figure(roster.slots.get(index)).moved(-50, -97));
      parts.add(figure.scaled(size / 100).moved(x, back == 0 ? 350 : isBehind ? 275 : 385));
    }
    return Screen.of(
        Panel.of(1, 1, cell -> Tile.empty()).withPicture(WIDTH, HEIGHT, Picture.of(parts)));
  }

  /** It reaches far beyond the picture, so as to fill a card of any shape. */
  private static List<Picture> scenery(boolean isNight, int hash) {
    return List.of(
        bar(
            isNight ? NIGHT : SKIES[Math.floorMod(hash, SKIES.length)],
            -WIDTH,
            -HEIGHT,
            3 * WIDTH,
            3 * HEIGHT,
            0),
        disc(isNight ? Sketch.WHITE : Sketch.GOLD, 70 + Math.floorMod(hash / 7, 460), 62, 34),
        oval(isNight ? 0x35506B : 0x9BCDA6, 110, 165, 330, 62),
        oval(isNight ? 0x2F4760 : 0x86C197, 560, 165, 300, 48),
        bar(isNight ? 0x2E5E8F : 0x5BB7E6, -WIDTH, 150, 3 * WIDTH, HEIGHT, 0),
        stroke(Sketch.WHITE, 4, "M30 185q15 10 30 0q15 10 30 0M500 195q15 10 30 0q15 10 30 0")
            .withOpacity(0.6),
        bar(isNight ? 0x4C7A55 : 0x9FD37C, -WIDTH, 235, 3 * WIDTH, 2 * HEIGHT, 0));
  }
}
