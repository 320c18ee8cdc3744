package io.github.movewright.view.internal.paint;

import io.github.movewright.view.Colour;

/** The colours of pictures, as 0xRRGGBB. */
public final class Palette {
  /** Behind everything. */
  public static final int BACKDROP = 0x1B1E26;

  /** Behind a panel's cells. */
  public static final int GROUND = 0x272C38;

  /** Ordinary text. */
  public static final int TEXT = 0xE8EBF2;

  /** Titles and the log. */
  public static final int FAINT = 0x9AA3B5;

  /** The cursor and notices. */
  public static final int ACCENT = 0xFFD166;

  static final int RULE = 0x414959;

  private Palette() {}

  /** Returns the shade of a colour that reads well on the ground. */
  public static int of(Colour colour) {
    return switch (colour) {
      case PLAIN -> TEXT;
      case GREY -> 0x7F899D;
      case RED -> 0xFF6B6B;
      case ORANGE -> 0xFFA24D;
      case YELLOW -> 0xF7D84B;
      case GREEN -> 0x6BD98A;
      case CYAN -> 0x4FD6E3;
      case BLUE -> 0x6CA8FF;
      case PURPLE -> 0xC792F5;
    };
  }

  /** Returns a colour as it looks when it lies on the ground at so many percent. */
  static int faded(int rgb, int percent) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int over = (rgb >> shift) & 0xFF;
      int under = (GROUND >> shift) & 0xFF;
      mixed |= ((over * percent + under * (100 - percent)) / 100) << shift;
    }
    return mixed;
  }
}
