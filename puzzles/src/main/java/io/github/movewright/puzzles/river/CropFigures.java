package io.github.movewright.puzzles.river;

import static io.github.movewright.puzzles.river.Sketch.INK;
import static io.github.movewright.puzzles.river.Sketch.bar;
import static io.github.movewright.puzzles.river.Sketch.disc;
import static io.github.movewright.puzzles.river.Sketch.face;
import static io.github.movewright.puzzles.river.Sketch.flat;
import static io.github.movewright.puzzles.river.Sketch.outlined;
import static io.github.movewright.puzzles.river.Sketch.oval;
import static io.github.movewright.puzzles.river.Sketch.pair;
import static io.github.movewright.puzzles.river.Sketch.shape;
import static io.github.movewright.puzzles.river.Sketch.stroke;

import io.github.movewright.view.Picture;
import java.util.Optional;

/** The food that is ferried over rivers. */
final class CropFigures {
  private static final int LEAF = 0x3F9B4F;

  private CropFigures() {}

  static Optional<Picture> named(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "cabbage" -> cabbage();
          case "carrot" -> carrot();
          case "corn" -> corn();
          case "beans" -> beans();
          case "cheese" -> cheese();
          default -> null;
        });
  }

  private static Picture cabbage() {
    return outlined(
        shape(LEAF, "M24 66C10 44 28 30 40 36q10-10 20 0c12-6 30 8 16 30z"),
        disc(0xCDEBA0, 50, 64, 26),
        stroke(0x8CC56B, 2, "M36 46q12-1 20 8M58 41q-4 4-6 8"),
        pair(
            Picture.of(
                shape(0x62B95C, "M50 95C24 98 12 80 14 58q14 0 18 14 6 12 18 15z"),
                stroke(0xCDEBA0, 1.6, "M42 91Q24 86 20 67M28 82l-7-1"))),
        face(62));
  }

  private static Picture carrot() {
    return outlined(
        pair(shape(LEAF, "M48 38Q28 32 29 15q17 3 19 23z")),
        shape(0x62B95C, "M50 38Q38 20 50 6q12 14 0 32z"),
        shape(0xF58A2D, "M31 46c0-17 38-17 38 0Q66 76 53 95q-3 3-6 0Q34 76 31 46z"),
        stroke(0xC9631B, 1.8, "M39 70h8M54 78h5M45 85h4"),
        face(49));
  }

  private static Picture corn() {
    return outlined(
        shape(0xFBD84B, "M33 60c-2-58 36-58 34 0q0 30-17 32-17-2-17-32z"),
        stroke(
            0xE0AC22,
            1.4,
            "M42 26h16M38 33h24M36 62h28M38 70h24M46 20v13M54 20v13M45 62v18M55 62v18"),
        pair(shape(0x62B95C, "M52 96C28 98 28 72 19 54q24 8 33 42z")),
        face(44));
  }

  private static Picture beans() {
    int sack = 0xD9B77E;
    Picture bean = oval(0xA63D2F, 0, 0, 6.5, 4.4).withStroke(INK, 1.4);
    return outlined(
        Picture.of(
            bean.moved(37, 39), bean.turned(20).moved(63, 39), bean.turned(-30).moved(44, 33)),
        Picture.of(bean.turned(25).moved(56, 32), bean.moved(50, 39)),
        shape(sack, "M30 48C18 70 18 95 34 95h32c16 0 16-25 4-47z"),
        bar(0xC49C5C, 25, 41, 50, 10, 5),
        face(68));
  }

  private static Picture cheese() {
    int hole = 0xE0A526;
    return outlined(
        shape(0xFDE68A, "M16 58l48-24q16 6 20 24z"),
        bar(0xFBCF4B, 16, 58, 68, 36, 3),
        flat(
            Picture.of(
                disc(hole, 25, 84, 4.5),
                disc(hole, 75, 68, 4),
                disc(hole, 72, 86, 3),
                oval(hole, 60, 48, 6, 2.6))),
        face(72));
  }
}
