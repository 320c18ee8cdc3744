package io.github.movewright.web.internal.jdk.regex;

import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A place in a pattern, with the flags that hold there. It reads characters and their sets. */
final class PatternText {
  static final int END = -1;

  private final String source;
  private final String text;
  private int at;
  int flags;

  PatternText(String source, int flags) {
    this.source = source;
    this.text = unquoted((flags & Pattern.LITERAL) == 0 ? source : Pattern.quote(source));
    this.flags = flags;
  }

  /** Returns the next code point that is no comment, or {@link #END}. */
  int peek() {
    boolean inComment = false;
    while ((flags & Pattern.COMMENTS) != 0 && at < text.length()) {
      char c = text.charAt(at);
      inComment = c == '#' || (inComment && !CharacterClasses.endsLine(c, flags));
      if (!inComment && c != ' ' && (c < '\t' || c > '\r')) {
        break;
      }
      at++;
    }
    return at < text.length() ? text.codePointAt(at) : END;
  }

  int next() {
    peek();
    return nextRaw();
  }

  boolean take(String expected) {
    peek();
    boolean isThere = text.startsWith(expected, at);
    at += isThere ? expected.length() : 0;
    return isThere;
  }

  /** Reads up to a mark, and passes over that. */
  String until(char mark) {
    int end = text.indexOf(mark, at);
    if (end < 0) {
      throw fault("Missing " + mark);
    }
    String part = text.substring(at, end);
    at = end + 1;
    return part;
  }

  /** Returns the character after a backslash that comes next, or {@link #END}. */
  int peekEscaped() {
    return peek() == '\\' && at + 1 < text.length() ? text.charAt(at + 1) : END;
  }

  /** Reads a character, an escape or a class in brackets. */
  IntPredicate set() {
    IntPredicate named = namedSet();
    if (named != null) {
      return named;
    }
    int c = character();
    return CharacterClasses.range(c, c, flags);
  }

  PatternSyntaxException fault(String words) {
    return new PatternSyntaxException(words, source, Math.min(at, source.length()) - 1);
  }

  private @Nullable IntPredicate namedSet() {
    if (take("[")) {
      boolean isNegated = take("^");
      IntPredicate set = brackets();
      return isNegated ? set.negate() : set;
    }
    int letter = peekEscaped();
    if (letter == END || "dDsSwWhHvVpP".indexOf(letter) < 0) {
      return null;
    }
    at += 2;
    IntPredicate set;
    if (letter == 'p' || letter == 'P') {
      String name = take("{") ? until('}') : Character.toString(next());
      set = CharacterClasses.property(name, flags);
      if (set == null) {
        throw fault("Unknown character property name {" + name + "}");
      }
    } else {
      set = CharacterClasses.shorthand(letter | ' ', flags);
    }
    return letter < 'a' ? set.negate() : set;
  }

  private IntPredicate brackets() {
    IntPredicate common = c -> true;
    IntPredicate union = null;
    for (boolean first = true; first || !take("]"); first = false) {
      if (take("&&")) {
        common = union == null ? common : common.and(union);
        union = null;
      } else {
        IntPredicate member = member();
        union = union == null ? member : union.or(member);
      }
    }
    return union == null ? common : common.and(union);
  }

  private IntPredicate member() {
    IntPredicate named = namedSet();
    if (named != null) {
      return named;
    }
    int low = character();
    boolean isRange = peek() == '-' && !text.startsWith("-]", at) && !text.startsWith("-[", at);
    int high = isRange && take("-") ? character() : low;
    if (high < low) {
      throw fault("Illegal character range");
    }
    return CharacterClasses.range(low, high, flags);
  }

  private int character() {
    int c = next();
    if (c != '\\') {
      return c;
    }
    c = nextRaw();
    int control = "tnrfae".indexOf(c);
    if (control >= 0) {
      return "\t\n\r\f\007\033".charAt(control);
    }
    return switch (c) {
      case '0' -> digits(8, 1, peek() <= '3' ? 3 : 2);
      case 'c' -> nextRaw() ^ 64;
      case 'x' -> take("{") ? codePoint() : digits(16, 2, 2);
      case 'u' -> utf16();
      default -> {
        if (c < 128 && Character.isLetterOrDigit(c)) {
          throw fault("Illegal or unsupported escape sequence");
        }
        yield c;
      }
    };
  }

  private int codePoint() {
    int c = digits(16, 1, 7);
    if (!take("}") || c > Character.MAX_CODE_POINT) {
      throw fault("Illegal code point");
    }
    return c;
  }

  private int utf16() {
    char high = (char) digits(16, 4, 4);
    int after = at;
    if (Character.isHighSurrogate(high) && take("\\u")) {
      char low = (char) digits(16, 4, 4);
      if (Character.isLowSurrogate(low)) {
        return Character.toCodePoint(high, low);
      }
    }
    at = after;
    return high;
  }

  /** Reads a number of so many digits. */
  int digits(int radix, int least, int most) {
    long value = 0;
    int count = 0;
    while (count < most && peek() != END && peek() < 128 && Character.digit(peek(), radix) >= 0) {
      value = value * radix + Character.digit(next(), radix);
      count++;
    }
    if (count < least || value > Integer.MAX_VALUE) {
      throw fault("Illegal number");
    }
    return (int) value;
  }

  private int nextRaw() {
    if (at >= text.length()) {
      throw fault("Unexpected end of the pattern");
    }
    int c = text.codePointAt(at);
    at += Character.charCount(c);
    return c;
  }

  /** Writes each character between {@code \Q} and {@code \E} as an escape of its own. */
  private static String unquoted(String pattern) {
    StringBuilder plain = new StringBuilder();
    boolean isQuoted = false;
    int at = 0;
    while (at < pattern.length()) {
      char c = pattern.charAt(at);
      if (pattern.startsWith(isQuoted ? "\\E" : "\\Q", at)) {
        isQuoted = !isQuoted;
        at += 2;
      } else if (isQuoted && c < 128) {
        plain.append("\\x{").append(Integer.toHexString(c)).append('}');
        at++;
      } else {
        int end = Math.min(at + (c == '\\' ? 2 : 1), pattern.length());
        plain.append(pattern, at, end);
        at = end;
      }
    }
    return plain.toString();
  }
}
