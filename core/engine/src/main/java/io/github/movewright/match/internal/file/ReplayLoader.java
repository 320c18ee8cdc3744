package io.github.movewright.match.internal.file;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.LineReader;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Printable;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Step;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import io.github.movewright.search.SearchStoppedException;
import io.github.movewright.search.internal.EnclosingLimit;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the game that a file's header names, and plays the lines after it through the rules. */
public final class ReplayLoader<S, M> {
  private static final int LONGEST_MESSAGE = 300;
  private static final int BYTES_A_MOVE = 48;

  private final NotatedGame<S, M> game;
  private final MatchRules<S, M> rules;
  private final ReplayLines lines;
  private final Budget budget;
  private Timeline<S, M> good;
  private int snapshotsCharged;

  /** What a {@code rewound} or {@code end} line says. */
  private record Place(ReplayLine line, long time, int moves) {}

  private ReplayLoader(
      NotatedGame<S, M> game, ReplayHeader header, ReplayLines lines, Budget budget)
      throws FileFormatException {
    this.lines = lines;
    this.game = game;
    this.budget = budget;
    this.rules =
        new MatchRules<>(game, Math.min(header.ticksPerSecond, ReplayFormat.TOP_TURN_BASED_RATE));
    if (game.rulesVersion() != header.rulesVersion) {
      throw header.rulesLine.fault(
          "the file needs version %s of the rules, but this game has version %s"
              .formatted(header.rulesVersion, game.rulesVersion()));
    }
    if (rules.ticksPerSecond != header.ticksPerSecond) {
      throw header.rateLine.fault(
          "ticks-per-second must be %s%s for this game, but is %s"
              .formatted(
                  rules.isRealTime() ? "" : "at most ",
                  rules.ticksPerSecond,
                  header.ticksPerSecond));
    }
    this.good = rules.newTimeline();
  }

  /** Reads the header and makes its game. */
  public static <S, M> ReplayLoader<S, M> open(
      LineReader source, GameSource<S, M> games, Budget budget) throws IOException {
    ReplayLines lines = new ReplayLines(source, budget);
    return lines.withinBudget(() -> open(new ReplayHeader(lines), lines, games, budget));
  }

  private static <S, M> ReplayLoader<S, M> open(
      ReplayHeader header, ReplayLines lines, GameSource<S, M> games, Budget budget)
      throws FileFormatException {
    // A factory may search, as for a level. If that is cut short, neither its game nor its
    // complaint says anything about the file.
    EnclosingLimit limit = new EnclosingLimit(budget::proceed);
    try (limit) {
      ReplayLoader<S, M> loader = new ReplayLoader<>(games.gameFor(header), header, lines, budget);
      if (!limit.wasReached()) {
        return loader;
      }
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError thrown) {
      if (!limit.wasReached()) {
        ReplayLine line = header.lineNamedIn(String.valueOf(thrown.getMessage()));
        String rules = header.rulesVersion == 1 ? "" : " of rules version " + header.rulesVersion;
        throw blame(line, "these settings make no game" + rules, thrown);
      }
    }
    throw header.gameLine.stopped(budget);
  }

  /** Returns the game, at the file's rate. */
  public MatchRules<S, M> rules() {
    return rules;
  }

  /** Returns the match as far as the last line that was read without a fault. */
  public Timeline<S, M> good() {
    return good;
  }

  /** Reads all that follows the header. */
  public void readMoves() throws IOException {
    lines.withinBudget(this::readToTheEnd);
  }

  private Timeline<S, M> readToTheEnd() throws IOException {
    ReplayLine line = lines.next();
    try {
      for (; line.isAtDigit() && line.isWhole(); line = lines.next()) {
        play(line);
      }
      Place rewound = null;
      if (line.isWhole() && line.takes("rewound")) {
        rewound = place(line);
        line = lines.next();
      }
      end(closingPlace(line), rewound);
    } catch (RuleException | IllegalStateException | OutOfMemoryError | StackOverflowError thrown) {
      throw blame(line, "the rules failed", thrown);
    }
    ReplayLine extra = lines.nextIfAny();
    if (extra != null) {
      throw extra.expected("nothing after the closing line");
    }
    return good;
  }

