package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.all;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Formattable;
import java.util.List;
import java.util.Locale;

/** {@code String.format} and its kin. */
final class FormatProbes {
  static final List<Object> VALUES =
      Arrays.asList(
          0,
          7,
          -1234567,
          Long.MIN_VALUE,
          (byte) -1,
          (short) 65,
          0.0,
          -0.0,
          0.5,
          2.5,
          0.125,
          1.005,
          0.15,
          9.9999999,
          -1234567.891,
          1e-5,
          1e15,
          0.1f,
          Double.NaN,
          Double.NEGATIVE_INFINITY,
          new BigInteger("-123456789012345678901"),
          new BigDecimal("12.345"),
          "text",
          'é',
          true,
          null);

  private FormatProbes() {}

  static void run(Probes p) {
    List<String> formats =
        p.drawn(
            List.of(
                "%d",
                "%s", "%f", "%.0f", "%.2f", "%e", "%g", "%,d", "%05d", "%-6s|", "%x", "%c", "%b",
                "%5.1f%%"),
            60,
            () -> drawFormat(p));
    p.pairs(
        "format", formats, VALUES, (format, value) -> String.format(Locale.ROOT, format, value));
    List<String> hexadecimal =
        List.of("%a", "%A", "%.0a", "%.3a", "%+.12a", "%.15a", "%-#30a|", "%030a", "%(a", "%,a");
    p.pairs("%a", hexadecimal.subList(0, 7), VALUES, String::format);
    p.pairs("%a", hexadecimal.subList(0, 7), NumberProbes.DOUBLES, String::format);
    p.pairs("%a", hexadecimal, List.of(0.1, 0x1.08p0, 0x1.18p0, 0x1.fffffp3), String::format);
    p.each(
        "arguments",
        List.of(
            "%2$s %1$s %s",
            "%s %<s %s", "%s %s %s", "%3$s", "%<s", "%", "%q", "%-d", "%.f", "%5%", "plain"),
        format -> format.formatted("a", "b"));
    p.of("line ending", () -> String.format("a%nb").equals("a" + System.lineSeparator() + "b"));
    p.of(
        "printf",
        () -> {
          StringWriter text = new StringWriter();
          ByteArrayOutputStream bytes = new ByteArrayOutputStream();
          new PrintWriter(text).printf(Locale.US, "%03d", 7).flush();
          new PrintStream(bytes, true, UTF_8).printf("%s", "é").print(2.5);
          return all(text, bytes.toByteArray());
        });
    Formattable own =
        (out, flags, width, precision) -> out.format("%d %d %d", flags, width, precision);
    p.of("Formattable", () -> String.format("<%-5.2S>", own));
  }

  static String drawFormat(Probes p) {
    return "%"
        + p.text(List.of("-", "+", " ", "0", ",", "(", "#"), 2)
        + p.pick(List.of("", "3", "12", "12"))
        + p.pick(List.of("", "", ".0", ".1", ".9"))
        + p.pick(List.of("d", "x", "X", "o", "f", "f", "e", "E", "g", "s", "S", "b", "c"));
  }
}
