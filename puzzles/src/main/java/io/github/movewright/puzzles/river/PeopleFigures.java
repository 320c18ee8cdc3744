package io.github.movewright.puzzles.river;

import static io.github.movewright.puzzles.river.Sketch.GOLD;
import static io.github.movewright.puzzles.river.Sketch.INK;
import static io.github.movewright.puzzles.river.Sketch.WHITE;
import static io.github.movewright.puzzles.river.Sketch.bar;
import static io.github.movewright.puzzles.river.Sketch.cord;
import static io.github.movewright.puzzles.river.Sketch.disc;
import static io.github.movewright.puzzles.river.Sketch.face;
import static io.github.movewright.puzzles.river.Sketch.flat;
import static io.github.movewright.puzzles.river.Sketch.outlined;
import static io.github.movewright.puzzles.river.Sketch.oval;
import static io.github.movewright.puzzles.river.Sketch.pair;
import static io.github.movewright.puzzles.river.Sketch.shape;
import static io.github.movewright.puzzles.river.Sketch.shrunk;
import static io.github.movewright.puzzles.river.Sketch.smile;
import static io.github.movewright.puzzles.river.Sketch.stroke;

import io.github.movewright.view.Picture;
import java.util.Optional;

/** The people who cross rivers. */
final class PeopleFigures {
  private static final int FAIR = 0xFAD5B5;
  private static final int TAN = 0xE8B184;
  private static final int BROWN = 0xC08457;
  private static final int DENIM = 0x46639E;
  private static final int CHESTNUT = 0x7A4A2B;
  private static final int DARK = 0x4A3A3A;
  private static final int GINGER = 0xD9772F;
  private static final int[] SKINS = {TAN, FAIR, BROWN};
  private static final int[] HAIRS = {DARK, GINGER, DARK, CHESTNUT, GOLD};

  private PeopleFigures() {}

