package io.github.movewright.puzzles.river;

import static io.github.movewright.game.Plurals.counted;
import static io.github.movewright.puzzles.river.Sketch.INK;
import static io.github.movewright.puzzles.river.Sketch.bar;
import static io.github.movewright.puzzles.river.Sketch.cord;
import static io.github.movewright.puzzles.river.Sketch.outlined;
import static io.github.movewright.puzzles.river.Sketch.oval;
import static io.github.movewright.puzzles.river.Sketch.shape;
import static io.github.movewright.puzzles.river.Sketch.stroke;

import io.github.movewright.view.Picture;

/**
 * The boat, in two halves between which its crew sits, with the middle of its rim at 0,0. On the
 * bridge it is a torch and its light.
 */
record Boat(double width, boolean isTorch) {
  Picture back() {
    double half = width / 2;
    if (isTorch) {
      return Picture.of(oval(0xFFE9A0, 0, -20, half + 6, 84), oval(0xFFF3C4, 0, -20, half - 24, 64))
          .withOpacity(0.28);
    }
    return Picture.of(
        oval(0xC6ECFB, 0, 38, half - 2, 11).withOpacity(0.8),
        outlined(oval(0x6E4322, 0, -5, half - 4, 13)));
  }

  Picture front(int seats) {
    double half = width / 2;
    if (isTorch) {
      return Picture.of(
              outlined(
                  shape(Scenery.DARK_WOOD, "M-6 0h12L3 36h-6z"),
                  shape(0xF58A2D, "M0 0C-20-4-10-24-3-36 0-26 20-8 0 0z"),
                  bar(0x8A93A6, -9, -2, 18, 7, 2)),
              shape(0xFFE27A, "M0-4C-9-6-5-14-1-20 1-14 8-7 0-4z"))
          .moved(0, -2);
    }
    String load = counted(seats, "seat");
    String rim = "M" + -half + " -10Q0 20 " + half + " -10";
    return Picture.of(
        outlined(shape(Scenery.WOOD, rim + "q-8 46-40 50H" + (40 - half) + "q-32-4-40-50z")),
        stroke(Scenery.DARK_WOOD, 2, "M" + (12 - half) + " 13Q0 34 " + (half - 12) + " 13"),
        cord(0xE0AC6B, 5, rim),
        bar(0xFFF6DC, -8 - 4.2 * load.length(), 15, 16 + 8.4 * load.length(), 20, 6),
        Picture.text(load, 0, 25, 14).bold().withFill(INK),
        cord(0xE0AC6B, 3.5, "M0 0l-20 32").moved(44 - half, -3),
        outlined(oval(0xE0AC6B, 0, 0, 6.5, 14).turned(32).moved(19 - half, 37)));
  }
}
