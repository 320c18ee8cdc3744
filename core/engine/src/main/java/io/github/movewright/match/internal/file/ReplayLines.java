package io.github.movewright.match.internal.file;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.LineReader;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lines of a replay file that say something, within the format's limits and the reader's. */
final class ReplayLines {
  private static final int CHARACTERS_BETWEEN_LOOKS = 1 << 16;

  private final LineReader source;
  private final Budget budget;
  private long nextLook = CHARACTERS_BETWEEN_LOOKS;
  private long characters;
  private boolean inHeader = true;

  ReplayLines(LineReader source, Budget budget) {
    this.budget = budget;
    this.source = source;
  }

  /** Some part of the loading. */
  interface Reading<T> {
    T read() throws IOException;
  }

  /** Reads so that the budget goes by the loader's own memory, not by what other threads take. */
  <T> T withinBudget(Reading<T> reading) throws IOException {
    Answer<T> answer;
    try {
      answer = budget.run(() -> found(reading));
    } catch (UncheckedIOException wrapper) {
      throw Objects.requireNonNull(wrapper.getCause());
    }
    return answer
        .found()
        .orElseThrow(() -> new ReplayLine("", source.number(), true).stopped(budget));
  }

  private static <T> Answer<T> found(Reading<T> reading) {
    try {
      return new Answer.Found<>(reading.read());
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }

  /** Returns the next line that is neither blank nor a comment, or null after the last. */
  @Nullable ReplayLine nextIfAny() throws IOException {
    while (source.advance()) {
      String chars = source.line();
      characters += chars.length() + 1;
      int most = inHeader ? ReplayFormat.MOST_HEADER_CHARACTERS : ReplayFormat.MOST_CHARACTERS;
      if (characters > most) {
        String part = inHeader ? "the header" : "the file";
        throw source.fault(part + " is longer than " + most + " characters");
      }
      ReplayLine line = new ReplayLine(chars, source.number(), source.lineEnded());
      if (characters > nextLook) {
        nextLook = characters + CHARACTERS_BETWEEN_LOOKS;
        if (!budget.proceed()) {
          throw line.stopped(budget);
        }
      }
      if (!line.isDone()) {
        return line;
      }
    }
    return null;
  }

  /** Returns the next line, which has to be there. */
  ReplayLine next() throws IOException {
    ReplayLine line = nextIfAny();
    if (line == null) {
      throw cutShort();
    }
    return line;
  }

  /** Returns the next line, which has to be there and cannot be the last. */
  ReplayLine nextWhole() throws IOException {
    ReplayLine line = next();
    if (!line.isWhole()) {
      throw cutShort();
    }
    return line;
  }

  long charactersRead() {
    return characters;
  }

  void leaveHeader() {
    inHeader = false;
  }

  FileFormatException cutShort() {
    return source.fault(
        characters == 0
            ? "the file is empty"
            : "the file is cut short: it has no closing line such as \"end 120 (35 moves)\"");
  }
}
