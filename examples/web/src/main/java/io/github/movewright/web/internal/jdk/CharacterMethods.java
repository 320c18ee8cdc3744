package io.github.movewright.web.internal.jdk;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Methods of {@code Character}. */
@SuppressWarnings("CharacterGetNumericValue")
public final class CharacterMethods {
  private static final Map<String, IntPredicate> PROPERTIES = new HashMap<>();

  private CharacterMethods() {}

  /** TeaVM lacks it. */
  @Supplies(Character.class)
  public static String toString(int codePoint) {
    return new String(Character.toChars(codePoint));
  }

  /** TeaVM's leaves out zero. */
  @Supplies(Character.class)
  public static boolean isBmpCodePoint(int codePoint) {
    return codePoint == (char) codePoint;
  }

  /** TeaVM's leaves out vowel signs and letters in circles. */
  @Supplies(Character.class)
  public static boolean isAlphabetic(int codePoint) {
    return Character.isAlphabetic(codePoint) || has("Alphabetic", codePoint);
  }

  /** TeaVM's leaves out letters in circles and Roman numerals. */
  @Supplies(Character.class)
  public static boolean isUpperCase(int codePoint) {
    return Character.isUpperCase(codePoint) || has("Uppercase", codePoint);
  }

  /** TeaVM's leaves out letters in circles and Roman numerals. */
  @Supplies(Character.class)
  public static boolean isLowerCase(int codePoint) {
    return Character.isLowerCase(codePoint) || has("Lowercase", codePoint);
  }

  /** TeaVM's takes in control characters. */
  @Supplies(Character.class)
  public static boolean isJavaIdentifierStart(int codePoint) {
    return Character.isJavaIdentifierStart(codePoint)
        && !Character.isIdentifierIgnorable(codePoint);
  }

  /** TeaVM's knows only digits and letters, and not ① or Ⅷ. */
  @Supplies(Character.class)
  public static int getNumericValue(int codePoint) {
    String entry = ";" + codePoint + "=";
    int at = codePoint < 128 ? -1 : numerals().indexOf(entry);
    return at < 0
        ? Character.getNumericValue(codePoint)
        : Integer.parseInt(
            numerals().substring(at + entry.length(), numerals().indexOf(';', at + 1)));
  }

  /** TeaVM's would ask the mended {@code getNumericValue}. */
  @Supplies(Character.class)
  public static int digit(int codePoint, int radix) {
    int value = Character.getNumericValue(codePoint);
    return value < radix && radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX
        ? value
        : -1;
  }

  /** Returns the values of the numerals that are no digits, as in {@code ;178=2;}. */
  @Precomputed
  public static String numerals() {
    return IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
        .filter(c -> Character.getNumericValue(c) != Character.digit(c, Character.MAX_RADIX))
        .mapToObj(c -> c + "=" + Character.getNumericValue(c))
        .collect(Collectors.joining(";", ";", ";"));
  }

  private static boolean has(String property, int codePoint) {
    return codePoint >= 128
        && Character.isValidCodePoint(codePoint)
        && PROPERTIES.computeIfAbsent(property, BrowserText::property).test(codePoint);
  }
}