  private void play(ReplayLine line) throws FileFormatException {
    long time = line.number("the stamp", good.time(), ReplayFormat.lastTick(rules));
    String text = line.text("the move");
    if (good.position() == ReplayFormat.MOST_MOVES) {
      throw line.fault("more than " + ReplayFormat.MOST_MOVES + " moves");
    }
    M move = parse(text, line);
    Timeline<S, M> due = waitUntil(time, line);
    spend(due, line);
    Step<S> step = rules.guarded.play(due.state(), move);
    if (!(step instanceof Step.Accepted<S> accepted)) {
      String reason = brief(step.refusal().orElseThrow().reason());
      throw line.fault("the move " + Printable.quoted(text) + " is refused: " + reason);
    }
    if (!budget.reserve(BYTES_A_MOVE + text.length())) {
      throw line.stopped(budget);
    }
    good = due.played(move, accepted.state());
  }

  private M parse(String text, ReplayLine line) throws FileFormatException {
    try {
      return Objects.requireNonNull(game.parse(text), "parse returned null");
    } catch (RuntimeException thrown) {
      throw blame(line, Printable.quoted(text) + " is not a move", thrown);
    }
  }

  private Timeline<S, M> waitUntil(long time, ReplayLine line) throws FileFormatException {
    if (!rules.isRealTime()) {
      return good.waited(time - good.time());
    }
    Timeline<S, M> now = good;
    while (now.time() < time) {
      if (rules.guarded.status(now.state()).isOver()) {
        throw line.fault("the game is over at tick " + now.time() + ", before tick " + time);
      }
      spend(now, line);
      now = now.ticked(rules.afterTick(now.state()));
    }
    return now;
  }

  private Place closingPlace(ReplayLine line) throws FileFormatException {
    try {
      if (!line.takes("end")) {
        throw line.expected("a stamp and a move, or the closing line");
      }
      return place(line);
    } catch (FileFormatException fault) {
      throw line.isWhole() ? fault : lines.cutShort();
    }
  }

  // The bracket shows that the line is complete, even where an editor has dropped the line ending.
  private Place place(ReplayLine line) throws FileFormatException {
    long time = line.number("the time", 0, ReplayFormat.lastTick(rules));
    String count = line.isDone() ? "" : line.text("the number of moves").replace(" ", "");
    if (!count.matches("\\([0-9]{1,9}moves?\\)")) {
      throw line.expected("a time and a number of moves, such as \"120 (35 moves)\"");
    }
    return new Place(line, time, Integer.parseInt(count.substring(1, count.indexOf('m'))));
  }

  private void end(Place end, @Nullable Place rewound) throws FileFormatException {
    if (end.moves != good.position()) {
      throw end.line.fault(
          "the closing line counts " + end.moves + " moves, but the file has " + good.position());
    }
    if (end.time < good.time()) {
      throw end.line.fault("the end at " + end.time + " is before the last move at " + good.time());
    }
    good = waitUntil(end.time, end.line);
    if (rewound == null) {
      return;
    }
    if (rewound.moves > end.moves
        || rewound.time < good.firstTimeAt(rewound.moves)
        || rewound.time > good.lastTimeAt(rewound.moves)) {
      throw rewound.line.fault(
          "the match was never at tick " + rewound.time + " after " + rewound.moves + " moves");
    }
    good = good.seek(rewound.moves, rewound.time);
  }

  /** Charges for the step after a moment, and for that moment's state if the match keeps it. */
  private void spend(Timeline<S, M> now, ReplayLine line) throws FileFormatException {
    boolean isKept = now.snapshotCount() > snapshotsCharged;
    snapshotsCharged += isKept ? 1 : 0;
    if (!budget.spend() || (isKept && !budget.keep(now.state()))) {
      throw line.stopped(budget);
    }
  }

  /** Returns the fault for something that a user's code threw, with that as its cause. */
  private static FileFormatException blame(ReplayLine line, String context, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      return line.fault("loading ran out of memory", thrown);
    }
    Throwable cause = Objects.requireNonNullElse(thrown.getCause(), thrown);
    if (cause instanceof SearchStoppedException stopped
        && (stopped.limit() == Limit.INTERRUPTED || stopped.limit() == Limit.MEMORY)) {
      return line.fault("loading " + stopped.getMessage(), stopped);
    }
    String message = thrown.getMessage();
    boolean explains =
        thrown instanceof IllegalArgumentException || thrown instanceof RuleException;
    String reason =
        context + ": " + brief(explains && message != null ? message : thrown.toString());
    return line.fault(reason, thrown);
  }

  private static String brief(String message) {
    return message.length() <= LONGEST_MESSAGE
        ? Printable.of(message)
        : Printable.of(message.substring(0, LONGEST_MESSAGE)) + "...";
  }
}
