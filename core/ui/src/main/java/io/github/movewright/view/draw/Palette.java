package io.github.movewright.view.draw;

import io.github.movewright.view.Colour;
import java.util.List;

/**
 * The shades in which a screen is painted, as 0xRRGGBB.
 *
 * @param backdrop behind everything
 * @param ground behind a panel's cells
 * @param rule the lines of a board
 * @param faint titles and the log
 * @param accent the cursor and notices
 * @param shades one for each {@link Colour}, in order, that reads well on the ground
 * @param backgrounds one for each colour, in order, on which all the shades read well
 */
public record Palette(
    int backdrop,
    int ground,
    int rule,
    int faint,
    int accent,
    List<Integer> shades,
    List<Integer> backgrounds) {
  /** Light on dark. */
  public static final Palette DARK =
      new Palette(
          0x1B1E26,
          0x272C38,
          0x414959,
          0x9AA3B5,
          0xFFD166,
          List.of(
              0xE8EBF2, 0x7F899D, 0xFF6B6B, 0xFFA24D, 0xF7D84B, 0x6BD98A, 0x4FD6E3, 0x6CA8FF,
              0xC792F5),
          List.of(
              0x272C38, 0x323949, 0x5A3038, 0x5A4029, 0x73631F, 0x28503C, 0x224E58, 0x2F4870,
              0x483866));

  /** Dark on light. */
  public static final Palette LIGHT =
      new Palette(
          0xF1F3F7,
          0xFFFFFF,
          0xC9CFDB,
          0x5A6477,
          0xB45309,
          List.of(
              0x1D2230, 0x6B7488, 0xD22C36, 0xC85A00, 0x9A7500, 0x18843F, 0x08808F, 0x1F63D6,
              0x8A3FCF),
          List.of(
              0xFFFFFF, 0xEAEEF5, 0xFBD9DB, 0xFFE0C2, 0xFFF0A8, 0xD3F0DA, 0xCDEEF2, 0xC9DDFC,
              0xE8D9F8));

  /** Returns the shade of ordinary text. */
  public int text() {
    return of(Colour.PLAIN);
  }

  /** Returns the shade of a colour. */
  public int of(Colour colour) {
    return shades.get(colour.ordinal());
  }

  /** Returns the shade of a tile's background. */
  public int background(Colour colour) {
    return backgrounds.get(colour.ordinal());
  }

  /** Returns a colour as it looks when it lies on the ground at so many percent. */
  public int faded(int rgb, int percent) {
    return mixed(rgb, ground, percent);
  }

  /** Returns a colour as it looks when it lies on another at so many percent. */
  public static int mixed(int rgb, int below, int percent) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int over = (rgb >> shift) & 0xFF;
      int under = (below >> shift) & 0xFF;
      mixed |= ((over * percent + under * (100 - percent)) / 100) << shift;
    }
    return mixed;
  }
}
