package io.github.movewright.web.internal.jdk;

import io.github.movewright.web.internal.jdk.format.Decimal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.DecimalFormat;
import java.text.FieldPosition;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reading and writing {@code double} and {@code float}. TeaVM's own conversions are at times off by
 * the last bit, where the browser's are exact.
 */
public final class DecimalMethods {
  private static final String DECIMAL =
      "[+-]?(NaN|Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?[fFdD]?)";
  private static final String HEXADECIMAL =
      "(?i)([+-]?)0x(?=\\.?[\\da-f])([\\da-f]*)\\.?([\\da-f]*)p([+-]?\\d+)[fd]?";

  /** The most digits that a browser writes. */
  private static final int MOST_DIGITS = 100;

  private DecimalMethods() {}

  /** Reads the nearest double. */
  @Supplies(Double.class)
  public static double parseDouble(String text) {
    String number = text.trim();
    if (number.matches(DECIMAL)) {
      return BrowserText.read(withoutType(number));
    }
    Matcher hex = Pattern.compile(HEXADECIMAL).matcher(number);
    if (!hex.matches()) {
      throw new NumberFormatException("For input string: \"" + text + "\"");
    }
    double digits = BrowserText.read("0x" + hex.group(2) + hex.group(3));
    double size =
        Math.scalb(digits, (int) (BrowserText.read(hex.group(4)) - 4 * hex.group(3).length()));
    return hex.group(1).equals("-") ? -size : size;
  }

  /** Reads the nearest float. */
  @Supplies(Float.class)
  public static float parseFloat(String text) {
    double near = parseDouble(text);
    if ((float) Math.nextUp(near) == (float) Math.nextDown(near)
        || !Double.isFinite(near)
        || !text.trim().matches(DECIMAL)) {
      return (float) near;
    }
    // The double may lie halfway between two floats though the text does not.
    Decimal given = Decimal.parse(withoutType(text.trim()).replace("+", ""));
    int beyond =
        given.digits().compareTo(Decimal.parse(BrowserText.write(near, MOST_DIGITS)).digits());
    boolean isHalfway =
        (double) (float) Math.nextUp(near) + (float) Math.nextDown(near) == 2 * near;
    return (float)
        (isHalfway && beyond != 0 ? Math.nextAfter(near, beyond > 0 ? 2 * near : 0) : near);
  }

  /** Writes the fewest digits that tell a number from its neighbours, but at least two. */
  @Supplies(StringBuilder.class)
  public static StringBuilder insert(StringBuilder text, int at, double number) {
    Decimal digits = Decimal.parse(BrowserText.write(isPlain(number) ? number : 0, 0));
    return text.insert(
        at,
        write(
            number,
            digits.digits().length() == 1 ? Decimal.parse(BrowserText.write(number, 2)) : digits));
  }

  /** Writes the fewest digits that tell a number from its neighbours, but at least two. */
  @Supplies(StringBuilder.class)
  public static StringBuilder insert(StringBuilder text, int at, float number) {
    String digits = "0";
    for (int count = 2; isPlain(number) && (float) BrowserText.read(digits) != number; count++) {
      digits = BrowserText.write(number, count);
    }
    return text.insert(at, write(number, Decimal.parse(digits)));
  }

  /** Writes at the end. */
  @Supplies(StringBuilder.class)
  public static StringBuilder append(StringBuilder text, double number) {
    return insert(text, text.length(), number);
  }

  /** Writes at the end. */
  @Supplies(StringBuilder.class)
  public static StringBuilder append(StringBuilder text, float number) {
    return insert(text, text.length(), number);
  }

  /** TeaVM's rounds wrongly beyond 64 bits. */
  @Supplies({BigInteger.class, BigDecimal.class})
  public static double doubleValue(Number number) {
    return BrowserText.read(number.toString());
  }

  /** TeaVM's leaves out the zero that {@code #.##} writes before the point. */
  @Supplies(DecimalFormat.class)
  public static void applyPattern(DecimalFormat format, String pattern) {
    format.applyPattern(pattern.contains("0") ? pattern : pattern.replace("#.", "0."));
  }

  /** TeaVM's writes zero as {@code 000%}. */
  @Supplies(DecimalFormat.class)
  public static StringBuffer format(
      DecimalFormat format, double number, StringBuffer out, FieldPosition field) {
    int multiplier = format.getMultiplier();
    format.setMultiplier(number == 0 ? 1 : multiplier);
    format.format(number, out, field);
    format.setMultiplier(multiplier);
    return out;
  }

  /** TeaVM's writes zero as {@code 000%}. */
  @Supplies(DecimalFormat.class)
  public static StringBuffer format(
      DecimalFormat format, long number, StringBuffer out, FieldPosition field) {
    return number == 0 ? format(format, 0.0, out, field) : format.format(number, out, field);
  }

  private static boolean isPlain(double number) {
    return Double.isFinite(number) && number != 0;
  }

  private static String write(double number, Decimal digits) {
    if (Double.isNaN(number)) {
      return "NaN";
    }
    String sign = Math.copySign(1, number) < 0 ? "-" : "";
    return sign + (Double.isInfinite(number) ? "Infinity" : digits.toJava());
  }

  private static String withoutType(String number) {
    int last = number.length() - 1;
    return "fFdD".indexOf(number.charAt(last)) < 0 ? number : number.substring(0, last);
  }
}
