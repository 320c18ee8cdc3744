package io.github.movewright.web.internal.jdk;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Methods of the boxes of whole numbers, and of big ones. */
public final class NumberMethods {
  private static final Long[] SMALL_LONGS = new Long[256];

  private NumberMethods() {}

  /** TeaVM lacks it. */
  @Supplies(Integer.class)
  public static int parseUnsignedInt(String text) {
    return parseUnsignedInt(text, 10);
  }

  /** TeaVM lacks it. */
  @Supplies(Integer.class)
  public static int parseUnsignedInt(String text, int radix) {
    return (int) parseUnsigned(text, radix, 0xFFFFFFFFL);
  }

  /** TeaVM lacks it. */
  @Supplies(Long.class)
  public static long parseUnsignedLong(String text) {
    return parseUnsignedLong(text, 10);
  }

  /** TeaVM lacks it. */
  @Supplies(Long.class)
  public static long parseUnsignedLong(String text, int radix) {
    return parseUnsigned(text, radix, -1);
  }

  /** TeaVM's never ends, or writes zeros, for a radix that there is not. */
  @Supplies(Integer.class)
  public static String toUnsignedString(int value, int radix) {
    return Integer.toUnsignedString(value, usable(radix));
  }

  /** TeaVM's never ends, or writes zeros, for a radix that there is not. */
  @Supplies(Long.class)
  public static String toUnsignedString(long value, int radix) {
    return Long.toUnsignedString(value, usable(radix));
  }

  /** TeaVM's never ends for a radix that there is not. */
  @Supplies(Long.class)
  public static String toString(long value, int radix) {
    return Long.toString(value, usable(radix));
  }

  /** TeaVM's shares no small values, so that {@code ==} fails on them. */
  @Supplies(Long.class)
  public static Long valueOf(long value) {
    if (value != (byte) value) {
      return Long.valueOf(value);
    }
    int at = (int) value & 0xFF;
    if (SMALL_LONGS[at] == null) {
      SMALL_LONGS[at] = Long.valueOf(value);
    }
    return SMALL_LONGS[at];
  }

  /** TeaVM's, a private method behind all its parsing, knows only the digits of ASCII. */
  @Supplies(
      value = {Integer.class, Long.class},
      isPrivateStatic = true)
  public static int decodeDigit(char c) {
    return c >= '0' && c <= '9' ? c - '0' : Character.digit(c, Character.MAX_RADIX);
  }

  /** TeaVM's can run past the end of its digits. */
  @Supplies(BigInteger.class)
  public static BigInteger gcd(BigInteger one, BigInteger other) {
    BigInteger larger = one.abs();
    BigInteger smaller = other.abs();
    while (smaller.signum() != 0) {
      BigInteger rest = larger.mod(smaller);
      larger = smaller;
      smaller = rest;
    }
    return larger;
  }

  /** TeaVM's private estimate can be too low, and it then does not round. */
  @Supplies(BigDecimal.class)
  public static int aproxPrecision(BigDecimal number) {
    return number.precision();
  }

  /** TeaVM's can run past the end of its digits. */
  @Supplies(BigInteger.class)
  public static BigInteger xor(BigInteger one, BigInteger other) {
    return one.or(other).subtract(one.and(other));
  }

  private static int usable(int radix) {
    return radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix;
  }

  private static long parseUnsigned(@Nullable String text, int radix, long most) {
    if (text == null) {
      throw new NumberFormatException("Cannot parse null string");
    }
    return digits(text, text.startsWith("+") ? 1 : 0, radix, most);
  }

  /** Reads the digits from a place on, whose value may be at most an unsigned number. */
  private static long digits(String text, int from, int radix, long most) {
    long value = 0;
    int at = from;
    do {
      int digit = at < text.length() ? Character.digit(text.charAt(at++), radix) : -1;
      if (digit < 0 || Long.compareUnsigned(value, Long.divideUnsigned(most - digit, radix)) > 0) {
        throw new NumberFormatException("For input string: \"" + text + "\"");
      }
      value = value * radix + digit;
    } while (at < text.length());
    return value;
  }
}
