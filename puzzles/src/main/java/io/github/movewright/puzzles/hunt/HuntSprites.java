package io.github.movewright.puzzles.hunt;

import io.github.movewright.view.Colour;
import io.github.movewright.view.Picture;

/**
 * The hunt's figures, each in a square of 100. A shape without a fill takes its player's colour.
 */
final class HuntSprites {
  private static final int DARK = 0x1C1E24;
  private static final int PALE = 0xFFFFFF;
  private static final int LEATHER = 0x8A5A2B;
  private static final int GOLD = 0xFFD24A;

  static final Picture WALL =
      Picture.path("M2 2h96v45H2zM0 52h47v45H0zM53 52h47v45H53z")
          .withFill(Colour.GREY)
          .withOpacity(0.62);
  static final Picture LIT = Picture.rectangle(0, 0, 100, 100).withFill(GOLD).withOpacity(0.2);
  static final Picture FOG = Picture.rectangle(0, 0, 100, 100).withFill(0x10131C).withOpacity(0.8);
  static final Picture FOOTPRINT = Picture.circle(50, 50, 17);
  static final Picture TREASURE =
      Picture.of(
          Picture.path("M12 86V42q0-24 24-24h28q24 0 24 24v44z")
              .withFill(LEATHER)
              .withStroke(GOLD, 7),
          Picture.rectangle(12, 44, 76, 9).withFill(GOLD),
          Picture.rectangle(39, 39, 22, 27, 5).withFill(GOLD),
          Picture.circle(50, 52, 4.5).withFill(DARK));

  private static final Picture EXPLORER =
      Picture.of(
          Picture.path("M14 99q0-29 36-29t36 29z"),
          Picture.circle(50, 52, 26).withFill(0xF6C9A0),
          Picture.path("M24 36q0-32 26-32t26 32z"),
          Picture.rectangle(8, 31, 84, 10, 5),
          Picture.circle(40, 53, 4).withFill(DARK),
          Picture.circle(60, 53, 4).withFill(DARK),
          Picture.path("M40 64q10 12 20 0z").withFill(DARK));
  private static final Picture FRIENDLY_BOT =
      Picture.of(
          Picture.rectangle(46, 10, 8, 18),
          Picture.circle(50, 11, 9),
          Picture.rectangle(10, 26, 80, 66, 24),
          Picture.rectangle(20, 37, 60, 44, 16).withFill(DARK),
          Picture.circle(38, 53, 7).withFill(PALE),
          Picture.circle(62, 53, 7).withFill(PALE),
          Picture.path("M38 66q12 15 24 0z").withFill(PALE));
  private static final Picture EVIL_BOT =
      Picture.of(
          Picture.polygon(
              5, 2, 34, 25, 66, 25, 95, 2, 90, 40, 90, 78, 74, 95, 26, 95, 10, 78, 10, 40),
          Picture.polygon(18, 36, 50, 46, 82, 36, 82, 74, 70, 87, 30, 87, 18, 74).withFill(DARK),
          Picture.polygon(23, 44, 46, 55, 29, 62).withFill(GOLD),
          Picture.polygon(77, 44, 54, 55, 71, 62).withFill(GOLD),
          Picture.path("M28 69l7 14 7-11 8 11 8-11 7 11 7-14z").withFill(PALE));
  private static final Picture GRAVE =
      Picture.of(
          Picture.path("M18 94V42q0-34 32-34t32 34v52z"),
          Picture.path("M45 26h10v14h13v10H55v28H45V50H32V40h13z").withFill(DARK));

  private HuntSprites() {}

  static Picture of(HuntPlayer player) {
    Picture figure = player.kind().equals(ElementKind.EVIL_BOT) ? EVIL_BOT : FRIENDLY_BOT;
    if (player.kind().equals(ElementKind.HUMAN)) {
      figure = EXPLORER;
    }
    return (player.isAlive() ? figure : GRAVE).withFill(HuntTiles.colourOf(player));
  }
}
