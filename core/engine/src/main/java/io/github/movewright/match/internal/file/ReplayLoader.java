package io.github.movewright.match.internal.file;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.game.Event;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Game;
import io.github.movewright.game.LineReader;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Printable;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Step;
import io.github.movewright.match.MatchHeader;
import io.github.movewright.match.internal.Journal;
import io.github.movewright.match.internal.MatchRecord;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Moment;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import io.github.movewright.search.internal.EnclosingLimit;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the game that a file's header names, and plays the lines after it through the rules. */
public final class ReplayLoader<S, M> {
  /** Hears of each move, and each tick of a real-time game, as it is played. */
  public interface Listener<S, M> {
    /** Takes the moment after a step, and its move unless it was a tick. */
    void hear(Moment<S> after, @Nullable M move, List<Event> events);
  }

  private static final int LONGEST_MESSAGE = 300;
  private static final int BYTES_A_MOVE = 48;
  private static final Pattern END_TIME = Pattern.compile("end +([0-9]{1,12}) ");

  private final ReplayHeader header;
  private final @Nullable NotatedGame<S, M> notated;
  private final MatchRules<S, M> rules;
  private final ReplayLines lines;
  private final Budget budget;
  private Timeline<S, M> good;
  private Journal journal = Journal.EMPTY;
  private int notes;
  private boolean isJoined;
  private int snapshotsCharged;
  private @Nullable Listener<S, M> listener;

  // The line that is being played, and how far time has got towards it. Loading can pause between
  // any two ticks, since one line may stand for hours of them.
  private ReplayLine line;
  private Timeline<S, M> due;
  private long dueTime;
  private @Nullable String dueMove;
  private @Nullable ReplayEnding ending;

