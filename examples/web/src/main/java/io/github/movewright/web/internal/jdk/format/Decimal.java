package io.github.movewright.web.internal.jdk.format;

/**
 * A number without its sign, as decimal digits.
 *
 * @param digits with no zero at either end, so none at all for zero
 * @param exponent the power of ten of the first digit
 */
public record Decimal(String digits, int exponent) {
  /** Reads a number as Java or JavaScript writes it, such as {@code -1.25E-7}. */
  public static Decimal parse(String text) {
    int mark = Math.max(text.indexOf('e'), text.indexOf('E'));
    String number = text.substring(text.startsWith("-") ? 1 : 0, mark < 0 ? text.length() : mark);
    int point = number.indexOf('.') < 0 ? number.length() : number.indexOf('.');
    int power = mark < 0 ? 0 : Integer.parseInt(text.substring(mark + 1));
    return trimmed(number.replace(".", ""), point - 1 + power);
  }

  /** Writes the number as {@code Double.toString} does. */
  public String toJava() {
    return exponent >= -3 && exponent < 7
        ? fixed(Math.max(1, digits.length() - 1 - exponent))
        : new Decimal(digits, 0).toJava() + "E" + exponent;
  }

  /** Rounds to so many significant digits, and a half up. */
  Decimal rounded(int kept) {
    if (kept >= digits.length()) {
      return this;
    } else if (kept < 0 || digits.charAt(kept) < '5') {
      return trimmed(digits.substring(0, Math.max(kept, 0)), exponent);
    }
    int last = kept - 1;
    while (last >= 0 && digits.charAt(last) == '9') {
      last--;
    }
    return last < 0
        ? new Decimal("1", exponent + 1)
        : new Decimal(digits.substring(0, last) + (char) (digits.charAt(last) + 1), exponent);
  }

  /** Writes the number with so many places after the point. */
  String fixed(int places) {
    Decimal near = rounded(exponent + 1 + places);
    StringBuilder text = new StringBuilder();
    for (int power = Math.max(near.exponent, 0); power >= -places; power--) {
      int at = near.exponent - power;
      text.append(power == -1 ? "." : "");
      text.append(at >= 0 && at < near.digits.length() ? near.digits.charAt(at) : '0');
    }
    return text.toString();
  }

  /** Writes the number as in {@code 1.50e+03}. */
  String scientific(int places) {
    Decimal near = rounded(places + 1);
    int power = Math.abs(near.exponent);
    return new Decimal(near.digits, 0).fixed(places)
        + (near.exponent < 0 ? "e-" : "e+")
        + (power < 10 ? "0" : "")
        + power;
  }

  private static Decimal trimmed(String digits, int exponent) {
    int start = 0;
    int end = digits.length();
    while (start < end && digits.charAt(start) == '0') {
      start++;
    }
    while (start < end && digits.charAt(end - 1) == '0') {
      end--;
    }
    return new Decimal(digits.substring(start, end), start == end ? 0 : exponent - start);
  }
}
