package io.github.movewright.match.internal.file;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.match.internal.Journal;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Timeline;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All that a replay file says after its moves, with the lines on which it says so. */
final class ReplayEnding {
  private static final Pattern COUNTS =
      Pattern.compile("\\(([0-9]{1,9})moves?(?:,([0-9]{1,9})notes?)?\\)");

  /** What a {@code rewound} or {@code end} line says. */
  record Place(ReplayLine line, long time, int moves, int notes) {}

  private record Check(ReplayLine line, PlayCheck saved) {}

  final @Nullable Place rewound;
  final long ticksSpent;
  final Place end;

  private final @Nullable Check check;

  /** Reads from the first line that is no move, up to and including the closing line. */
  ReplayEnding(ReplayLine first, ReplayLines lines, long lastTick) throws IOException {
    ReplayLine line = first;
    rewound = line.isWhole() && line.takes("rewound") ? place(line, lastTick) : null;
    line = rewound == null ? line : lines.next();
    long spent = -1;
    if (line.isWhole() && line.takes("spent")) {
      spent = line.number("the time spent", 0, ReplayFormat.MOST_TICKS_SPENT);
      line.requireDone();
      line = lines.next();
    }
    check =
        line.isWhole() && line.takes("check")
            ? new Check(line, PlayCheck.parse(line.word(), line.text("how the game stood")))
            : null;
    line = check == null ? line : lines.next();
    try {
      if (!line.takes("end")) {
        throw line.expected("a stamp and a move, or the closing line");
      }
      end = place(line, lastTick);
    } catch (FileFormatException fault) {
      throw line.isWhole() ? fault : lines.cutShort();
    }
    ticksSpent = spent < 0 ? end.time : spent;
  }

  /** Checks the closing line against the moves and notes before it. */
  void requireAgreesWith(Timeline<?, ?> read, Journal journal) throws FileFormatException {
    requireCount(end.moves, read.position(), "moves");
    requireCount(end.notes, journal.notesAmong(journal.done()), "notes");
    if (end.time < read.time()) {
      throw end.line.fault("the end at " + end.time + " is before the last move at " + read.time());
    }
  }

  /** Checks that play went as it did when the file was written, if the file says how that was. */
  <S, M> void requireSamePlay(MatchRules<S, M> rules, Timeline<S, M> read, String causes)
      throws FileFormatException {
    if (check == null) {
      return;
    }
    Optional<String> difference = check.saved.differenceFrom(new SavingCache<>(rules).check(read));
    if (difference.isPresent()) {
      throw check.line.fault(
          "the moves play out as another game than the one saved: "
              + difference.get()
              + ". "
              + causes);
    }
  }

  /** Returns the journal as it stood where the match was rewound to. */
  static Journal rewind(Journal journal, Timeline<?, ?> read, Place to) throws FileFormatException {
    if (to.moves <= read.moves().size()
        && to.time >= read.firstTimeAt(to.moves)
        && to.time <= read.lastTimeAt(to.moves)) {
      Journal then = journal.justAfter(to.moves);
      int notes = then.notesAmong(then.done());
      for (; notes < to.notes && then.isBeforeNote(to.moves); notes++) {
        then = then.afterNote(to.moves);
      }
      if (notes == to.notes) {
        return then;
      }
    }
    String notes = journal.items().isEmpty() ? "" : " and " + to.notes + " notes";
    throw to.line.fault(
        "the match was never at tick " + to.time + " after " + to.moves + " moves" + notes);
  }

  private void requireCount(int said, int found, String what) throws FileFormatException {
    if (said != found) {
      throw end.line.fault(
          "the closing line counts " + said + " " + what + ", but the file has " + found);
    }
  }

  // The bracket shows that the line is complete, even where an editor has dropped the line ending.
  private static Place place(ReplayLine line, long lastTick) throws FileFormatException {
    long time = line.number("the time", 0, lastTick);
    Matcher counts =
        COUNTS.matcher(line.isDone() ? "" : line.text("the number of moves").replace(" ", ""));
    if (!counts.matches()) {
      throw line.expected("a time and a number of moves, such as \"120 (35 moves)\"");
    }
    int notes = counts.group(2) == null ? 0 : Integer.parseInt(counts.group(2));
    return new Place(line, time, Integer.parseInt(counts.group(1)), notes);
  }
}
