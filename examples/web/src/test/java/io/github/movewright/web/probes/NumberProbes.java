package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Boxes, and numbers as text. */
final class NumberProbes {
  static final List<Integer> INTS =
      List.of(0, 1, -1, 2, 7, -7, 33, 64, 255, 46341, Integer.MAX_VALUE, Integer.MIN_VALUE);
  static final List<Long> LONGS =
      List.of(
          0L,
          1L,
          -1L,
          7L,
          -7L,
          1L << 31,
          0x123456789abcdefL,
          -3037000500L,
          Long.MAX_VALUE,
          Long.MIN_VALUE);
  static final List<Double> DOUBLES =
      List.of(
          0.0,
          -0.0,
          1.0,
          -1.0,
          0.1,
          0.5,
          -0.5,
          2.0,
          2.5,
          -2.5,
          3.5,
          0.49999999999999994,
          1000.0,
          1e7,
          1e-3,
          9.5e-4,
          3e9,
          -1e19,
          0x1p52 + 1,
          1e300,
          Double.MIN_VALUE,
          Double.MIN_NORMAL,
          Double.MAX_VALUE,
          Double.POSITIVE_INFINITY,
          Double.NEGATIVE_INFINITY,
          Double.NaN);

  private static final List<String> NUMERALS =
      Arrays.asList(
          "",
          "0",
          "-0",
          "+7",
          "-",
          "+",
          "--1",
          " 1",
          "1 ",
          "007",
          "1_0",
          "ff",
          "0x1F",
          "-#10",
          "128",
          "-129",
          "32768",
          "2147483647",
          "2147483648",
          "-2147483648",
          "-2147483649",
          "4294967295",
          "4294967296",
          "99999999999",
          "9223372036854775807",
          "9223372036854775808",
          "-9223372036854775808",
          "18446744073709551615",
          "18446744073709551616",
          "92233720368547758070",
          "１２",
          "Ⅷ",
          "1.5",
          ".5",
          "5.",
          ".",
          "1e3",
          "1E-400",
          "1e400",
          "1e99999999999",
          "1e",
          "1e5x",
          "2.5f",
          "3d",
          "NaN",
          "-Infinity",
          "0x1.8p1",
          "0x.1P-1070",
          "1,5",
          "0.30000000000000004",
          "4.9e-324",
          "1.0000000596046448",
          "3.4028236e38",
          "TRUE",
          null);

  private NumberProbes() {}

  static void run(Probes p) {
    whole(p);
    real(p);
    big(p);
  }

  private static void whole(Probes p) {
    List<Integer> ints = p.drawn(INTS, 20, () -> (int) p.bits() >> p.below(32));
    List<Long> longs = p.drawn(LONGS, 20, () -> p.bits() >> p.below(64));
    List<Integer> radixes = List.of(1, 2, 10, 16, 36, 37);
    p.each(
        "Integer bits",
        ints,
        a ->
            all(
                Integer.bitCount(a),
                Integer.highestOneBit(a),
                Integer.lowestOneBit(a),
                Integer.numberOfLeadingZeros(a),
                Integer.numberOfTrailingZeros(a),
                Integer.reverse(a),
                Integer.reverseBytes(a),
                Integer.signum(a),
                Integer.toUnsignedLong(a)));
    p.each(
        "Long bits",
        longs,
        a ->
            all(
                Long.bitCount(a),
                Long.highestOneBit(a),
                Long.lowestOneBit(a),
                Long.numberOfLeadingZeros(a),
                Long.numberOfTrailingZeros(a),
                Long.reverse(a),
                Long.reverseBytes(a),
                Long.signum(a),
                a.hashCode()));
    p.each(
        "Integer texts",
        ints,
        a ->
            all(
                a.toString(),
                Integer.toHexString(a),
                Integer.toBinaryString(a),
                Integer.toOctalString(a),
                Integer.toUnsignedString(a)));
    p.each(
        "Long texts",
        longs,
        a ->
            all(
                a.toString(),
                Long.toHexString(a),
                Long.toBinaryString(a),
                Long.toOctalString(a),
                Long.toUnsignedString(a)));
    p.pairs(
        "Integer radix",
        ints,
        radixes,
        (a, radix) -> all(Integer.toString(a, radix), Integer.toUnsignedString(a, radix)));
    p.pairs(
        "Long radix",
        longs,
        radixes,
        (a, radix) -> all(Long.toString(a, radix), Long.toUnsignedString(a, radix)));
    p.pairs(
        "Integer pairs",
        INTS,
        INTS,
        (a, b) ->
            all(
                a.compareTo(b),
                Integer.compareUnsigned(a, b),
                Integer.rotateLeft(a, b),
                Integer.rotateRight(a, b),
                attempt(() -> Integer.divideUnsigned(a, b)),
                attempt(() -> Integer.remainderUnsigned(a, b))));
    p.pairs(
        "Long pairs",
        LONGS,
        LONGS,
        (a, b) ->
            all(
                a.compareTo(b),
                Long.compareUnsigned(a, b),
                Long.rotateLeft(a, b.intValue()),
                Long.rotateRight(a, b.intValue()),
                attempt(() -> Long.divideUnsigned(a, b)),
                attempt(() -> Long.remainderUnsigned(a, b))));
    p.each(
        "small boxes",
        ints,
        a ->
            all(
                Byte.toUnsignedInt(a.byteValue()),
                Short.toUnsignedInt(a.shortValue()),
                Byte.hashCode(a.byteValue()),
                Short.reverseBytes(a.shortValue()),
                Boolean.hashCode(a > 0),
                Boolean.compare(a > 0, a > 1)));
    p.pairs("parseInt", NUMERALS, radixes, Integer::parseInt);
    p.pairs("parseLong", NUMERALS, radixes, Long::parseLong);
    p.each(
        "parseUnsigned",
        NUMERALS,
        text ->
            all(
                attempt(() -> Integer.parseUnsignedInt(text)),
                attempt(() -> Long.parseUnsignedLong(text)),
                attempt(() -> Long.parseUnsignedLong(text, 16))));
    p.each(
        "parse small",
        NUMERALS,
        text ->
            all(
                attempt(() -> Byte.parseByte(text)),
                attempt(() -> Short.parseShort(text)),
                Boolean.parseBoolean(text)));
    p.each(
        "decode",
        NUMERALS,
        text -> all(attempt(() -> Integer.decode(text)), attempt(() -> Long.decode(text))));
    p.each(
        "parse a part",
        NUMERALS,
        text ->
            all(
                attempt(() -> Integer.parseInt("<" + text, 1, 3, 10)),
                attempt(() -> Long.parseLong("<" + text, 1, 3, 10))));
  }

