package io.github.movewright.puzzles.river;

import static io.github.movewright.puzzles.river.Sketch.INK;
import static io.github.movewright.puzzles.river.Sketch.WHITE;
import static io.github.movewright.puzzles.river.Sketch.disc;
import static io.github.movewright.puzzles.river.Sketch.outlined;
import static io.github.movewright.puzzles.river.Sketch.shape;

import io.github.movewright.view.Picture;
import java.util.Locale;

/** Finds the figure for a member of any cast: a drawing if its name is known, or else a token. */
final class Figures {
  private static final int[] SHADES = {
    0x3F8FD8, 0xE2506A, 0xF0A030, 0x8A63D2, 0x2FA9A0, 0xD96BC0, 0x8C6B4F, 0x5B6B86, 0xE8702A
  };

  private Figures() {}

  /** Returns the figure of a member, which is of the cast's kind with that number. */
  static Picture of(Object member, String name, int kind) {
    if (member instanceof CouplesReferee.Spouse spouse) {
      return PeopleFigures.spouse(spouse.couple(), spouse.isWife(), shade(spouse.couple() - 1));
    }
    if (member instanceof BridgeReferee.Walker walker) {
      return PeopleFigures.walker(walker.minutes(), shade(kind));
    }
    String known = name.strip().toLowerCase(Locale.ROOT).replace('_', ' ');
    return PeopleFigures.named(known)
        .or(() -> AnimalFigures.named(known))
        .or(() -> CropFigures.named(known))
        .orElseGet(() -> token(name.strip(), shade(kind)));
  }

  private static int shade(int index) {
    return SHADES[Math.floorMod(index, SHADES.length)];
  }

  private static Picture token(String name, int rgb) {
    String mark = markOf(name);
    double size = Math.min(30, 56.0 / mark.codePointCount(0, mark.length()));
    return Picture.of(
        outlined(
            shape(rgb, "M42 62q-2 18-14 26-3 7 4 7h36q7 0 4-7-12-8-14-26z"), disc(rgb, 50, 41, 30)),
        disc(WHITE, 50, 41, 23),
        Picture.text(mark, 50, 41, size).bold().withFill(INK));
  }

  /** Returns a name's initial with any number that ends it, or else its first two letters. */
  private static String markOf(String name) {
    int digits = name.length();
    while (digits > 0 && name.length() - digits < 4 && Character.isDigit(name.charAt(digits - 1))) {
      digits--;
    }
    if (digits == 0) {
      return name.isEmpty() ? "?" : name;
    }
    int second = name.offsetByCodePoints(0, 1);
    String initial = name.substring(0, second).toUpperCase(Locale.ROOT);
    if (digits < name.length() || second == name.length()) {
      return initial + name.substring(digits);
    }
    return initial + name.substring(second, name.offsetByCodePoints(second, 1));
  }
}