  static Optional<Picture> named(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "farmer" -> farmer();
          case "ferryman", "rower" -> ferryman();
          case "father" -> man(TAN, 0x3F8FD8, shortHair(CHESTNUT), moustache(CHESTNUT), tie());
          case "mother" -> woman(FAIR, 0xE2506A, GINGER);
          case "son" -> shrunk(man(TAN, 0x6CC0F0, shortHair(CHESTNUT), cap(0x3F8FD8)), 0.78);
          case "daughter" -> daughter();
          case "policeman" -> policeman();
          case "thief" -> thief();
          case "missionary" -> missionary();
          case "cannibal" -> cannibal();
          case "adult" -> man(BROWN, 0x8A63D2, shortHair(DARK), spectacles());
          case "child" -> shrunk(man(BROWN, GOLD, shortHair(DARK), cap(0xE2506A)), 0.74);
          case "person" -> man(FAIR, 0x2FA9A0, shortHair(DARK));
          default -> null;
        });
  }

  /** Returns one of a couple. Both wear its colour and its number. */
  static Picture spouse(int couple, boolean isWife, int rgb) {
    int skin = SKINS[Math.floorMod(couple, SKINS.length)];
    int hair = HAIRS[Math.floorMod(couple, HAIRS.length)];
    Picture one =
        isWife ? woman(skin, rgb, hair) : man(skin, rgb, shortHair(hair), moustache(hair));
    return Picture.of(one, bib(couple));
  }

  /** Returns a walker, who wears their minutes. The slowest have grey hair and a stick. */
  static Picture walker(int minutes, int rgb) {
    int skin = SKINS[Math.floorMod(minutes, SKINS.length)];
    Picture stick = cord(CHESTNUT, 2.5, "M69 72q4-8 10-2v25");
    Picture one =
        minutes >= 8
            ? man(skin, rgb, shortHair(0xDDDDE3), spectacles(), stick)
            : minutes % 2 == 0 ? woman(skin, rgb, CHESTNUT) : man(skin, rgb, shortHair(DARK));
    return Picture.of(one, bib(minutes));
  }

  private static Picture man(int skin, int shirt, Picture... extras) {
    return outlined(legs(DENIM), arms(skin, shirt), torso(shirt), head(skin), Picture.of(extras));
  }

  private static Picture woman(int skin, int dress, int hair) {
    return outlined(
        shape(hair, "M27 34a23 23 0 0 1 46 0q1 14 5 22-8 6-16 2H38q-8 4-16-2 4-8 5-22z"),
        inDress(skin, dress, hair));
  }

  private static Picture inDress(int skin, int dress, int hair) {
    return Picture.of(
        legs(skin),
        arms(skin, dress),
        shape(dress, "M39 54q11-5 22 0l11 32q-22 6-44 0z"),
        head(skin),
        shape(hair, "M29 35a21 22 0 0 1 42 0Q58 32 53 22 45 32 29 35z"));
  }

  private static Picture legs(int rgb) {
    return pair(Picture.of(bar(rgb, 39, 76, 10, 18, 2), oval(DARK, 42.5, 94, 7, 3.4)));
  }

  private static Picture arms(int skin, int sleeve) {
    return pair(Picture.of(cord(sleeve, 6, "M38 58L30 71"), disc(skin, 28.5, 74.5, 4.2)));
  }

  private static Picture torso(int rgb) {
    return shape(rgb, "M37 54q13-5 26 0l2 25q0 3-3 3H38q-3 0-3-3z");
  }

  private static Picture head(int skin) {
    return Picture.of(pair(disc(skin, 30, 37, 4)), oval(skin, 50, 35, 20, 19.5), face(36.5));
  }

  private static Picture shortHair(int rgb) {
    return shape(rgb, "M30 34C24 8 70 2 71 26l-1 8q-4-4-5-10-13 6-29 1-2 6-6 9z");
  }

  private static Picture moustache(int rgb) {
    return pair(shape(rgb, "M50 40.5q-6-2-10 4 7 1.5 10-2z").withStroke(INK, 0.8));
  }

  private static Picture spectacles() {
    return Picture.of(pair(Picture.circle(42, 36.5, 6)), Picture.line(48, 36, 52, 36))
        .withStroke(INK, 1.5);
  }

  private static Picture tie() {
    return shape(GOLD, "M47.5 55h5l2 15-4.5 5-4.5-5z").withStroke(INK, 1.4);
  }

  private static Picture cap(int rgb) {
    return Picture.of(
        shape(rgb, "M30 26c0-22 40-22 40 0z"), shape(rgb, "M48 26q18-8 34-1-2 4-34 1z"));
  }

  private static Picture bib(int number) {
    String digits = String.valueOf(number);
    return Picture.of(
        bar(WHITE, 33, 57, 34, 24, 6).withStroke(INK, 1.4),
        Picture.text(digits, 50, 69, Math.min(23, 44.0 / digits.length())).bold().withFill(INK));
  }

  private static Picture farmer() {
    return man(
        TAN,
        0xE0554A,
        shape(DENIM, "M41 55v9h18v-9h3v12l3 3v9q0 3-3 3H38q-3 0-3-3v-9l3-3V55z")
            .withStroke(INK, 1.4),
        pair(flat(disc(GOLD, 42.5, 68, 1.6))),
        moustache(CHESTNUT),
        oval(0xF3D27A, 50, 23, 33, 6.5),
        shape(0xF3D27A, "M34 21C33-2 67-2 66 21q-16 5-32 0z"),
        shape(0xE0554A, "M34.5 16q15.5 5 31 0l.5 5q-16 5-32 0z").withStroke(INK, 1.4));
  }

  private static Picture ferryman() {
    return man(
        TAN,
        WHITE,
        stroke(0x2F6FC0, 3, "M38.5 62h23M38 69h24M37.5 76h25"),
        shape(0xE4E4EA, "M30 38q4 5 10 4 10-4 20 0 6 1 10-4c0 27-40 27-40 0z"),
        smile(45),
        shape(WHITE, "M31 22l-4-9q23-14 46 0l-4 9z"),
        shape(0x27406E, "M30 21h40l2 6q-22 5-44 0z"),
        disc(GOLD, 50, 14.5, 3).withStroke(INK, 1.2));
  }

  private static Picture daughter() {
    return shrunk(
        outlined(
            pair(shape(GINGER, "M32 24C14 18 10 38 17 50q10-4 15-18z")),
            inDress(FAIR, 0xF78FB3, GINGER),
            pair(disc(0xE2506A, 29, 25, 4))),
        0.78);
  }

  private static Picture policeman() {
    int navy = 0x2C4585;
    return man(
        BROWN,
        navy,
        flat(bar(INK, 35, 74, 30, 5, 0)),
        flat(
            Picture.of(
                bar(GOLD, 47, 73.5, 6, 6, 1), disc(GOLD, 50, 61, 1.6), disc(GOLD, 50, 68, 1.6))),
        flat(shape(GOLD, "M55 59h7v4q-1 4-3.5 5-2.5-1-3.5-5z")),
        shape(navy, "M31 23l-6-10Q50-3 75 13l-6 10z"),
        shape(INK, "M30 22h40l2 5q-22 6-44 0z"),
        shape(GOLD, "M45.5 9h9v5q-1 4-4.5 5.5-3.5-1.5-4.5-5.5z").withStroke(INK, 1.2));
  }

  private static Picture thief() {
    int black = 0x3A3A46;
    return outlined(
        shape(0xC9A26B, "M68 52c20-14 34 24 18 30-16 4-26-14-18-30z"),
        legs(black),
        arms(FAIR, black),
        torso(WHITE),
        stroke(black, 3.8, "M38.5 61h23M38 69h24M37.5 77h25"),
        head(FAIR),
        shape(black, "M30 31q20-3 40 0v9q-12 4-20-1-8 5-20 1z"),
        pair(flat(Picture.of(oval(WHITE, 42, 35.5, 4.4, 3.2)))),
        flat(Picture.of(disc(INK, 43.6, 35.5, 2), disc(INK, 59.6, 35.5, 2))),
        shape(0x596072, "M30 25c0-25 40-25 40 0z"),
        bar(0x596072, 28.5, 20, 43, 7, 3));
  }

  private static Picture missionary() {
    return outlined(
        legs(DARK),
        arms(TAN, WHITE),
        shape(WHITE, "M38 54q12-5 24 0l8 36q-20 5-40 0z"),
        stroke(0xD9A520, 3, "M50 61v17M44.5 66.5h11"),
        head(TAN),
        pair(shape(0xDDDDE3, "M31 26q-5 6-1 11 5-3 5-11z")),
        oval(0x4A4658, 50, 23, 31, 5.5),
        shape(0x4A4658, "M35 21c0-21 30-21 30 0q-15 4-30 0z"));
  }

  // Known by his appetite: a napkin, a knife and a fork.
  private static Picture cannibal() {
    int steel = 0xDDE3EA;
    return Picture.of(
        cord(steel, 2, "M26 82L21 56M16 47l2 9h7l-1-11M20 46l1 9"),
        cord(steel, 2, "M73 82l3-16"),
        outlined(shape(steel, "M75 68l4-24q9 10 3 25z")),
        man(
            FAIR,
            0xC8402F,
            shape(WHITE, "M38 54q12 4 24 0L50 76z"),
            shape(
                GINGER,
                "M30 33l-6-11 8 1-2-12 9 5 3-12 8 9 8-9 3 12 9-5-2 12 8-1-6 11q-4-9-20-9t-20 9z"),
            stroke(INK, 1.8, "M38 29.5l8 2.5M62 29.5l-8 2.5"),
            shape(WHITE, "M41 42.5h18q-2 8-9 8t-9-8z").withStroke(INK, 1.5),
            stroke(INK, 1, "M46 43v6M50 43v7M54 43v6")));
  }
}
