package io.github.movewright.web.internal.jdk;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods of {@code String}, and other texts. */
@SuppressWarnings("StringCaseLocaleUsage")
public final class TextMethods {
  private TextMethods() {}

  /** TeaVM's knows no blank but the space. */
  @Supplies(String.class)
  public static boolean isBlank(String text) {
    return text.stripLeading().isEmpty();
  }

  /** TeaVM lacks it. */
  @Supplies(String.class)
  public static Stream<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = start;
      while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        end++;
      }
      lines.add(text.substring(start, end));
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    return lines.stream();
  }

  /** TeaVM lacks it. */
  @Supplies(String.class)
  public static String indent(String text, int by) {
    StringBuilder indented = new StringBuilder();
    for (String line : lines(text).toList()) {
      indented.append(
          by >= 0
              ? " ".repeat(by) + line
              : line.substring((int) Math.min(-(long) by, indentOf(line))));
      indented.append('\n');
    }
    return indented.toString();
  }

  /** TeaVM's counts empty lines, and keeps trailing blanks. */
  @Supplies(String.class)
  public static String stripIndent(String text) {
    boolean endsLine = text.endsWith("\n") || text.endsWith("\r");
    List<String> lines = lines(text).toList();
    int common = endsLine ? 0 : Integer.MAX_VALUE;
    for (int i = 0; i < lines.size(); i++) {
      if (!isBlank(lines.get(i)) || i == lines.size() - 1) {
        common = Math.min(common, indentOf(lines.get(i)));
      }
    }
    StringJoiner stripped = new StringJoiner("\n", "", endsLine ? "\n" : "");
    for (String line : lines) {
      stripped.add(isBlank(line) ? "" : line.substring(common).stripTrailing());
    }
    return stripped.toString();
  }

  /** TeaVM's drops the character after an octal escape, and refuses nothing. */
  @Supplies(String.class)
  public static String translateEscapes(String text) {
    return Pattern.compile("(?s)\\\\([0-3][0-7]{2}|[0-7]{1,2}|\r\n|.?)")
        .matcher(text)
        .replaceAll(escape -> Matcher.quoteReplacement(meaningOf(escape.group(1))));
  }

  /** TeaVM lacks it. */
  @Supplies(String.class)
  public static <R> R transform(String text, Function<? super String, ? extends R> function) {
    return function.apply(text);
  }

  /** TeaVM's allows an empty part anywhere. */
  @Supplies(String.class)
  public static String substring(String text, int start, int end) {
    if (start < 0 || start > end || end > text.length()) {
      throw new StringIndexOutOfBoundsException(
          "begin " + start + ", end " + end + ", length " + text.length());
    }
    return text.substring(start, end);
  }

  /** TeaVM's throws at a negative place. */
  @Supplies(String.class)
  public static boolean startsWith(String text, String prefix, int at) {
    return at >= 0 && at <= text.length() && text.startsWith(prefix, at);
  }

  /** TeaVM's finds no empty text beyond the end. */
  @Supplies(String.class)
  public static int indexOf(String text, String part, int from) {
    return text.indexOf(part, Math.min(from, text.length()));
  }

  /** TeaVM's throws at a null among the parts. */
  @Supplies(String.class)
  public static String join(CharSequence delimiter, CharSequence... parts) {
    return join(delimiter, Arrays.asList(parts));
  }

  /** TeaVM's maps each character alone, so that ß does not become SS. */
  @Supplies(String.class)
  public static String toUpperCase(String text) {
    return isAscii(text) ? text.toUpperCase() : BrowserText.inCase(text, true);
  }

  /** TeaVM's maps each character alone, so that it knows no final sigma. */
  @Supplies(String.class)
  public static String toLowerCase(String text) {
    return isAscii(text) ? text.toLowerCase() : BrowserText.inCase(text, false);
  }

  /** TeaVM's tells apart small letters that have one capital. */
  @Supplies(String.class)
  public static int compareToIgnoreCase(String text, String other) {
    return folded(text).compareTo(folded(other));
  }

  /** TeaVM's tells apart small letters that have one capital. */
  @Supplies(String.class)
  public static boolean equalsIgnoreCase(String text, @Nullable String other) {
    return other != null && text.length() == other.length() && folded(text).equals(folded(other));
  }

  /** TeaVM lacks it. */
  @Supplies(CharSequence.class)
  public static int compare(CharSequence text, CharSequence other) {
    return text.toString().compareTo(other.toString());
  }

  /** TeaVM's throws at a null among the parts. */
  @Supplies(String.class)
  public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
    List<String> texts = new ArrayList<>();
    parts.forEach(part -> texts.add(String.valueOf(part)));
    return String.join(delimiter, texts);
  }

  /** TeaVM's stream takes its count from the characters. */
  @Supplies(String.class)
  public static IntStream codePoints(String text) {
    return text.codePoints().filter(each -> true);
  }

  /** TeaVM's drops half a surrogate pair at the end. */
  @Supplies(String.class)
  public static byte[] getBytes(String text, Charset charset) {
    int last = text.length() - 1;
    boolean isCut = last >= 0 && Character.isHighSurrogate(text.charAt(last));
    return (isCut ? text.substring(0, last) + "?" : text).getBytes(charset);
  }

  /** TeaVM's refuses nothing. */
  @Supplies(Base64.Decoder.class)
  public static byte[] decode(Base64.Decoder decoder, String text) {
    int end = text.length() - (text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0);
    if (end % 4 == 1
        || (end < text.length() && text.length() % 4 != 0)
        || !text.substring(0, end).matches("[\\w+/-]*")) {
      throw new IllegalArgumentException("Illegal base64 text");
    }
    return decoder.decode(text);
  }

  private static int indentOf(String line) {
    return line.length() - line.stripLeading().length();
  }

  private static String meaningOf(String escape) {
    int letter = escape.length() == 1 ? "btnfrs\"'\\".indexOf(escape) : -1;
    if (letter >= 0) {
      return "\b\t\n\f\r \"'\\".substring(letter, letter + 1);
    } else if (escape.startsWith("\n") || escape.startsWith("\r")) {
      return "";
    } else if (!escape.matches("[0-7]+")) {
      throw new IllegalArgumentException("Invalid escape sequence: \\" + escape);
    }
    return Character.toString(Integer.parseInt(escape, 8));
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 128) {
        return false;
      }
    }
    return true;
  }

  private static String folded(String text) {
    StringBuilder folded = new StringBuilder();
    text.codePoints()
        .forEach(c -> folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(c))));
    return folded.toString();
  }
}
