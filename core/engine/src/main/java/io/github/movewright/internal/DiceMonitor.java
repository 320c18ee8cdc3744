package io.github.movewright.internal;

import org.jspecify.annotations.Nullable;

/**
 * Lets a search notice, and steer, the dice that a game's rules take on its thread. It belongs to
 * the thread because a search cannot see into a state to find the generator there.
 */
public final class DiceMonitor {
  private static final ThreadLocal<@Nullable DiceMonitor> CURRENT = new ThreadLocal<>();

  private long taken;
  private @Nullable DiceScript script;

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

  /** Notes that this thread takes dice, and returns the script that they must follow, if any. */
  public static @Nullable DiceScript noteDice() {
    DiceMonitor monitor = CURRENT.get();
    if (monitor == null) {
      return null;
    }
    monitor.taken++;
    return monitor.script;
  }

  /** Returns how often this thread has taken dice. */
  public long taken() {
    return taken;
  }

  /** Makes new dice follow a script, or none, and returns the one that this replaces. */
  public @Nullable DiceScript follow(@Nullable DiceScript next) {
    DiceScript last = script;
    script = next;
    return last;
  }
}
