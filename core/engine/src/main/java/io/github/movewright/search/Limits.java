package io.github.movewright.search;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * How much a search may do, and who hears of its progress. Every engine takes one through its
 * {@code within} method:
 *
 * <pre>{@code
 * Limits limits = Limits.states(1_000_000).and(Limits.time(Duration.ofSeconds(2)));
 * }</pre>
 *
 * <p>Whatever the limits, a search stops when its thread is interrupted, and before it fills the
 * heap. It leaves the thread interrupted. Time and interruption are looked at every millisecond or
 * so, and at least once in 128 states, or 512 cells of a terrain.
 *
 * <p>Before it stops for the heap's sake, a search makes sure that what fills it is not garbage or
 * an idle cache. Only one that holds half the heap calls {@code System.gc()} for that, and none
 * depends on the call.
 */
public final class Limits {
  private static final long UNLIMITED = Long.MAX_VALUE;
  private static final Limits NONE =
      new Limits(UNLIMITED, UNLIMITED, Integer.MAX_VALUE, UNLIMITED, List.of());

  final long mostStates;
  final long mostNanos;
  final int mostDepth;
  final long mostBytes;
  final List<Consumer<? super Progress>> listeners;

  private Limits(
      long states, long nanos, int depth, long bytes, List<Consumer<? super Progress>> listeners) {
    this.mostStates = states;
    this.mostNanos = nanos;
    this.mostDepth = depth;
    this.mostBytes = bytes;
    this.listeners = listeners;
  }

  /** Returns no limit but the heap. */
  public static Limits none() {
    return NONE;
  }

  /**
   * Returns a limit on the states, cells or partial placements that a search looks at. The solver
   * also counts one for every 10,000 moves that are refused in a single state.
   */
  public static Limits states(long most) {
    requireNotNegative(most < 0, "states", most);
    return new Limits(most, UNLIMITED, Integer.MAX_VALUE, UNLIMITED, List.of());
  }

  /**
   * Returns a limit on the time that a search takes. The system property {@code
   * movewright.timeFactor}, a whole number, multiplies every such limit, also those of hints. Set
   * it in tests or under a debugger, so that no answer depends on the machine's speed.
   */
  public static Limits time(Duration most) {
    requireNotNegative(most.isNegative(), "time", most);
    long nanos = most.compareTo(Duration.ofNanos(UNLIMITED)) < 0 ? most.toNanos() : UNLIMITED;
    return new Limits(UNLIMITED, nanos, Integer.MAX_VALUE, UNLIMITED, List.of());
  }

  /** Returns a limit on the moves, steps or items that a search goes from its start. */
  public static Limits depth(int most) {
    requireNotNegative(most < 0, "depth", most);
    return new Limits(UNLIMITED, UNLIMITED, most, UNLIMITED, List.of());
  }

  /**
   * Returns a limit on the bytes that a search holds. The engines count their own tables, and
   * estimate the size of your states from samples; when garbage is collected plays no part.
   */
  public static Limits memory(long mostBytes) {
    requireNotNegative(mostBytes < 0, "memory", mostBytes);
    return new Limits(UNLIMITED, UNLIMITED, Integer.MAX_VALUE, mostBytes, List.of());
  }

  /** Returns limits that stop a search as soon as these or the others would. */
  public Limits and(Limits others) {
    List<Consumer<? super Progress>> both = new ArrayList<>(listeners);
    both.addAll(others.listeners);
    return new Limits(
        Math.min(mostStates, others.mostStates),
        Math.min(mostNanos, others.mostNanos),
        Math.min(mostDepth, others.mostDepth),
        Math.min(mostBytes, others.mostBytes),
        List.copyOf(both));
  }

  /**
   * Returns these limits with a listener, which a long search calls on its own thread about four
   * times a second. A short search never calls it.
   */
  public Limits onProgress(Consumer<? super Progress> listener) {
    return and(new Limits(UNLIMITED, UNLIMITED, Integer.MAX_VALUE, UNLIMITED, List.of(listener)));
  }

  /** Starts the clock for one search. Only code that is itself a search needs this. */
  public Budget start() {
    return new Budget(this);
  }

  @Override
  public String toString() {
    List<String> parts = new ArrayList<>();
    if (mostStates != UNLIMITED) {
      parts.add(mostStates + " states");
    }
    if (mostNanos != UNLIMITED) {
      parts.add(mostNanos / 1_000_000 + " ms");
    }
    if (mostDepth != Integer.MAX_VALUE) {
      parts.add("depth " + mostDepth);
    }
    if (mostBytes != UNLIMITED) {
      parts.add(mostBytes + " bytes");
    }
    return "Limits" + parts;
  }

  boolean boundsWork() {
    return mostStates != UNLIMITED || mostNanos != UNLIMITED;
  }

  /** Returns what is left of these limits after some work. */
  Limits after(long states, long nanos) {
    return new Limits(
        mostStates == UNLIMITED ? UNLIMITED : mostStates - states,
        mostNanos == UNLIMITED ? UNLIMITED : Math.max(0, mostNanos - nanos),
        mostDepth,
        mostBytes,
        listeners);
  }

  boolean endsByTheClock() {
    return mostStates == UNLIMITED && mostNanos != UNLIMITED;
  }

  boolean boundsNothing() {
    return !boundsWork() && mostDepth == Integer.MAX_VALUE;
  }

  private static void requireNotNegative(boolean negative, String what, Object most) {
    if (negative) {
      throw new IllegalArgumentException("a limit on " + what + " cannot be negative: " + most);
    }
  }
}
