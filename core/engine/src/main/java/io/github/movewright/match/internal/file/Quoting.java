package io.github.movewright.match.internal.file;

import java.util.HexFormat;

/**
 * Writes any text so that {@link ReplayLine#text} reads it back, whatever an editor does to spaces.
 */
final class Quoting {
  static final char UNDECODABLE = 0xFFFD;

  private Quoting() {}

  /** Returns whether a character separates words. The list is part of the format. */
  static boolean isSpace(int c) {
    return c < 0xA0
        ? c == ' ' || c == '\t'
        : c == 0xA0 || c == 0x200B || c == 0x202F || c == 0xFEFF;
  }

  /** Returns the text bare if it can be, and in quotes if not. */
  static String written(String text) {
    return canBeBare(text) ? text : quoted(text);
  }

  static String quoted(String text) {
    StringBuilder out = new StringBuilder(text.length() + 2).append('"');
    text.codePoints().forEach(point -> append(point, out));
    return out.append('"').toString();
  }

  private static void append(int point, StringBuilder out) {
    switch (point) {
      case '"', '\\' -> out.append('\\').append((char) point);
      case '\n' -> out.append("\\n");
      case '\r' -> out.append("\\r");
      case '\t' -> out.append("\\t");
      default -> {
        if (isInvisible(point)) {
          out.append("\\u").append(HexFormat.of().toHexDigits((char) point));
        } else {
          out.appendCodePoint(point);
        }
      }
    }
  }

  private static boolean canBeBare(String text) {
    int previous = ' ';
    for (int at = 0; at < text.length(); at += Character.charCount(previous)) {
      int point = text.codePointAt(at);
      if (point == '#' || point == '"' || (point == ' ' ? previous == ' ' : isInvisible(point))) {
        return false;
      }
      previous = point;
    }
    return previous != ' ';
  }

  // Fixed ranges, so that the bytes of a file do not depend on the JDK's version of Unicode.
  private static boolean isInvisible(int point) {
    if (point < 0x7F) {
      return point < ' ';
    }
    return point <= 0xA0
        || isSpace(point)
        || (point >= 0x2028 && point <= 0x202E)
        || (point >= 0x2066 && point <= 0x2069)
        || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)
        || (point >= UNDECODABLE && point <= 0xFFFF);
  }
}
