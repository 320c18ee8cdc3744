package io.github.movewright.web.internal.jdk.format;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.DuplicateFormatFlagsException;
import java.util.FormatFlagsConversionMismatchException;
import java.util.FormattableFlags;
import java.util.IllegalFormatCodePointException;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatFlagsException;
import java.util.IllegalFormatPrecisionException;
import java.util.Locale;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;
import org.jspecify.annotations.Nullable;

/** One {@code %...} of a format. A width or a precision that is not given is -1. */
record Specifier(String flags, int width, int precision, char letter) {
  private static final int USUAL_PRECISION = 6;
  private static final int HEX_PLACES = 13;

  /** Throws if the parts do not go together. */
  void check() {
    String allowed =
        switch (letter) {
          case 'b', 'B', 'h', 'H', 'c', 'C', '%' -> "-";
          case 's', 'S' -> "-#";
          case 'd', 'g', 'G' -> "-+ 0,(";
          case 'o', 'x', 'X', 'e', 'E' -> "-#+ 0(";
          case 'a', 'A' -> "-#+ 0";
          case 'f' -> "-#+ 0,(";
          case 'n' -> "";
          default -> throw new UnknownFormatConversionException(String.valueOf(letter));
        };
    for (int i = 0; i < flags.length(); i++) {
      if (flags.indexOf(flags.charAt(i)) < i) {
        throw new DuplicateFormatFlagsException(flags);
      } else if (flags.charAt(i) != '<' && allowed.indexOf(flags.charAt(i)) < 0) {
        throw new FormatFlagsConversionMismatchException(flags, letter);
      }
    }
    if (width < 0 && (has('-') || has('0'))) {
      throw new MissingFormatWidthException("%" + flags + letter);
    } else if ((has('+') && has(' ')) || (has('-') && has('0')) || (letter == 'n' && width >= 0)) {
      throw new IllegalFormatFlagsException(flags);
    } else if (precision >= 0 && "cCdoxX%n".indexOf(letter) >= 0) {
      throw new IllegalFormatPrecisionException(precision);
    }
  }

  boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  int formattableFlags() {
    return (has('-') ? FormattableFlags.LEFT_JUSTIFY : 0)
        | (letter == 'S' ? FormattableFlags.UPPERCASE : 0)
        | (has('#') ? FormattableFlags.ALTERNATE : 0);
  }

  String format(@Nullable Object value) {
    char kind = (char) (letter | ' ');
    String text;
    if (kind == 'n' || kind == '%') {
      text = kind == 'n' ? "\n" : "%";
    } else if (kind == 'b') {
      text = cut(String.valueOf(value != null && !Boolean.FALSE.equals(value)));
    } else if (kind == 's' || value == null) {
      refuseFlags(kind == 's' ? "#" : "");
      text = cut(String.valueOf(value));
    } else {
      text =
          switch (kind) {
            case 'h' -> cut(Integer.toHexString(value.hashCode()));
            case 'c' -> character(value);
            case 'd', 'o', 'x' -> whole(value, kind);
            default -> real(value, kind);
          };
    }
    text = kind == letter ? text : text.toUpperCase(Locale.ROOT);
    String padding = " ".repeat(Math.max(0, width - text.length()));
    return has('-') ? text + padding : padding + text;
  }

  private String cut(String text) {
    return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
  }

  private String character(Object value) {
    if (value instanceof Character) {
      return value.toString();
    } else if (bitsOf(value) > Integer.SIZE) {
      throw mismatch(value);
    }
    int codePoint = ((Number) value).intValue();
    if (!Character.isValidCodePoint(codePoint)) {
      throw new IllegalFormatCodePointException(codePoint);
    }
    return Character.toString(codePoint);
  }

