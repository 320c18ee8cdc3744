package io.github.movewright.view.internal.paint;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;

/** The flourish of a win: scraps of paper that fly up from the room's lower corners, and fall. */
public final class Confetti {
  /** How long it lasts. */
  public static final int MILLIS = 1800;

  private static final int SCRAPS = 70;
  private static final int[] COLOURS = {0xF2545B, 0xFFA630, 0xFFD93D, 0x3FBF7F, 0x3E92F0, 0xA66CE0};

  private Confetti() {}

  /** Paints it as it is some milliseconds after its start. */
  public static void paint(Canvas canvas, Box room, long millis) {
    double time = (double) millis / MILLIS;
    Dice dice = Chance.seeded(1).dice();
    for (int scrap = 0; scrap < SCRAPS; scrap++) {
      double across = (0.05 + dice.below(100) / 140.0) * time * (2 - time);
      double up = (1.6 + dice.below(100) / 45.0) * time * (1 - time) - 0.05;
      double turn = dice.below(360) + (dice.below(1200) - 600) * time;
      double flutter = 0.3 + Math.abs(Math.sin(scrap + 14 * time));
      canvas.save(
          room.width() * (scrap % 2 == 0 ? across : 1 - across),
          room.height() * (1 - up),
          turn,
          1,
          flutter);
      canvas.fill(new Box(-6, -3, 12, 6), 0, COLOURS[scrap / 2 % COLOURS.length]);
      canvas.restore();
    }
  }
}
