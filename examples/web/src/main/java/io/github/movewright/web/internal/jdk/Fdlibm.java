package io.github.movewright.web.internal.jdk;

/**
 * The logarithm, exponential and power to the last bit. {@code StrictMath}'s specification fixes
 * them as the results of the algorithms of the library fdlibm, so the constants and the order of
 * all operations here are given. TeaVM calls the browser's, which differ from one to the next.
 */
final class Fdlibm {
  private static final double LN2_HIGH = 0x1.62e42feep-1;
  private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

  /** A number as 2^exponent times a value from 1 to 2, whose first 20 bits are the fraction. */
  private record Scaled(int exponent, double value, int fraction) {
    static Scaled of(double positive) {
      int shift = positive < Double.MIN_NORMAL ? 54 : 0;
      long bits = Double.doubleToRawLongBits(shift == 0 ? positive : positive * 0x1p54);
      return new Scaled(
          (int) (bits >> 52) - 1023 - shift,
          Double.longBitsToDouble((bits & ((1L << 52) - 1)) | (1023L << 52)),
          (int) (bits >> 32) & 0xfffff);
    }
  }

  private Fdlibm() {}

  static double log(double x) {
    if (!(x > 0) || x == Double.POSITIVE_INFINITY) {
      return Math.log(x);
    }
    Scaled scaled = Scaled.of(x);
    int fraction = scaled.fraction();
    boolean isPastRootTwo = fraction >= 0x6a09c;
    double k = scaled.exponent() + (isPastRootTwo ? 1 : 0);
    double f = (isPastRootTwo ? scaled.value() / 2 : scaled.value()) - 1;
    if (fraction == 0 || fraction >= 0xffffe) {
      double rest = f * f * (0.5 - 1.0 / 3 * f);
      return f == 0 ? k * LN2_HIGH + k * LN2_LOW : k * LN2_HIGH - ((rest - k * LN2_LOW) - f);
    }
    double s = f / (2 + f);
    double z = s * s;
    double w = z * z;
    double even =
        w * (0x1.999999997fa04p-2 + w * (0x1.c71c51d8e78afp-3 + w * 0x1.39a09d078c69fp-3));
    double odd =
        z
            * (0x1.5555555555593p-1
                + w
                    * (0x1.2492494229359p-2
                        + w * (0x1.7466496cb03dep-3 + w * 0x1.2f112df3e5244p-3)));
    double series = odd + even;
    if (fraction >= 0x6147a && fraction <= 0x6b851) {
      double halfSquare = 0.5 * f * f;
      return k * LN2_HIGH - ((halfSquare - (s * (halfSquare + series) + k * LN2_LOW)) - f);
    }
    return k * LN2_HIGH - ((s * (f - series) - k * LN2_LOW) - f);
  }

  static double log10(double x) {
    if (!(x > 0) || x == Double.POSITIVE_INFINITY) {
      return Math.log(x);
    }
    Scaled scaled = Scaled.of(x);
    boolean isSmall = scaled.exponent() < 0;
    double twos = scaled.exponent() + (isSmall ? 1 : 0);
    double rest = log(isSmall ? scaled.value() / 2 : scaled.value());
    return (twos * 0x1.9fef311f12b36p-42 + 0x1.bcb7b1526e50ep-2 * rest) + twos * 0x1.34413509f6p-2;
  }

  static double exp(double x) {
    int size = highWord(Math.abs(x));
    if (!(x <= 0x1.62e42fefa39efp9)) {
      return x * Double.POSITIVE_INFINITY;
    } else if (x < -0x1.74910d52d3051p9) {
      return 0;
    } else if (size < 0x3e300000) {
      return 1 + x;
    } else if (size <= 0x3fd62e42) {
      double c = expRemainder(x);
      return 1 - (x * c / (c - 2) - x);
    }
    double sign = Math.signum(x);
    int twos = (int) (size < 0x3ff0a2b2 ? sign : 0x1.71547652b82fep0 * x + sign / 2);
    double high = x - twos * LN2_HIGH;
    double low = twos * LN2_LOW;
    double r = high - low;
    double c = expRemainder(r);
    return MathMethods.scalb(1 - ((low - r * c / (2 - c)) - high), twos);
  }

