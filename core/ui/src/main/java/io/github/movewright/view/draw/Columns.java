package io.github.movewright.view.draw;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Measures and cuts printable text in the columns of a terminal, where some glyphs take two. */
public final class Columns {
  // Pairs of first and last code points: East Asian wide and full-width forms, and emoji.
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x231A, 0x231B, 0x23E9, 0x23EC, 0x23F0, 0x23F0, 0x23F3, 0x23F3, 0x25FD, 0x25FE,
    0x2614, 0x2615, 0x2648, 0x2653, 0x267F, 0x267F, 0x2693, 0x2693, 0x26A1, 0x26A1, 0x26AA, 0x26AB,
    0x26BD, 0x26BE, 0x26C4, 0x26C5, 0x26CE, 0x26CE, 0x26D4, 0x26D4, 0x26EA, 0x26EA, 0x26F2, 0x26F3,
    0x26F5, 0x26F5, 0x26FA, 0x26FA, 0x26FD, 0x26FD, 0x2705, 0x2705, 0x270A, 0x270B, 0x2728, 0x2728,
    0x274C, 0x274C, 0x274E, 0x274E, 0x2753, 0x2755, 0x2757, 0x2757, 0x2795, 0x2797, 0x27B0, 0x27B0,
    0x27BF, 0x27BF, 0x2B1B, 0x2B1C, 0x2B50, 0x2B50, 0x2B55, 0x2B55, 0x2E80, 0x303E, 0x3041, 0x4DBF,
    0x4E00, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF00, 0xFF60, 0xFFE0, 0xFFE6,
    0x1F004, 0x1F004, 0x1F0CF, 0x1F0CF, 0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F7E0, 0x1F7F0,
    0x1F90C, 0x1F9FF, 0x1FA70, 0x1FAFF, 0x20000, 0x3FFFD
  };
  // Each entry is a character, and then what stands for it in ASCII.
  private static final String IMITATIONS =
      " ·. •* ×x –- —- −- ‘' ’' “\" ”\" …. ≈~ ≠!= ≤<= ≥>= ∧^ ∨v ←< →> ↑^ ↓v"
          + " █# ▓# ▒# ░: ─- │| ┌+ ┐+ └+ ┘+ ┼+ ├+ ┤+ ┬+ ┴+"
          + " ●@ ○o ■# □_ ◆% ◇& ★* ☆+ ▲A △^ ▼V ▽v ◀{ ▶} ♠S ♥H ♦D ♣C"
          + " ♔K ♕Q ♖R ♗B ♘N ♙P ♚k ♛q ♜r ♝b ♞n ♟p ⚀1 ⚁2 ⚂3 ⚃4 ⚄5 ⚅6 ";
  private static final String DIGITS =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private Columns() {}

  /** Returns how many columns a text takes. */
  public static int width(String text) {
    int width = 0;
    int index = 0;
    while (index < text.length()) {
      int point = text.codePointAt(index);
      width += widthOf(point);
      index += Character.charCount(point);
    }
    return width;
  }

  /** Returns as much of the start of a text as fits. */
  public static String cut(String text, int columns) {
    return text.substring(0, endOfFit(text, 0, columns));
  }

  /** Breaks a text into at least one line, at spaces where it can. */
  public static List<String> wrap(String text, int columns) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    for (int fit; (fit = endOfFit(text, start, Math.max(columns, 2))) < text.length(); ) {
      int space = text.substring(start, fit + 1).lastIndexOf(' ');
      int end = space > 0 ? start + space : fit;
      lines.add(text.substring(start, end).stripTrailing());
      start = end;
      while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
        start++;
      }
    }
    lines.add(text.substring(start));
    return lines;
  }

  /**
   * Returns a text in ASCII, with accents dropped and common signs imitated. Any other sign, or
   * letter that stands alone, becomes {@code ?} and two characters that tell it from its kin. A
   * letter in a word becomes a bare {@code ?}.
   */
  public static String ascii(String text) {
    boolean isAlone = text.codePoints().filter(point -> widthOf(point) > 0).count() == 1;
    StringBuilder plain = new StringBuilder();
    text.codePoints()
        .filter(point -> widthOf(point) > 0)
        .forEach(point -> plain.append(imitation(point, isAlone)));
    return plain.toString();
  }

  private static int endOfFit(String text, int start, int columns) {
    int width = 0;
    int end = start;
    while (end < text.length()) {
      int point = text.codePointAt(end);
      width += widthOf(point);
      if (width > columns) {
        break;
      }
      end += Character.charCount(point);
    }
    return end;
  }

  private static String imitation(int point, boolean isAlone) {
    String own = Character.toString(point);
    if (point <= '~') {
      return own;
    }
    int entry = IMITATIONS.indexOf(" " + own);
    if (entry >= 0) {
      return IMITATIONS.substring(entry + 2, IMITATIONS.indexOf(' ', entry + 2));
    }
    // Only a letter may lose its marks: a sign with a stroke through it means the opposite.
    char base = Normalizer.normalize(own, Normalizer.Form.NFD).charAt(0);
    if (Character.isLetter(point) && base <= '~') {
      return String.valueOf(base);
    }
    int type = Character.getType(point);
    int radix = DIGITS.length();
    return isAlone || type == Character.OTHER_SYMBOL || type == Character.MATH_SYMBOL
        ? "?" + DIGITS.charAt(point / radix % radix) + DIGITS.charAt(point % radix)
        : "?";
  }

  private static int widthOf(int point) {
    if (point < 0x300) {
      return 1;
    }
    int type = Character.getType(point);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT) {
      return 0;
    }
    for (int pair = 0; pair < WIDE.length && point >= WIDE[pair]; pair += 2) {
      if (point <= WIDE[pair + 1]) {
        return 2;
      }
    }
    return 1;
  }
}
