package io.github.movewright.puzzles.river;

import static io.github.movewright.puzzles.river.Sketch.GOLD;
import static io.github.movewright.puzzles.river.Sketch.INK;
import static io.github.movewright.puzzles.river.Sketch.PINK;
import static io.github.movewright.puzzles.river.Sketch.WHITE;
import static io.github.movewright.puzzles.river.Sketch.bar;
import static io.github.movewright.puzzles.river.Sketch.cheeks;
import static io.github.movewright.puzzles.river.Sketch.cord;
import static io.github.movewright.puzzles.river.Sketch.disc;
import static io.github.movewright.puzzles.river.Sketch.eyes;
import static io.github.movewright.puzzles.river.Sketch.flat;
import static io.github.movewright.puzzles.river.Sketch.outlined;
import static io.github.movewright.puzzles.river.Sketch.oval;
import static io.github.movewright.puzzles.river.Sketch.pair;
import static io.github.movewright.puzzles.river.Sketch.shape;
import static io.github.movewright.puzzles.river.Sketch.shrunk;
import static io.github.movewright.puzzles.river.Sketch.stroke;

import io.github.movewright.view.Picture;
import java.util.Optional;

/** The animals that cross rivers. */
final class AnimalFigures {
  private static final int CREAM = 0xFBEBD0;
  private static final int ORANGE = 0xF59B2D;
  private static final int RED = 0xE2453C;

  private AnimalFigures() {}

