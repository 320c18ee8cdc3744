package io.github.movewright.replay;

import io.github.movewright.internal.Failures;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/**
 * Counts ticks and calls its subscribers, one at a time and in the order they joined. One kind runs
 * in real time and the other is advanced by hand; whatever uses time works on either.
 *
 * <pre>{@code
 * ManualClock clock = TickClock.manual();
 * clock.every(2, () -> System.out.println(clock.now()));
 * clock.advance(5); // prints 2 and 4
 * }</pre>
 */
public abstract sealed class TickClock implements AutoCloseable permits ManualClock, RealClock {
  private static final int USUAL_RATE = 10;

  private final double ticksPerSecond;
  private final Queue<Subscriber> subscribers = new ConcurrentLinkedQueue<>();
  private final Failures failures = new Failures(TickClock.class);
  private volatile long now;
  private volatile boolean closed;

  TickClock(double ticksPerSecond) {
    if (!Double.isFinite(ticksPerSecond) || ticksPerSecond <= 0) {
      throw new IllegalArgumentException(
          "ticks a second must be a number above 0, but is " + ticksPerSecond);
    }
    this.ticksPerSecond = ticksPerSecond;
  }

  /** Starts a clock that ticks ten times a second, as {@link #real(double)} does. */
  public static TickClock real() {
    return real(USUAL_RATE);
  }

  /**
   * Starts a clock on a daemon thread of its own. It does not drift: ticks that a slow subscriber
   * has held up follow at once, and none is skipped.
   */
  public static TickClock real(double ticksPerSecond) {
    return RealClock.start(ticksPerSecond, RealClock.SYSTEM_TIME);
  }

  /** Returns a clock that is advanced by hand, on which ten ticks stand for a second. */
  public static ManualClock manual() {
    return manual(USUAL_RATE);
  }

  /** Returns a clock that is advanced by hand, on which so many ticks stand for a second. */
  public static ManualClock manual(double ticksPerSecond) {
    return new ManualClock(ticksPerSecond);
  }

  /** Returns how many ticks make a second. */
  public final double ticksPerSecond() {
    return ticksPerSecond;
  }

  /** Returns the number of ticks so far, including one that is under way. */
  public final long now() {
    return now;
  }

  /**
   * Calls a subscriber every so many ticks, counted from now.
   *
   * @throws IllegalStateException if the clock is closed
   */
  public final Subscription every(long ticks, Runnable subscriber) {
    Objects.requireNonNull(subscriber, "subscriber");
    if (ticks < 1) {
      throw new IllegalArgumentException("an interval is at least 1 tick, but got " + ticks);
    }
    requireOpen();
    Subscriber joined = new Subscriber(ticks, subscriber);
    subscribers.add(joined);
    return joined;
  }

  /**
   * Sends what subscribers throw to a handler instead of the {@link java.util.logging.Logger} named
   * after this class. Either way the clock and the other subscribers go on.
   */
  public final void onError(Consumer<? super Throwable> handler) {
    failures.sendTo(handler);
  }

  /**
   * Stops the clock for good. A real clock's thread has ended when this returns, unless that thread
   * is the caller; so do not close it while holding something that a subscriber waits for.
   */
  @Override
  public void close() {
    closed = true;
    subscribers.clear();
  }

  final boolean isClosed() {
    return closed;
  }

  final void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the clock is closed");
    }
  }

  final void guard(Runnable callback) {
    failures.guard(callback);
  }

  /** Runs one tick. Callers see to it that ticks never overlap. */
  final void tick() {
    long tick = now + 1;
    now = tick;
    for (Subscriber subscriber : subscribers) {
      if (!closed && subscriber.isDueAt(tick)) {
        guard(subscriber.action);
      }
    }
  }

  private final class Subscriber implements Subscription {
    private final long joined = now;
    private final long interval;
    private final Runnable action;
    private volatile boolean left;

    Subscriber(long interval, Runnable action) {
      this.interval = interval;
      this.action = action;
    }

    boolean isDueAt(long tick) {
      return !left && tick > joined && (tick - joined) % interval == 0;
    }

    @Override
    public void close() {
      left = true;
      subscribers.remove(this);
    }
  }
}
