package io.github.movewright.match.internal.file;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Printable;
import io.github.movewright.search.Budget;
import io.github.movewright.search.SearchStoppedException;
import java.util.HexFormat;

/** One line of a replay file, read from left to right. */
final class ReplayLine {
  private final String chars;
  private final int number;
  private final boolean ended;
  private int at;

  ReplayLine(String chars, int number, boolean ended) {
    this.chars = chars;
    this.number = number;
    this.ended = ended;
    skipSpaces();
  }

  /** Returns whether the line has a line ending. One without may have been cut anywhere. */
  boolean isWhole() {
    return ended;
  }

  /** Returns whether nothing is left but a comment. */
  boolean isDone() {
    return at == chars.length() || chars.charAt(at) == '#';
  }

  boolean isAtQuote() {
    return !isDone() && chars.charAt(at) == '"';
  }

  boolean isAtDigit() {
    return !isDone() && isDigit(chars.charAt(at));
  }

  /** Reads a word if it is the next one, and returns whether it was. */
  boolean takes(String word) {
    boolean found = chars.startsWith(word, at) && wordEnd() == at + word.length();
    if (found) {
      word();
    }
    return found;
  }

  /** Reads up to the next space or comment. */
  String word() {
    String word = chars.substring(at, wordEnd());
    at += word.length();
    skipSpaces();
    return word;
  }

  /** Reads a whole number in the digits 0 to 9. */
  long number(String what, long least, long most) throws FileFormatException {
    int end = at;
    long value = 0;
    for (; end < chars.length() && isDigit(chars.charAt(end)) && value <= most; end++) {
      value = 10 * value + chars.charAt(end) - '0';
    }
    if (end == at || !endsWord(end) || value < least || value > most) {
      String range = " must be a whole number from " + least + " to " + most;
      throw fault(what + range + ", but is " + Printable.quoted(word()));
    }
    at = end;
    skipSpaces();
    return value;
  }

  /** Reads the rest of the line as one text, bare or in quotes. */
  String text(String what) throws FileFormatException {
    if (isDone()) {
      throw fault(what + " is missing");
    }
    String text = isAtQuote() ? quoted() : bare();
    requireDone();
    return text;
  }

  /** Reads one word, or one text in quotes. */
  String name(String what) throws FileFormatException {
    if (isDone()) {
      throw fault(what + " is missing");
    }
    return isAtQuote() ? quoted() : decoded(word());
  }

  void requireDone() throws FileFormatException {
    if (!isDone()) {
      throw fault("expected the line to end before " + Printable.quoted(chars.substring(at)));
    }
  }

  /** Returns the fault of a line that is not what belongs here. */
  FileFormatException expected(String what) {
    return fault("expected " + what + ", but found " + Printable.quoted(chars.strip()));
  }

  FileFormatException fault(String reason) {
    return new FileFormatException(number, reason);
  }

  /** Returns the fault for a limit that was reached on this line, which may itself be sound. */
  FileFormatException stopped(Budget budget) {
    SearchStoppedException stopped = new SearchStoppedException(budget.stopped());
    return fault("loading " + stopped.getMessage(), stopped);
  }

  FileFormatException fault(String reason, Throwable cause) {
    FileFormatException fault = fault(reason);
    fault.initCause(cause);
    return fault;
  }

  private String bare() throws FileFormatException {
    String text = word();
    if (!isDone()) {
      StringBuilder words = new StringBuilder(text);
      while (!isDone()) {
        words.append(' ').append(word());
      }
      text = words.toString();
    }
    return decoded(text);
  }

  private String decoded(String text) throws FileFormatException {
    if (text.indexOf(Quoting.UNDECODABLE) >= 0) {
      throw undecodable();
    }
    return text;
  }

  private String quoted() throws FileFormatException {
    StringBuilder text = new StringBuilder();
    at++;
    for (char c = nextInQuotes(); c != '"'; c = nextInQuotes()) {
      text.append(c == '\\' ? escaped() : c);
    }
    skipSpaces();
    return text.toString();
  }

  private char escaped() throws FileFormatException {
    char kind = nextInQuotes();
    return switch (kind) {
      case '"', '\\' -> kind;
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      case 'u' -> codeUnit();
      default ->
          throw fault(
              "unknown escape \\" + Printable.of(String.valueOf(kind)) + "; a backslash is \\\\");
    };
  }

  private char codeUnit() throws FileFormatException {
    int unit = 0;
    for (int digits = 0; digits < 4; digits++) {
      char digit = nextInQuotes();
      if (!HexFormat.isHexDigit(digit)) {
        throw fault("\\u must be followed by four hexadecimal digits");
      }
      unit = 16 * unit + HexFormat.fromHexDigit(digit);
    }
    return (char) unit;
  }

  private char nextInQuotes() throws FileFormatException {
    if (at == chars.length()) {
      throw fault("the closing quote is missing");
    }
    if (chars.charAt(at) == Quoting.UNDECODABLE) {
      throw undecodable();
    }
    return chars.charAt(at++);
  }

  private FileFormatException undecodable() {
    return fault("some bytes are not UTF-8; save the file in that encoding");
  }

  private int wordEnd() {
    int end = at;
    while (!endsWord(end)) {
      end++;
    }
    return end;
  }

  private boolean endsWord(int index) {
    return index == chars.length()
        || chars.charAt(index) == '#'
        || Quoting.isSpace(chars.charAt(index));
  }

  private void skipSpaces() {
    while (at < chars.length() && Quoting.isSpace(chars.charAt(at))) {
      at++;
    }
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