  static Optional<Picture> named(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "wolf" -> wolf();
          case "fox" -> shrunk(wildDog(0xEE7B30, WHITE), 0.92);
          case "dog" -> dog();
          case "cat" -> cat();
          case "mouse" -> mouse();
          case "goat" -> goat();
          case "sheep", "lamb" -> sheep();
          case "pig" -> pig();
          case "rabbit" -> rabbit();
          case "hen", "chicken" -> hen();
          case "goose" -> goose();
          case "owl" -> owl();
          case "big monkey" -> monkey(0x6B4630);
          case "monkey" -> shrunk(monkey(0x9A6238), 0.88);
          case "small monkey" -> shrunk(monkey(0xC5854A), 0.7);
          default -> null;
        });
  }

  private static Picture sitting(int fur, int belly, int paws) {
    return Picture.of(
        shape(fur, "M38 54C27 68 26 94 38 94h24c12 0 11-26 0-40z"),
        flat(oval(belly, 50, 77, 10, 14)),
        pair(oval(paws, 38, 93, 8, 4.4)));
  }

  private static Picture snout(int nose, double y) {
    return Picture.of(
        stroke(INK, 1.5, "M0 0v4M-5.5 5q3 3.5 5.5-1 2.5 4.5 5.5 1").moved(50, y),
        oval(nose, 50, y, 3.4, 2.3).withStroke(INK, 1.2));
  }

  private static Picture whiskers(double y) {
    return pair(stroke(INK, 1.1, "M0 0l-13-3M0 3l-13 2").moved(34, y));
  }

  private static Picture wildDog(int fur, int light) {
    return outlined(
        shape(fur, "M64 90c24 4 32-14 26-36-12 4-22 14-26 26z"),
        shape(light, "M90 54q3 10 1.5 18-7-2-13-11 5-5 11.5-7z"),
        sitting(fur, light, fur),
        pair(
            Picture.of(
                shape(fur, "M28 32L26 5l20 14z"),
                flat(shape(INK, "M31.5 25l-1-12 9 7z")).withOpacity(0.55))),
        shape(fur, "M27 33c4-22 42-22 46 0l8 11-7 1 3 5Q62 61 50 61T23 50l3-5-7-1z"),
        flat(shape(light, "M25 48q15-9 25-6 10-3 25 6-12 12-25 12T25 48z")),
        eyes(10, 36),
        snout(INK, 46));
  }

  private static Picture wolf() {
    return Picture.of(
        wildDog(0x8A93A6, 0xE3E7EF),
        stroke(INK, 2, "M35 29l9 3.5M65 29l-9 3.5"),
        pair(shape(WHITE, "M44 52l2 5.5 2-5z").withStroke(INK, 1)));
  }

  private static Picture dog() {
    int fur = 0xD9A566;
    return outlined(
        cord(fur, 5, "M68 86q14-2 15-16"),
        sitting(fur, CREAM, CREAM),
        bar(RED, 35, 56, 30, 7, 3),
        oval(fur, 50, 39, 22, 20),
        pair(shape(0x7A4A2B, "M36 21C20 18 14 44 21 51c10 2 13-16 15-30z")),
        flat(oval(CREAM, 50, 48, 11, 9)),
        shape(PINK, "M47 51h6v4a3 3 0 0 1-6 0z").withStroke(INK, 1.2),
        eyes(9, 36),
        snout(INK, 44));
  }

  private static Picture cat() {
    int fur = 0xF4B459;
    return shrunk(
        outlined(
            cord(fur, 5, "M68 89c20 0 8-20 18-27"),
            sitting(fur, CREAM, CREAM),
            pair(
                Picture.of(
                    shape(fur, "M27 36l1-24 18 11z"), flat(shape(PINK, "M31 28l.5-10 8 5z")))),
            oval(fur, 50, 41, 25, 20),
            stroke(0xC9772B, 2.4, "M50 23v7M43 24l1 5M57 24l-1 5"),
            eyes(10, 40),
            whiskers(46),
            snout(PINK, 46)),
        0.9);
  }

  private static Picture mouse() {
    int fur = 0xB9B4C2;
    return shrunk(
        outlined(
            cord(PINK, 2, "M68 90c22 2 8-20 22-22"),
            sitting(fur, WHITE, PINK),
            pair(Picture.of(disc(fur, 27, 24, 15), flat(disc(PINK, 27, 24, 9.5)))),
            oval(fur, 50, 44, 21, 18),
            bar(WHITE, 47.5, 53, 5, 5, 1).withStroke(INK, 1),
            eyes(8, 42),
            whiskers(49),
            snout(PINK, 48)),
        0.74);
  }

  private static Picture goat() {
    int fur = 0xF3EDE2;
    return outlined(
        sitting(fur, WHITE, 0x6B5A55),
        pair(shape(0xC9A26B, "M38 24C38 12 32 8 25 8c8-8 22-2 21 14z")),
        pair(shape(fur, "M34 28q-14-3-21 8 12 6 22-1z")),
        shape(0xD8CFC0, "M43 56q1 12 7 17 6-5 7-17z"),
        shape(fur, "M32 34c0-20 36-20 36 0 0 12-5 26-18 26S32 46 32 34z"),
        eyes(9, 36),
        cheeks(11, 44),
        snout(PINK, 48));
  }

  private static Picture sheep() {
    int skin = 0xD9B99B;
    return outlined(
        pair(bar(0x6B5A55, 36, 80, 8, 16, 3)),
        shape(
            WHITE,
            "M28 46a10 10 0 0 0-7 17 10 10 0 0 0 7 17 11 11 0 0 0 15 6 11 11 0 0 0 14 0 11 11 0 0 0 15-6 10 10 0 0 0 7-17 10 10 0 0 0-7-17z"),
        pair(shape(skin, "M34 33q-14-2-19 9 12 4 20-2z")),
        oval(skin, 50, 43, 18, 19),
        shape(
            WHITE,
            "M36 33a7.5 7.5 0 1 1 3-14 7 7 0 0 1 11-4 7 7 0 0 1 11 4 7.5 7.5 0 1 1 3 14q-7 3-10-1-4 3-8 0-3 4-10 1z"),
        eyes(8, 42),
        snout(PINK, 49));
  }

  private static Picture pig() {
    int skin = 0xF9BCC0;
    return outlined(
        cord(skin, 2, "M70 84c14 2 14-12 7-10s2 12 11 4"),
        sitting(skin, 0xFDDADB, 0xD98A94),
        oval(skin, 50, 42, 25, 21),
        pair(shape(0xF29AA5, "M40 23Q30 13 21 19q0 12 8 15z")),
        oval(0xF29AA5, 50, 48, 10, 7).withStroke(INK, 1.6),
        pair(flat(oval(INK, 46.5, 48, 1.4, 2.2))),
        eyes(11, 38),
        cheeks(17, 47));
  }

  private static Picture rabbit() {
    int fur = 0xE6D5C3;
    return outlined(
        disc(WHITE, 72, 86, 7),
        sitting(fur, WHITE, WHITE),
        pair(Picture.of(oval(fur, 39, 21, 7.5, 19), flat(oval(PINK, 39, 21, 3.4, 13)))),
        oval(fur, 50, 49, 21, 17),
        bar(WHITE, 47.5, 56, 5, 5.5, 1).withStroke(INK, 1),
        eyes(9, 46),
        cheeks(14, 53),
        snout(PINK, 51));
  }

  private static Picture feet() {
    return pair(cord(ORANGE, 2, "M43 84v10M37 95l6-1 5 1"));
  }

  private static Picture hen() {
    int feathers = 0xC9733A;
    return outlined(
        feet(),
        shape(RED, "M41 31a6 6 0 1 1 4-11 5.5 5.5 0 1 1 10 0 6 6 0 1 1 4 11z"),
        shape(feathers, "M33 44c0-23 34-23 34 0 16 20 10 43-17 43S17 64 33 44z"),
        flat(oval(0xF0C08A, 50, 72, 13, 12)),
        pair(shape(0xA85A2A, "M29 56Q14 62 19 78q14-2 14-16z")),
        oval(RED, 50, 55, 3.4, 5).withStroke(INK, 1.4),
        shape(GOLD, "M44 46q6-4 12 0l-6 7z").withStroke(INK, 1.4),
        eyes(8.5, 41));
  }

  private static Picture goose() {
    return outlined(
        feet(),
        shape(ORANGE, "M69 17l17 6-17 6z"),
        shape(
            WHITE,
            "M13 52q14 8 34 4c6-8 3-18 1-30-2-21 26-21 24-1-1 8-7 10-5 20 12 22 6 41-19 41S14 72 13 52z"),
        shape(0xE3E7EF, "M28 64q16-3 30 1-2 13-15 12T28 64z").withStroke(INK, 1.5),
        flat(Picture.of(oval(INK, 62, 21, 2.5, 3.1), disc(WHITE, 62.8, 19.9, 0.9))));
  }

  private static Picture owl() {
    int feathers = 0x8B6A55;
    return outlined(
        shape(feathers, "M27 34l-2-18 15 7q10-3 20 0l15-7-2 18c10 30 4 59-23 59S17 64 27 34z"),
        flat(oval(CREAM, 50, 73, 15, 17)),
        stroke(feathers, 1.6, "M41 68l3 3 3-3M53 68l3 3 3-3M47 77l3 3 3-3"),
        pair(shape(0x6B4F40, "M25 52Q13 68 24 85q12-14 1-33z")),
        pair(
            Picture.of(
                disc(WHITE, 39, 41, 10.5),
                flat(disc(GOLD, 39.5, 41, 6.8)),
                flat(disc(INK, 40, 41, 4.2)),
                flat(disc(WHITE, 41, 39.5, 1.3)))),
        shape(ORANGE, "M46 48q4-3 8 0l-4 8z").withStroke(INK, 1.4),
        pair(oval(ORANGE, 41, 94, 6, 3)));
  }

  private static Picture monkey(int fur) {
    int skin = 0xF3CFA3;
    return outlined(
        cord(fur, 4, "M68 88c24 2 24-26 13-24q-6 3-1 8"),
        sitting(fur, skin, skin),
        pair(Picture.of(cord(fur, 5, "M36 60q-10 8-11 19"), disc(skin, 25, 82, 4.4))),
        pair(Picture.of(disc(fur, 25, 35, 9), flat(disc(skin, 25, 35, 5)))),
        oval(fur, 50, 34, 23, 22),
        flat(shape(skin, "M50 26c-14-12-24 6-14 14-5 20 33 20 28 0 10-8 0-26-14-14z")),
        eyes(7.5, 33),
        pair(flat(disc(INK, 48, 40.5, 1))),
        stroke(INK, 1.7, "M42 45q8 6 16 0"));
  }
}
