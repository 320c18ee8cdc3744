package io.github.movewright.path.internal.movingai;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.LineReader;
import io.github.movewright.game.Printable;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * The lines of a Moving AI file that are not blank, trimmed, with errors that give their number.
 */
final class MovingAiLines {
  private static final Pattern SPACES = Pattern.compile("[\\t\\p{Zs}]+");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("[0-9]{1,9}");

  private final LineReader reader;

  MovingAiLines(LineReader reader) {
    this.reader = reader;
  }

  static String[] words(String line) {
    return SPACES.split(line, -1);
  }

  /** Returns the next line, or an empty one at the end of the file. */
  String next() throws IOException {
    while (reader.advance()) {
      String line = reader.line();
      if (!line.isBlank()) {
        return line.strip();
      }
    }
    return "";
  }

  int wholeNumber(String word, String what) throws FileFormatException {
    if (!WHOLE_NUMBER.matcher(word).matches()) {
      throw expected(what + " as a whole number of at most 9 digits", word);
    }
    return Integer.parseInt(word);
  }

  FileFormatException expected(String what, String got) {
    String instead = got.isEmpty() ? "the file ends" : "got " + Printable.quoted(got);
    return fault("expected " + what + ", but " + instead);
  }

  FileFormatException fault(String reason) {
    return reader.fault(reason);
  }
}
