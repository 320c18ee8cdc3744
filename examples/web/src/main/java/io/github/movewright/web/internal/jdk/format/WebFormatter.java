package io.github.movewright.web.internal.jdk.format;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Formattable;
import java.util.Formatter;
import java.util.Locale;
import java.util.MissingFormatArgumentException;
import java.util.UnknownFormatConversionException;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code Formatter}. It writes English in any locale, as a page knows no other. */
public final class WebFormatter implements Closeable, Flushable {
  private final Appendable out;
  private @Nullable IOException fault;

  /** Formats into a text. */
  public WebFormatter() {
    this(new StringBuilder());
  }

  /** Formats into a text. */
  public WebFormatter(Locale locale) {
    this();
  }

  /** Formats into a stream. */
  public WebFormatter(PrintStream out) {
    this((Appendable) out);
  }

  /** Formats into anything that takes text. */
  public WebFormatter(Appendable out, Locale locale) {
    this(out);
  }

  /** Formats into anything that takes text. */
  public WebFormatter(Appendable out) {
    this.out = out;
  }

  /** Writes values in a format. */
  public WebFormatter format(Locale locale, String format, @Nullable Object... values) {
    return format(format, values);
  }

  /** Writes values in a format. */
  public WebFormatter format(String format, @Nullable Object @Nullable ... values) {
    int next = 0;
    int last = -1;
    int at = 0;
    for (int sign = format.indexOf('%'); sign >= 0; sign = format.indexOf('%', at)) {
      write(format.substring(at, sign));
      int dollar = afterDigits(format, sign + 1);
      boolean isIndexed = dollar > sign + 1 && format.startsWith("$", dollar);
      int flags = isIndexed ? dollar + 1 : sign + 1;
      int width = after("-#+ 0,(<", format, flags);
      int point = afterDigits(format, width);
      at = format.startsWith(".", point) ? afterDigits(format, point + 1) : point;
      if (at == format.length() || at == point + 1) {
        throw new UnknownFormatConversionException(format.substring(sign));
      }
      Specifier specifier =
          new Specifier(
              format.substring(flags, width),
              number(format, width, point),
              number(format, point + 1, at),
              format.charAt(at++));
      specifier.check();
      if (specifier.letter() == '%' || specifier.letter() == 'n') {
        write(specifier.format(null));
        continue;
      }
      if (!specifier.has('<')) {
        last = isIndexed ? number(format, sign + 1, dollar) - 1 : next++;
      }
      if (last < 0 || (values != null && last >= values.length)) {
        throw new MissingFormatArgumentException(format.substring(sign, at));
      }
      write(specifier, values == null ? null : values[last]);
    }
    write(format.substring(at));
    return this;
  }

  /** Returns where the text goes. */
  public Appendable out() {
    return out;
  }

  /** Returns the last fault in writing, if any. */
  public @Nullable IOException ioException() {
    return fault;
  }

  @Override
  public void flush() {
    try {
      if (out instanceof Flushable flushable) {
        flushable.flush();
      }
    } catch (IOException failed) {
      fault = failed;
    }
  }

  @Override
  public void close() {
    try {
      if (out instanceof Closeable closeable) {
        closeable.close();
      }
    } catch (IOException failed) {
      fault = failed;
    }
  }

  @Override
  public String toString() {
    return out.toString();
  }

  private void write(Specifier specifier, @Nullable Object value) {
    if (value instanceof Formattable own && (specifier.letter() | ' ') == 's') {
      own.formatTo(
          new Formatter(out),
          specifier.formattableFlags(),
          specifier.width(),
          specifier.precision());
    } else {
      write(specifier.format(value));
    }
  }

  private void write(String text) {
    try {
      out.append(text);
    } catch (IOException failed) {
      fault = failed;
    }
  }

  private static int afterDigits(String format, int from) {
    return after("0123456789", format, from);
  }

  private static int after(String characters, String format, int from) {
    int at = from;
    while (at < format.length() && characters.indexOf(format.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  private static int number(String format, int start, int end) {
    return start < end ? Integer.parseInt(format.substring(start, end)) : -1;
  }
}
