package io.github.movewright.web.internal.jdk;

import java.util.Objects;

/** Methods of {@code StringBuilder}. */
public final class BuilderMethods {
  private BuilderMethods() {}

  /** TeaVM's brings back old characters in place of zeros. */
  @Supplies(StringBuilder.class)
  public static void setLength(StringBuilder text, int length) {
    Objects.checkIndex(length, Integer.MAX_VALUE);
    text.append("\0".repeat(Math.max(0, length - text.length())));
    text.setLength(length);
  }

  /** TeaVM's allows the place after the end. */
  @Supplies(StringBuilder.class)
  public static void setCharAt(StringBuilder text, int at, char c) {
    text.setCharAt(Objects.checkIndex(at, text.length()), c);
  }

  /** TeaVM's turns surrogate pairs round too. */
  @Supplies(StringBuilder.class)
  public static StringBuilder reverse(StringBuilder text) {
    int[] codePoints = text.toString().codePoints().toArray();
    text.setLength(0);
    for (int i = codePoints.length - 1; i >= 0; i--) {
      text.appendCodePoint(codePoints[i]);
    }
    return text;
  }

  /** TeaVM's throws at a negative place. */
  @Supplies(StringBuilder.class)
  public static int indexOf(StringBuilder text, String part, int from) {
    return text.indexOf(part, Math.max(0, Math.min(from, text.length())));
  }

  /** TeaVM lacks it. */
  @Supplies(StringBuilder.class)
  public static int compareTo(StringBuilder text, StringBuilder other) {
    return CharSequence.compare(text, other);
  }

  /** TeaVM's checks no bounds. */
  @Supplies(StringBuilder.class)
  public static StringBuilder append(StringBuilder text, char[] chars, int from, int count) {
    return text.append(chars, Objects.checkFromIndexSize(from, count, chars.length), count);
  }
}
