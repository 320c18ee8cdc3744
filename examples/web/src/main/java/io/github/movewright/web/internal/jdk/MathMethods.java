package io.github.movewright.web.internal.jdk;

import org.teavm.jso.JSBody;

/** Methods of {@code Math} and {@code StrictMath}. TeaVM's second mostly calls its first. */
public final class MathMethods {
  private MathMethods() {}

  /** TeaVM's rounds a negative half down, and adds its half inexactly. */
  @Supplies(Math.class)
  public static long round(double x) {
    double floor = Math.floor(x);
    return (long) (x - floor >= 0.5 ? floor + 1 : floor);
  }

  /** TeaVM's rounds a negative half down, and adds its half inexactly. */
  @Supplies(Math.class)
  public static int round(float x) {
    return (int) (double) round((double) x);
  }

  /** TeaVM's rounds a half away from zero. */
  @Supplies(Math.class)
  public static double rint(double x) {
    // From 2^52 on a double has no fraction, so the addition rounds, and to even.
    double size = Math.abs(x);
    return size < 0x1p52 ? Math.copySign(size + 0x1p52 - 0x1p52, x) : x;
  }

  /** TeaVM's truncates the quotient. */
  @Supplies(Math.class)
  public static double IEEEremainder(double x, double divisor) {
    double size = Math.abs(divisor);
    double rest = Math.abs(x) % (2 * size);
    for (int odd = 0; odd < 2 && (rest > size - rest || (odd == 1 && rest == size - rest)); odd++) {
      rest -= size;
    }
    return Math.copySign(1, x) * rest;
  }

  /** TeaVM's rounds twice. */
  @Supplies(Math.class)
  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  /** TeaVM's rounds twice. */
  @Supplies(Math.class)
  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }

  /** TeaVM's is the browser's. */
  @Supplies(StrictMath.class)
  public static double log(double x) {
    return Fdlibm.log(x);
  }

  /** TeaVM's is the browser's. */
  @Supplies(StrictMath.class)
  public static double exp(double x) {
    return Fdlibm.exp(x);
  }

  /** TeaVM's is the browser's. */
  @Supplies(StrictMath.class)
  public static double pow(double x, double y) {
    return Fdlibm.pow(x, y);
  }

  /** TeaVM's misses the powers of ten. */
  @Supplies(Math.class)
  public static double log10(double x) {
    return Fdlibm.log10(x);
  }

  /** TeaVM's misses the cubes. */
  @Supplies(Math.class)
  public static double cbrt(double x) {
    return ofBrowser("cbrt", x);
  }

  /** TeaVM's loses small values. */
  @Supplies(Math.class)
  public static double sinh(double x) {
    return ofBrowser("sinh", x);
  }

  /** TeaVM's overflows early. */
  @Supplies(Math.class)
  public static double cosh(double x) {
    return ofBrowser("cosh", x);
  }

  /** TeaVM's is NaN for large values. */
  @Supplies(Math.class)
  public static double tanh(double x) {
    return ofBrowser("tanh", x);
  }

  /** TeaVM's loses small values. */
  @Supplies(Math.class)
  public static double expm1(double x) {
    return ofBrowser("expm1", x);
  }

  /** TeaVM's loses small values. */
  @Supplies(Math.class)
  public static double log1p(double x) {
    return ofBrowser("log1p", x);
  }

  /** TeaVM's overflows and underflows early. */
  @Supplies(Math.class)
  public static double hypot(double x, double y) {
    if (Double.isInfinite(x) || Double.isInfinite(y)) {
      return Double.POSITIVE_INFINITY;
    }
    double larger = Math.max(Math.abs(x), Math.abs(y));
    double scale = larger > 0x1p500 ? 0x1p-600 : larger < 0x1p-400 ? 0x1p600 : 1;
    return Math.sqrt((x * scale) * (x * scale) + (y * scale) * (y * scale)) / scale;
  }

  /** TeaVM's drops a bit of the exponent. */
  @Supplies(Math.class)
  public static double ulp(double x) {
    return Double.isFinite(x) ? scalb(1.0, Math.max(Math.getExponent(x), -1022) - 52) : Math.abs(x);
  }

  /** TeaVM's is wrong near the ends of the range. */
  @Supplies({Math.class, StrictMath.class})
  public static double scalb(double x, int twos) {
    // The odd part comes first, so that only the last step can round.
    int bounded = Math.max(-2200, Math.min(2200, twos));
    double result = x * Double.longBitsToDouble((bounded % 512 + 1023L) << 52);
    for (int steps = Math.abs(bounded / 512); steps > 0; steps--) {
      result *= bounded > 0 ? 0x1p512 : 0x1p-512;
    }
    return result;
  }

  /** TeaVM's is wrong near the ends of the range. */
  @Supplies({Math.class, StrictMath.class})
  public static float scalb(float x, int twos) {
    return (float) scalb((double) x, twos);
  }

  /** TeaVM's takes NaN for a direction. */
  @Supplies(Math.class)
  public static double nextAfter(double start, double direction) {
    return Double.isNaN(direction) ? direction : Math.nextAfter(start, direction);
  }

  /** TeaVM lacks it. */
  @Supplies({Math.class, StrictMath.class})
  public static long multiplyFull(int x, int y) {
    return (long) x * y;
  }

  /** TeaVM lacks it. */
  @Supplies({Math.class, StrictMath.class})
  public static long multiplyHigh(long x, long y) {
    long low = 0xFFFFFFFFL;
    long first = (x >> 32) * (y & low) + (((x & low) * (y & low)) >>> 32);
    long second = (x & low) * (y >> 32) + (first & low);
    return (x >> 32) * (y >> 32) + (first >> 32) + (second >> 32);
  }

  @JSBody(
      params = {"name", "x"},
      script = "return Math[name](x);")
  private static native double ofBrowser(String name, double x);
}
