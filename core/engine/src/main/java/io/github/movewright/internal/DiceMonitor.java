package io.github.movewright.internal;

import org.jspecify.annotations.Nullable;

/**
 * Lets a search notice, and replace, the dice that a game's rules take on its thread. It belongs to
 * the thread because a search cannot see into a state to find the generator there.
 */
public final class DiceMonitor {
  private static final ThreadLocal<@Nullable DiceMonitor> CURRENT = new ThreadLocal<>();

  private long taken;
  private long met;

  // A search turns its dice on and off for every move. A flag does that for less than storing a
  // reference in this long-lived object, of which the garbage collector would have to be told.
  private @Nullable StandInDice standIn;
  private boolean handsOut;

  private DiceMonitor() {}

  /** Returns the monitor of this thread, which watches from now on. */
  public static DiceMonitor ofThisThread() {
    DiceMonitor monitor = CURRENT.get();
    if (monitor == null) {
      monitor = new DiceMonitor();
      CURRENT.set(monitor);
    }
    return monitor;
  }

  /** Notes that this thread takes dice, and returns those that stand in for them, if any. */
  public static @Nullable StandInDice noteDice() {
    DiceMonitor monitor = CURRENT.get();
    if (monitor == null) {
      return null;
    }
    monitor.taken++;
    return monitor.handsOut ? monitor.standIn : null;
  }

  /** Notes that this thread has hashed, compared or printed a generator. */
  public static void noteGenerator() {
    DiceMonitor monitor = CURRENT.get();
    if (monitor != null) {
      monitor.met++;
    }
  }

  /** Returns how often this thread has hashed, compared or printed a generator. */
  public long met() {
    return met;
  }

  /** Returns how often this thread has taken dice. */
  public long taken() {
    return taken;
  }

  /** Hands out these dice from now on, or the real ones, and returns what it handed out before. */
  @SuppressWarnings("ReferenceEquality")
  public @Nullable StandInDice handOut(@Nullable StandInDice next) {
    StandInDice last = handsOut ? standIn : null;
    handsOut = next != null;
    if (handsOut && standIn != next) {
      standIn = next;
    }
    return last;
  }
}