  private static void real(Probes p) {
    // Java 17 writes a digit too many for some large numbers, which later versions mend.
    List<Double> reals =
        p.drawn(
            DOUBLES,
            300,
            () -> p.below(2_000_000) / (double) (1 + p.below(999)) / (p.below(4) == 0 ? 1e9 : 1));
    p.each(
        "Double.toString",
        reals,
        a -> all(a.toString(), "" + a, new StringBuilder("ab").insert(1, (double) a)));
    p.each(
        "Float.toString",
        reals.stream().map(Double::floatValue).toList(),
        a -> all(a.toString(), "" + a));
    p.each(
        "Double bits",
        DOUBLES,
        a ->
            all(
                a.hashCode(),
                Float.hashCode(a.floatValue()),
                a.isInfinite(),
                a.isNaN(),
                Double.isFinite(a),
                Double.toHexString(a),
                Float.toHexString(a.floatValue())));
    p.pairs(
        "Double.compare",
        DOUBLES,
        DOUBLES,
        (a, b) ->
            all(
                a.compareTo(b),
                a.equals(b),
                Float.compare(a.floatValue(), b.floatValue()),
                Float.valueOf(a.floatValue()).equals(b.floatValue())));
    List<String> numerals =
        p.drawn(
            NUMERALS,
            300,
            () -> (p.bits() >> p.below(60)) + "." + p.below(1000) + "e" + (p.below(80) - 50));
    p.each("parseDouble", numerals, Double::parseDouble);
    p.each("parseFloat", numerals, Float::parseFloat);
    for (String pattern : List.of("0", "0.0", "#,##0.00", "#.##", "000", "0%")) {
      p.each(
          "DecimalFormat " + pattern,
          List.of(0.0, 0.5, 1.5, 2.5, -0.25, 0.125, 0.135, 1.005, 1234567.891, 99.999),
          a -> new DecimalFormat(pattern, new DecimalFormatSymbols(Locale.US)).format(a));
    }
    p.each("NumberFormat", LONGS, a -> NumberFormat.getIntegerInstance(Locale.US).format(a));
  }

  private static void big(Probes p) {
    List<BigInteger> bigs =
        p.drawn(
            List.of(BigInteger.ZERO, BigInteger.ONE, BigInteger.valueOf(Long.MIN_VALUE)),
            9,
            () -> BigInteger.valueOf(p.bits() >> p.below(60)).pow(1 + p.below(3)));
    p.pairs(
        "BigInteger pairs",
        bigs,
        bigs,
        (a, b) ->
            all(
                a.add(b),
                a.multiply(b),
                attempt(() -> a.gcd(b)),
                attempt(() -> a.and(b)),
                attempt(() -> a.xor(b)),
                attempt(() -> a.or(b)),
                attempt(() -> a.andNot(b)),
                a.compareTo(b),
                attempt(() -> a.divideAndRemainder(b)),
                attempt(() -> a.mod(b)),
                attempt(() -> a.modPow(BigInteger.TEN, b))));
    p.each(
        "BigInteger",
        bigs,
        a ->
            all(
                a.toString(36),
                a.bitLength(),
                a.bitCount(),
                a.shiftRight(9),
                a.shiftLeft(70),
                a.doubleValue(),
                a.longValue(),
                a.toByteArray(),
                a.testBit(65),
                attempt(a::longValueExact),
                attempt(a::sqrt)));
    p.each("new BigInteger", NUMERALS, BigInteger::new);
    p.each("signs", List.of("+123456789", "1-23456789", "-+1"), BigInteger::new);
    List<BigDecimal> decimals =
        p.drawn(
            List.of(
                BigDecimal.ZERO,
                new BigDecimal("2.5"),
                new BigDecimal("-0.125"),
                new BigDecimal("1E+3")),
            6,
            () -> BigDecimal.valueOf(p.bits() >> p.below(60), p.below(9)));
    p.pairs(
        "BigDecimal pairs",
        decimals,
        decimals,
        (a, b) ->
            all(
                a.add(b),
                a.multiply(b),
                a.compareTo(b),
                attempt(() -> a.divide(b, 3, RoundingMode.HALF_UP)),
                attempt(() -> a.divide(b))));
    p.pairs("setScale", decimals, List.of(RoundingMode.values()), (a, mode) -> a.setScale(0, mode));
    p.each(
        "BigDecimal",
        decimals,
        a ->
            all(
                a.toPlainString(),
                a.stripTrailingZeros(),
                a.doubleValue(),
                a.intValue(),
                a.round(new MathContext(2))));
    p.each("BigDecimal of double", DOUBLES, a -> all(BigDecimal.valueOf(a), new BigDecimal(a)));
  }
}