  static double pow(double x, double y) {
    boolean isWhole = y == Math.floor(y);
    if (y == 2) {
      return x * x;
    } else if (y == 1 || y == -1) {
      return y == 1 ? x : 1 / x;
    } else if (y == 0
        || x == 0
        || Math.abs(x) == 1
        || !Double.isFinite(x)
        || !Double.isFinite(y)
        || (x < 0 && !isWhole)) {
      // Java and JavaScript fix the same results for these.
      return Math.pow(x, y);
    } else if (y == 0.5) {
      return Math.sqrt(x);
    }
    double sign = x < 0 && Math.abs(y) < 0x1p53 && ((long) y & 1) == 1 ? -1 : 1;
    double size = Math.abs(x);
    boolean isHuge = highWord(Math.abs(y)) > 0x41e00000;
    if (isHuge && (highWord(size) < 0x3fefffff || highWord(size) > 0x3ff00000)) {
      return sign * ((size < 1) == (y < 0) ? Double.POSITIVE_INFINITY : 0);
    }
    Sum log = isHuge ? log2NearOne(size - 1) : log2(Scaled.of(size));
    return sign * exp2(upperHalf(y) * log.high(), (y - upperHalf(y)) * log.high() + y * log.low());
  }

  /** A number with more precision than one double has. */
  private record Sum(double high, double low) {}

  private static Sum log2NearOne(double t) {
    double w = t * t * (0.5 - t * (1.0 / 3 - t * 0.25));
    double u = 0x1.715476p0 * t;
    double v = t * 0x1.4ae0bf85ddf44p-26 - w * 0x1.71547652b82fep0;
    double high = upperHalf(u + v);
    return new Sum(high, v - (high - u));
  }

  private static Sum log2(Scaled x) {
    boolean isHalved = x.fraction() >= 0xbb67a;
    boolean isMiddle = x.fraction() > 0x3988e && !isHalved;
    double value = isHalved ? x.value() / 2 : x.value();
    double centre = isMiddle ? 1.5 : 1;
    double inverse = 1 / (value + centre);
    double s = (value - centre) * inverse;
    double sHigh = upperHalf(s);
    int sumWord = ((highWord(value) >> 1) | 0x20000000) + 0x80000 + (isMiddle ? 0x40000 : 0);
    double sumHigh = Double.longBitsToDouble((long) sumWord << 32);
    double sLow =
        inverse * (((value - centre) - sHigh * sumHigh) - sHigh * (value - (sumHigh - centre)));
    double q = s * s;
    double tail = 0x1.17460a91d4101p-2 + q * (0x1.d864a93c9db65p-3 + q * 0x1.a7e284a454eefp-3);
    double series =
        q
                * q
                * (0x1.3333333333303p-1
                    + q * (0x1.b6db6db6fabffp-2 + q * (0x1.55555518f264dp-2 + q * tail)))
            + sLow * (sHigh + s);
    double factor = upperHalf(3 + sHigh * sHigh + series);
    double u = sHigh * factor;
    double v = sLow * factor + (series - ((factor - 3) - sHigh * sHigh)) * s;
    double product = upperHalf(u + v);
    double high = 0x1.ec709ep-1 * product;
    double low =
        -0x1.e2fe0145b01f5p-28 * product
            + (v - (product - u)) * 0x1.ec709dc3a03fdp-1
            + (isMiddle ? 0x1.cfdeb43cfd006p-27 : 0);
    double logOfCentre = isMiddle ? 0x1.2b8034p-1 : 0;
    double twos = x.exponent() + (isHalved ? 1 : 0);
    double total = upperHalf(high + low + logOfCentre + twos);
    return new Sum(total, low - (total - twos - logOfCentre - high));
  }

  private static double exp2(double high, double low) {
    double z = low + high;
    if (z > 1024 || (z == 1024 && low + 8.008566259537294e-17 > z - high)) {
      return Double.POSITIVE_INFINITY;
    } else if (z < -1075 || (z == -1075 && low <= z - high)) {
      return 0;
    }
    int twos = highWord(Math.abs(z)) > 0x3fe00000 ? (int) (upperHalf(z) + Math.signum(z) / 2) : 0;
    double rest = high - twos;
    double t = upperHalf(low + rest);
    double u = t * 0x1.62e43p-1;
    double v = (low - (t - rest)) * 0x1.62e42fefa39efp-1 + t * -0x1.05c610ca86c39p-29;
    double r = u + v;
    double error = v - (r - u);
    double c = expRemainder(r);
    return MathMethods.scalb(1 - ((r * c / (c - 2) - (error + r * error)) - r), twos);
  }

  private static double expRemainder(double r) {
    double q = r * r;
    double tail = 0x1.1566aaf25de2cp-14 + q * (-0x1.bbd41c5d26bf1p-20 + q * 0x1.6376972bea4dp-25);
    return r - q * (0x1.555555555553ep-3 + q * (-0x1.6c16c16bebd93p-9 + q * tail));
  }

  private static int highWord(double x) {
    return (int) (Double.doubleToRawLongBits(x) >> 32);
  }

  private static double upperHalf(double x) {
    return Double.longBitsToDouble(Double.doubleToRawLongBits(x) & (-1L << 32));
  }
}