  private String whole(Object value, char kind) {
    int radix = kind == 'd' ? 10 : kind == 'o' ? 8 : 16;
    String text;
    if (value instanceof BigInteger big) {
      text = big.toString(radix);
    } else {
      int unused = Long.SIZE - bitsOf(value);
      long number = ((Number) value).longValue();
      refuseFlags(radix == 10 ? "" : "+ (");
      text =
          radix == 10
              ? Long.toString(number)
              : Long.toUnsignedString(number << unused >>> unused, radix);
    }
    String prefix = !has('#') ? "" : radix == 8 ? "0" : "0x";
    return signed(text.startsWith("-"), prefix, grouped(text.replace("-", "")));
  }

  private String real(Object value, char kind) {
    if (!(value instanceof Double
        || value instanceof Float
        || (value instanceof BigDecimal && kind != 'a'))) {
      throw mismatch(value);
    }
    String text =
        value instanceof Float single ? Double.toString(single.doubleValue()) : value.toString();
    boolean isNegative = text.startsWith("-");
    if (text.equals("NaN")) {
      return text;
    } else if (text.endsWith("Infinity")) {
      return new Specifier(flags, -1, -1, letter).signed(isNegative, "", "Infinity");
    } else if (kind == 'a') {
      return signed(isNegative, "0x", hexadecimal(Math.abs(((Number) value).doubleValue())));
    }
    Decimal number = Decimal.parse(text);
    int places = precision < 0 ? USUAL_PRECISION : precision;
    boolean isFixed = kind == 'f';
    if (kind == 'g') {
      int significant = Math.max(places, 1);
      number = number.rounded(significant);
      isFixed = number.exponent() >= -4 && number.exponent() < significant;
      places = significant - 1 - (isFixed ? number.exponent() : 0);
    }
    text = isFixed ? grouped(number.fixed(places)) : number.scientific(places);
    if (has('#') && places == 0) {
      text = isFixed ? text + "." : text.replace("e", ".e");
    }
    return signed(isNegative, "", text);
  }

  private String hexadecimal(double size) {
    int places = precision < 0 ? 0 : Math.max(precision, 1);
    String text = Double.toHexString(size).substring(2);
    if (size > 0 && places > 0 && places < HEX_PLACES) {
      int exponent = size < 1 ? Math.getExponent(size * 0x1p54) - 54 : Math.getExponent(size);
      String digits = Long.toHexString((long) Math.rint(Math.scalb(size, 4 * places - exponent)));
      // Rounding up may have made the first digit a 2, with only zeros after it.
      return "1." + digits.substring(1) + "p" + (exponent + digits.charAt(0) - '1');
    }
    return text.replace("p", "0".repeat(Math.max(0, places + 2 - text.indexOf('p'))) + "p");
  }

  private String grouped(String digits) {
    if (!has(',')) {
      return digits;
    }
    StringBuilder text = new StringBuilder(digits);
    int point = digits.indexOf('.') < 0 ? digits.length() : digits.indexOf('.');
    for (int at = point - 3; at > 0; at -= 3) {
      text.insert(at, ',');
    }
    return text.toString();
  }

  private String signed(boolean isNegative, String prefix, String digits) {
    String positive = has('+') ? "+" : has(' ') ? " " : "";
    String before = (!isNegative ? positive : has('(') ? "(" : "-") + prefix;
    String after = digits + (isNegative && has('(') ? ")" : "");
    int zeros = has('0') ? Math.max(0, width - before.length() - after.length()) : 0;
    return before + "0".repeat(zeros) + after;
  }

  private void refuseFlags(String refused) {
    for (int i = 0; i < refused.length(); i++) {
      if (has(refused.charAt(i))) {
        throw new FormatFlagsConversionMismatchException(flags, letter);
      }
    }
  }

  private int bitsOf(Object value) {
    if (value instanceof Byte) {
      return Byte.SIZE;
    } else if (value instanceof Short) {
      return Short.SIZE;
    } else if (value instanceof Integer) {
      return Integer.SIZE;
    } else if (value instanceof Long) {
      return Long.SIZE;
    }
    throw mismatch(value);
  }

  private IllegalFormatConversionException mismatch(Object value) {
    return new IllegalFormatConversionException(letter, value.getClass());
  }
}