  private ReplayLoader(Game<S, M> game, ReplayHeader header, ReplayLines lines, Budget budget)
      throws FileFormatException {
    this.header = header;
    this.lines = lines;
    this.line = header.gameLine;
    this.notated = header.isNotated && game instanceof NotatedGame<S, M> own ? own : null;
    this.budget = budget;
    this.rules =
        new MatchRules<>(game, Math.min(header.ticksPerSecond, ReplayFormat.TOP_TURN_BASED_RATE));
    if (ReplayFormat.rulesVersionOf(game) != header.rulesVersion) {
      throw header.rulesLine.fault(
          "the file needs version %s of the rules, but this game has version %s"
              .formatted(header.rulesVersion, ReplayFormat.rulesVersionOf(game)));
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
    this.due = good;
  }

  /** Reads only the header. */
  public static MatchHeader headerOf(LineReader source) throws IOException {
    return new ReplayHeader(new ReplayLines(source, Limits.none().start())).summary();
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

  /** Sets the one listener. */
  public void setListener(Listener<S, M> listener) {
    this.listener = listener;
  }

  /** Returns the match as far as the last line that was read without a fault. */
  public MatchRecord<S, M> good() {
    long spent = ending == null ? good.endTime() : ending.ticksSpent;
    return new MatchRecord<>(good, journal, header.summary().options(), spent);
  }

  /** Returns how much has been played of the text that is being read, from 0 to 1. */
  public double fractionOf(String text) {
    Matcher end = END_TIME.matcher(text.substring(Math.max(0, text.lastIndexOf("end "))));
    double fraction =
        rules.isRealTime() && end.lookingAt()
            ? due.time() / (1.0 + Long.parseLong(end.group(1)))
            : lines.charactersRead() / (1.0 + text.length());
    return Math.min(1, fraction);
  }

  /** Reads on after the header until it is time to pause, and returns whether all is read. */
  public boolean readOn(BooleanSupplier isTimeToPause) throws IOException {
    budget.setProgressWords(this::progressWords);
    return lines.withinBudget(
        () -> {
          try {
            while (step()) {
              if (isTimeToPause.getAsBoolean()) {
                return false;
              }
            }
            return true;
          } catch (RuleException
              | IllegalStateException
              | OutOfMemoryError
              | StackOverflowError thrown) {
            throw blame(line, "the rules failed", thrown);
          }
        });
  }

  private String progressWords() {
    String moves = counted(good.position(), "move");
    return rules.isRealTime()
        ? moves + " and " + counted(due.time() / rules.ticksPerSecond, "second") + " of play"
        : moves;
  }

  /** Reads a line or plays a tick or a move, and returns whether there is more to do. */
  private boolean step() throws IOException {
    if (due.time() < dueTime) {
      passTime();
    } else if (dueMove != null) {
      play(dueMove);
      dueMove = null;
    } else if (ending != null) {
      finish(ending);
      return false;
    } else {
      readLine();
    }
    return true;
  }

  private void readLine() throws IOException {
    line = lines.next();
    if (line.isWhole() && line.isAtDigit()) {
      dueTime = line.number("the stamp", good.time(), ReplayFormat.lastTick(rules));
      dueMove = line.text("the move");
    } else if (line.isWhole() && line.takes("note")) {
      note(new Journal.Note(line.name("the note's name"), line.text("the note")));
    } else if (line.isWhole() && line.takes("and")) {
      line.requireDone();
      if (isJoined || good.position() + notes == 0) {
        throw line.fault("\"and\" must follow a move or a note");
      }
      isJoined = true;
    } else if (isJoined && line.isWhole()) {
      throw line.expected("a move or a note after \"and\"");
    } else {
      ReplayEnding read = new ReplayEnding(line, lines, ReplayFormat.lastTick(rules));
      read.requireAgreesWith(good, journal);
      line = read.end.line();
      dueTime = read.end.time();
      ending = read;
    }
  }

  private void note(Journal.Note note) throws FileFormatException {
    if (++notes > ReplayFormat.MOST_NOTES) {
      throw line.fault("more than " + ReplayFormat.MOST_NOTES + " notes");
    }
    reserve(2 * BYTES_A_MOVE + note.name().length() + note.text().length());
    join();
    journal = journal.with(good.position(), note);
  }

  private void play(String text) throws FileFormatException {
    if (good.position() == ReplayFormat.MOST_MOVES) {
      throw line.fault("more than " + ReplayFormat.MOST_MOVES + " moves");
    }
    M move = parse(text);
    spend();
    Step<S> step = rules.guarded.play(due.state(), move);
    if (!(step instanceof Step.Accepted<S> accepted)) {
      String reason = brief(step.refusal().orElseThrow().reason());
      throw line.fault("the move " + Printable.quoted(text) + " is refused: " + reason);
    }
    reserve(BYTES_A_MOVE + text.length());
    join();
    good = due.played(move, accepted.state());
    due = good;
    tell(move, accepted);
  }

  private void tell(@Nullable M move, Step.Accepted<S> step) {
    if (listener != null) {
      listener.hear(due.now(), move, step.events());
    }
  }

  private void join() {
    if (isJoined) {
      journal = journal.with(good.position(), new Journal.Joint());
      isJoined = false;
    }
  }

  private M parse(String text) throws FileFormatException {
    try {
      return notated == null
          ? new PlainNotation<>(rules.game).parse(due.state(), text)
          : Objects.requireNonNull(notated.parse(text), "parse returned null");
    } catch (RuntimeException thrown) {
      if (notated == null && thrown instanceof IllegalArgumentException) {
        throw line.fault(
            "the move %s cannot be played: %s. %s"
                .formatted(Printable.quoted(text), thrown.getMessage(), likelyCauses()));
      }
      throw blame(line, Printable.quoted(text) + " is not a move", thrown);
    }
  }

  private void passTime() throws FileFormatException {
    if (!rules.isRealTime()) {
      due = due.waited(dueTime - due.time());
      return;
    }
    if (rules.guarded.status(due.state()).isOver()) {
      throw line.fault("the game is over at tick " + due.time() + ", before tick " + dueTime);
    }
    spend();
    Step.Accepted<S> step = rules.guarded.tick(due.state());
    due = due.ticked(step.state());
    tell(null, step);
  }

  private void finish(ReplayEnding read) throws IOException {
    Timeline<S, M> whole = due;
    good = whole;
    if (read.rewound != null) {
      journal = ReplayEnding.rewind(journal, whole, read.rewound);
      good = whole.seek(read.rewound.moves(), read.rewound.time());
    }
    read.requireSamePlay(rules, whole, likelyCauses());
    ReplayLine extra = lines.nextIfAny();
    if (extra != null) {
      throw extra.expected("nothing after the closing line");
    }
  }

  // Players read this too, so it names no method.
  private String likelyCauses() {
    return header.id.equals(ReplayFormat.idOf(rules.game))
        ? "Most likely the game has another start or seed, its rules have changed, or the file was"
            + " edited"
        : "The file is a game of " + Printable.quoted(header.id);
  }

  private void reserve(long bytes) throws FileFormatException {
    if (!budget.reserve(bytes)) {
      throw line.stopped(budget);
    }
  }

  /** Charges for the step after this moment, and for its state if the match keeps it. */
  private void spend() throws FileFormatException {
    boolean isKept = due.snapshotCount() > snapshotsCharged;
    snapshotsCharged += isKept ? 1 : 0;
    if (!budget.spend() || (isKept && !budget.keep(due.state()))) {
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
