package io.github.movewright.game;

import java.util.Locale;

/**
 * Makes other people's text safe to show, such as a name from a file: it can then neither steer a
 * terminal nor break or reorder its line. It does not escape the signs of HTML or XML.
 */
public final class Printable {
  private static final int LONGEST_QUOTE = 60;

  private Printable() {}

  /** Returns the text on one line, with each character that would not show as its Java escape. */
  public static String of(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    text.codePoints()
        .forEach(
            point -> {
              if (isHidden(point)) {
                shown.append(String.format(Locale.ROOT, "\\u%04x", point));
              } else {
                shown.appendCodePoint(point);
              }
            });
    return shown.toString();
  }

  /** Returns up to 60 characters of the text, printable and in quotes, for an error message. */
  public static String quoted(String text) {
    boolean whole = text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
    String start = whole ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE));
    return '"' + of(start) + (whole ? "\"" : "...\"");
  }

  private static boolean isHidden(int point) {
    int type = Character.getType(point);
    boolean reordersText =
        (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return type == Character.CONTROL
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR
        || reordersText
        || point == 0xFFFE
        || point == 0xFFFF;
  }
}
