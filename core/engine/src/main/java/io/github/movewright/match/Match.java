package io.github.movewright.match;

import io.github.movewright.game.AtomicFile;
import io.github.movewright.game.Game;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.match.Update.Cause;
import io.github.movewright.match.internal.Journal;
import io.github.movewright.match.internal.MatchRecord;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.match.internal.file.ReplayWriter;
import io.github.movewright.match.internal.file.SavingCache;
import io.github.movewright.replay.Playback;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.replay.Subscription;
import io.github.movewright.replay.TickClock;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A game being played: it applies moves one at a time, stamps and records them, and tells its
 * listeners. Any thread may call any method, also from a listener.
 *
 * <pre>{@code
 * Match<Litres, Move> match = Match.of(jugs);
 * match.listen(update -> draw(update.state()));
 * match.run(TickClock.real()); // time passes: moves get their stamps, and a real-time game ticks
 * match.play(Move.FILL_BIG);
 * match.undo();
 * }</pre>
 *
 * <p>Undoing and seeking keep what lies ahead, until {@link #play} or {@link #advance} replaces it.
 * A rule that throws comes out as a {@link RuleException} and leaves the match as it was before
 * that move or tick. {@link MatchReader} loads what {@link #save} wrote.
 *
 * <p>To seek, a match keeps its first states and then one every 256 moves or real-time ticks, and
 * plays on from the nearest. If that state was changed in place, it throws rather than go wrong.
 * Past about a million it spaces them more widely, so it never keeps more than 4,096.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class Match<S, M> {
  private final MatchRules<S, M> rules;
  private final MatchState<S, M> current;
  private final SavingCache<S, M> lastSave;

  Match(MatchRules<S, M> rules, MatchRecord<S, M> record) {
    this.rules = rules;
    this.current = new MatchState<>(rules, record);
    this.lastSave = new SavingCache<>(rules);
  }

  /** Returns a match at the start of a game, at time 0 and on no clock. */
  public static <S, M> Match<S, M> of(Game<S, M> game) {
    MatchRules<S, M> rules = new MatchRules<>(game);
    return new Match<>(
        rules, new MatchRecord<>(rules.newTimeline(), Journal.EMPTY, Settings.empty(), 0));
  }

  /** Returns the rules. */
  public Game<S, M> game() {
    return rules.game;
  }

  /** Returns the current state. */
  public S state() {
    return current.timeline().state();
  }

  /** Returns whose turn it is, or how the game ended. */
  public Status status() {
    return rules.guarded.status(state());
  }

  /** Returns every recorded move with its stamp, including those that can be redone. */
  public ReplayList<M> history() {
    return current.timeline().moves();
  }

  /** Returns how many of the recorded moves lead to the current state. */
  public int position() {
    return current.timeline().position();
  }

  /** Returns the current time in ticks, which is the stamp that a move would get. */
  public long time() {
    return current.timeline().time();
  }

  /** Returns the time at which the record ends. */
  public long endTime() {
    return current.timeline().endTime();
  }

  /** Returns whether nothing recorded lies ahead, neither a move nor time. */
  public boolean isAtEnd() {
    return current.timeline().isAtEnd();
  }

  /** Returns how many ticks make a second: a real-time game's own rate, and otherwise ten. */
  public int ticksPerSecond() {
    return rules.ticksPerSecond;
  }

  /**
   * Returns how long has been played, for a clock on the screen. Unlike {@link #time}, it does not
   * go back on an undo, and in a turn-based game it runs on while moves wait to be redone.
   */
  public Duration timeSpent() {
    return Duration.ofMillis(current.record().ticksSpent() * 1000 / rules.ticksPerSecond);
  }

  /** Returns what {@link #setOptions} was last given, or what was saved. */
  public Settings options() {
    return current.record().options();
  }

  /** Sets what is saved with the match but is no part of its rules, such as who plays. */
  public void setOptions(Settings options) {
    Objects.requireNonNull(options, "options");
    current.change(now -> current.options = options);
  }

  /** Returns the {@linkplain #note notes} as they stand, ordered by name. */
  public Map<String, String> notes() {
    return current.record().journal().notes();
  }

  /**
   * Notes something that the rules know nothing of, such as a cell's pencil marks. An empty text
   * erases the note. Notes are saved, and are undone and redone in order with the moves. One that
   * changes anything replaces whatever lay ahead.
   */
  public void note(String name, String text) {
    Journal.Note note =
        new Journal.Note(
            Objects.requireNonNull(name, "name"), Objects.requireNonNull(text, "text"));
    current.change(
        now -> {
          if (current.journal.textOf(name).equals(text)) {
            return false;
          }
          current.makeRoom();
          current.journal = current.journal.with(now.position(), note);
          current.goLive();
          return current.show(now.waited(0), Cause.NOTE, null, List.of());
        });
  }

  /**
   * Runs code whose moves and notes make one step, which {@link #undo} and {@link #redo} take as a
   * whole. Other threads wait meanwhile, and listeners hear of each change afterwards.
   */
  public void asOneStep(Runnable changes) {
    current.asOneStep(changes, false);
  }

  /** Does as {@link #asOneStep}, but adds to the step before, as a brush's stroke grows. */
  public void addToStep(Runnable changes) {
    current.asOneStep(changes, true);
  }

  /**
   * Plays a move at the current time, paused or not. An accepted move replaces whatever lay ahead;
   * a refused one changes nothing.
   */
  public Step<S> play(M move) {
    Objects.requireNonNull(move, "move");
    return current.change(
        now -> {
          Step<S> step = rules.guarded.play(now.state(), move);
          if (step instanceof Step.Accepted<S> accepted) {
            current.makeRoom();
            current.show(now.played(move, accepted.state()), Cause.MOVE, move, accepted.events());
            current.goLive();
          }
          return step;
        });
  }

  /**
   * Lets time pass by hand, in place of whatever lay ahead. Listeners hear of each tick of a
   * real-time game. Time stops when the game is over.
   */
  public void advance(long ticks) {
    if (ticks < 0) {
      throw new IllegalArgumentException("cannot advance by " + ticks + " ticks; seek to go back");
    }
    long left = ticks;
    while (left > 0 && passSome(left)) {
      left--;
    }
  }

  /** Returns whether a move or a note lies behind. */
  public boolean canUndo() {
    return Undoing.canUndo(current.record());
  }

  /** Returns whether a move or a note lies ahead. */
  public boolean canRedo() {
    return Undoing.canRedo(current.record());
  }

  /** Returns how many times {@link #undo} must be called until at most so many moves are left. */
  public int undosTo(int position) {
    return Undoing.undosTo(current.record(), position);
  }

  /** Goes back to just before the last move or note, and returns whether there was one. */
  public boolean undo() {
    return current.change(now -> Undoing.undo(current));
  }

  /**
   * Reverses an undo, and returns whether there was anything to redo. After a move it goes on to
   * the moment just before the next one, or to the end.
   */
  public boolean redo() {
    return current.change(now -> Undoing.redo(current));
  }

  /** Goes to the moment just after so many of the recorded moves; 0 is the very start. */
  public void seekMove(int position) {
    current.change(
        now -> {
          requireRecorded("position", position, now.moves().size());
          return seek(now, position, now.firstTimeAt(position));
        });
  }

  /** Goes to a time from 0 to {@link #endTime}, after all the moves with that stamp. */
  public void seekTime(long time) {
    current.change(
        now -> {
          requireRecorded("time", time, now.endTime());
          return seek(now, now.moves().countThrough(time), time);
        });
  }

  /** Forgets all but the options, and begins again at time 0. A match that was running runs on. */
  public void restart() {
    current.change(
        now -> {
          Timeline<S, M> start = rules.newTimeline();
          current.journal = Journal.EMPTY;
          current.ticksSpent = 0;
          current.goLive();
          return current.show(start, Cause.RESTART, null, List.of());
        });
  }

  /**
   * Lets time pass with a clock of any rate, in place of any earlier clock or playback. Time stands
   * still once the game is over, and while the match is not {@linkplain #isAtEnd at its end}: after
   * an undo, the game waits for the next move. If a rule throws, the match pauses and the clock's
   * error handler is told.
   */
  public void run(TickClock clock) {
    current.change(now -> current.drive(ClockDriver.start(current, clock)));
  }

  /** Takes a running match off its clock, until {@link #run} is called again. */
  public void pause() {
    current.change(now -> current.isRunning() && current.drive(null));
  }

  /** Returns whether {@link #run} was called, and the match has not been paused since. */
  public boolean isRunning() {
    return current.isRunning();
  }

  /**
   * Pauses the match, goes to its very start, and plays the record back at its original pace.
   * Listeners get each move and tick again, with its events. At the end the playback waits, and
   * plays on after a seek or an undo. Playing, advancing, restarting or running the match closes
   * it.
   */
  public Playback playBack(TickClock clock) {
    return PlaybackDriver.start(current, clock);
  }

  /**
   * Tells a listener of every later change, in order and one at a time, with no lock held. The
   * thread that made a change tells of it before returning, unless listeners are being called just
   * then: in that case the thread that is calling them does, once they have heard the earlier ones.
   * Keep listeners quick, since there is no bound on the changes that wait.
   */
  public Subscription listen(Consumer<? super Update<S, M>> listener) {
    return current.listeners.join(Objects.requireNonNull(listener, "listener"));
  }

  /**
   * Sends what listeners throw to a handler instead of the {@link java.util.logging.Logger} named
   * after this class. Either way the change stands, and the other listeners hear of it.
   */
  public void onError(Consumer<? super Throwable> handler) {
    current.listeners.onError(handler);
  }

  /**
   * Writes the whole record and the current place to a file. If that fails, the file is as it was;
   * {@link AtomicFile#write} says how.
   *
   * @throws IllegalStateException if the file could not be loaded again: the game's {@linkplain
   *     MoveTexts texts} lose a move, or the match is past the format's limits
   */
  public void save(Path file) throws IOException {
    AtomicFile.write(file, new ReplayWriter<>(rules, current.record(), lastSave)::writeTo);
  }

  /** Returns the text that {@link #save} would write. */
  public String toText() {
    StringWriter text = new StringWriter();
    try {
      new ReplayWriter<>(rules, current.record(), lastSave).writeTo(text);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }

  @Override
  public String toString() {
    Timeline<S, M> now = current.timeline();
    return "Match[move "
        + now.position()
        + " of "
        + now.moves().size()
        + ", tick "
        + now.time()
        + "]";
  }

  private boolean passSome(long ticks) {
    return current.change(now -> current.passSome(ticks));
  }

  private boolean seek(Timeline<S, M> now, int position, long time) {
    return current.show(now.seek(position, time), Cause.SEEK, null, List.of());
  }

  private static void requireRecorded(String what, long value, long most) {
    if (value < 0 || value > most) {
      throw new IllegalArgumentException(
          "the " + what + " must be from 0 to " + most + ", but is " + value);
    }
  }
}
