package io.github.movewright.view.internal.picture;

/** Checks the numbers of a picture, and writes them briefly. */
public final class Numbers {
  private static final int MOST_PLACES = 9;

  private Numbers() {}

  /** Returns a number, if it is finite. */
  public static double finite(String what, double number) {
    if (!Double.isFinite(number)) {
      throw new IllegalArgumentException(what + " must be a finite number, but got " + number);
    }
    return number;
  }

  /** Returns a number, if it is finite and above zero. */
  public static double positive(String what, double number) {
    if (finite(what, number) <= 0) {
      throw new IllegalArgumentException(what + " must be above zero, but got " + number);
    }
    return number;
  }

  static double size(String what, double number) {
    if (finite(what, number) < 0) {
      throw new IllegalArgumentException(what + " cannot be below zero, but got " + number);
    }
    return number;
  }

  /** Returns a number to five digits, but to one decimal place at least, with no exponent. */
  public static String brief(double number) {
    int places = 1;
    long unit = 10;
    while (places < MOST_PLACES && Math.abs(number) * unit < 1e4) {
      places++;
      unit *= 10;
    }
    long digits = Math.round(Math.abs(number) * unit);
    while (unit > 1 && digits % 10 == 0) {
      digits /= 10;
      unit /= 10;
    }
    String fraction = unit == 1 ? "" : "." + Long.toString(unit + digits % unit).substring(1);
    return (number < 0 && digits > 0 ? "-" : "") + digits / unit + fraction;
  }
}
