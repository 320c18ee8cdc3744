package io.github.movewright.match;

import io.github.movewright.game.Event;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Step;
import io.github.movewright.match.Update.Cause;
import io.github.movewright.match.internal.Journal;
import io.github.movewright.match.internal.MatchRecord;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Timeline;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that changes in a match: its record, its listeners and the one clock that drives it. */
final class MatchState<S, M> {
  /** Something that moves the match on a clock. */
  interface Driver {
    void leaveClock();
  }

  final MatchRules<S, M> rules;
  final MatchListeners<Update<S, M>> listeners = new MatchListeners<>();

  private final Object lock = new Object();
  private volatile Timeline<S, M> timeline;
  private volatile @Nullable Driver driver;

  // These are read and written only inside a change.
  Journal journal;
  Settings options;
  long ticksSpent;
  private int openSteps;
  private boolean joinsNext;

  MatchState(MatchRules<S, M> rules, MatchRecord<S, M> record) {
    this.rules = rules;
    this.timeline = record.timeline();
    this.journal = record.journal();
    this.options = record.options();
    this.ticksSpent = record.ticksSpent();
  }

  MatchRecord<S, M> record() {
    synchronized (lock) {
      return new MatchRecord<>(timeline, journal, options, ticksSpent);
    }
  }

  Timeline<S, M> timeline() {
    return timeline;
  }

  /** Runs a change alone, and then tells the listeners. All that writes here runs inside one. */
  <R> R change(Function<Timeline<S, M>, R> change) {
    R result;
    boolean isOutermost;
    synchronized (lock) {
      result = change.apply(timeline);
      isOutermost = openSteps == 0;
    }
    if (isOutermost) {
      listeners.deliver();
    }
    return result;
  }

  /** Runs changes alone, and joins the moves and notes that they record into one step. */
  void asOneStep(Runnable changes, boolean joinsLast) {
    try {
      synchronized (lock) {
        openSteps++;
        joinsNext |= joinsLast;
        try {
          changes.run();
        } finally {
          openSteps--;
          joinsNext &= openSteps > 0;
        }
      }
    } finally {
      change(now -> true);
    }
  }

  /** Clears the journal's way for a move or a note that is about to be recorded. */
  void makeRoom() {
    int position = timeline.position();
    boolean isJoined = joinsNext && position + journal.done() > 0;
    journal = isJoined ? journal.with(position, new Journal.Joint()) : journal.cut();
    joinsNext = openSteps > 0;
  }

  /** Runs a driver's change, unless the driver was replaced while its tick was under way. */
  boolean changeBy(Driver asking, Predicate<Timeline<S, M>> change) {
    return change(now -> asking.equals(driver) && change.test(now));
  }

  /** Replaces the timeline, and returns true, as a change that was made does. */
  boolean show(Timeline<S, M> next, Cause cause, @Nullable M move, List<Event> events) {
    return show(next, new Update<>(cause, next.now(), move, events, false));
  }

  boolean show(Timeline<S, M> next, Update<S, M> update) {
    if (update.isPlayback() || update.cause() == Cause.SEEK) {
      journal = journal.at(next.position());
    }
    // In this order, since another thread may deliver the update at once.
    timeline = next;
    listeners.post(update);
    return true;
  }

  boolean showQuietly(Timeline<S, M> next) {
    timeline = next;
    return true;
  }

  boolean isRunning() {
    return driver instanceof ClockDriver;
  }

  /** Takes the driver off its clock, and puts another, or none, in its place. */
  boolean drive(@Nullable Driver next) {
    Driver last = driver;
    driver = next;
    if (last != null) {
      last.leaveClock();
    }
    return true;
  }

  /** Ends any playback, because the match is being played on. */
  void goLive() {
    if (driver instanceof PlaybackDriver) {
      drive(null);
    }
  }

  /**
   * Lets time pass: one tick of a real-time game, or all the ticks of a turn-based one. Returns
   * whether some are left that still have to pass.
   */
  boolean passSome(long ticks) {
    Timeline<S, M> now = timeline;
    if (rules.guarded.status(now.state()).isOver()) {
      return false;
    }
    if (!rules.isRealTime()) {
      showQuietly(now.waited(ticks));
      spend(ticks);
      goLive();
      return false;
    }
    Step.Accepted<S> tick = rules.guarded.tick(now.state());
    spend(1);
    show(now.ticked(tick.state()), Cause.TICK, null, tick.events());
    goLive();
    return ticks > 1;
  }

  /**
   * Counts the time for which a turn-based game waits behind its end. Returns false, since no ticks
   * are left.
   */
  boolean think(long ticks) {
    if (!rules.isRealTime() && !rules.guarded.status(timeline.state()).isOver()) {
      ticksSpent += ticks;
    }
    return false;
  }

  private void spend(long ticks) {
    ticksSpent += ticks;
    journal = journal.cutAfter(timeline.position());
  }
}
