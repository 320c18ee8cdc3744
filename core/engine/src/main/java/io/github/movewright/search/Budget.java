package io.github.movewright.search;

import io.github.movewright.search.internal.EnclosingLimit;
import io.github.movewright.search.internal.memory.MemoryAccount;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is left of its {@link Limits} to one running search. A search of your own asks before each
 * piece of work, and on a no answers {@link #stopped}; it then honours limits, interruption and
 * progress as the library's engines do. For one thread.
 *
 * <p>{@link Limits#memory} counts what a search reports through {@link #reserve} and {@link #keep}.
 * One that reports nothing is judged by how the heap grows, and is still stopped before it is full.
 */
public final class Budget {
  private static final long NANOS_BETWEEN_LOOKS = 1_000_000;
  private static final long NANOS_BETWEEN_REPORTS = 250_000_000;
  private static final int WIDEST_STRIDE = 128;
  private static final int TIME_FACTOR =
      Math.max(1, Integer.getInteger("movewright.timeFactor", 1));

  private final Limits limits;
  private final long began = System.nanoTime();
  private final BooleanSupplier enclosing = EnclosingLimit.current();
  private final MemoryAccount memory;
  private long states;
  private int depth;
  private @Nullable Limit reached;
  private @Nullable Supplier<String> words;

  // Reading the clock costs more than a cheap state, so it is read once in a stride of states. The
  // stride widens while states are quick and narrows when they are slow.
  private int stride = 1;
  private long nextLook;
  private long lastLook;
  private long lastHeapLook;
  private long lastReport;

  Budget(Limits limits) {
    this.limits = limits;
    this.memory = new MemoryAccount(limits.mostBytes);
  }

  /** Counts one more state, or returns false, now and from now on, if the search must stop. */
  public boolean spend() {
    return spend(1);
  }

  /**
   * Counts several states at once, as {@link #spend()} does one.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public boolean spend(long count) {
    if (count < 0) {
      throw new IllegalArgumentException("a count of states cannot be negative: " + count);
    }
    if (count <= nextLook - states) {
      states += count;
      return true;
    }
    return spendAfterLooking(count);
  }

  /**
   * Returns false if the search must stop, as {@link #spend()} does, but counts no state. Call it
   * during work that finds no new state, so that time, memory and interruption are still noticed.
   */
  public boolean proceed() {
    nextLook--;
    return spend(0);
  }

  /** Returns how many more states the limit on states allows. */
  public long statesLeft() {
    return limits.mostStates - states;
  }

  /** Returns whether the limit on depth allows going this deep, and changes nothing. */
  public boolean allowsDepth(int depth) {
    return depth <= limits.mostDepth;
  }

  /** Notes that the search goes this deep, or returns false if it must stop instead. */
  public boolean descendTo(int depth) {
    if (!allowsDepth(depth)) {
      return stop(Limit.DEPTH);
    }
    this.depth = Math.max(this.depth, depth);
    return true;
  }

  /**
   * Asks for memory that is about to be allocated, such as a table. Returns true if there is room,
   * and false if the search must stop. The bytes count until the search ends.
   */
  public boolean reserve(long bytes) {
    return memory.reserve(bytes) || stop(Limit.MEMORY);
  }

  /**
   * Counts the memory of a state that the search keeps from now on, or returns false if it must
   * stop. The size is estimated from samples, so all that one search passes should be of one kind.
   */
  public boolean keep(Object state) {
    return memory.keep(state) || stop(Limit.MEMORY);
  }

  /**
   * Runs a search that reports all its memory through {@link #reserve} and {@link #keep}, so that
   * what other threads take is not counted as its own. If the heap runs out all the same, the
   * answer is {@link #stopped}.
   */
  public <T> Answer<T> run(Supplier<? extends Answer<T>> search) {
    memory.beginFullAccount();
    try {
      return search.get();
    } catch (OutOfMemoryError full) {
      // One huge state, or another thread, can exhaust the heap between two looks. What the search
      // held is garbage by the time the error arrives here.
      stop(Limit.MEMORY);
    } finally {
      memory.endFullAccount();
    }
    return stopped();
  }

  /**
   * Has every {@link #progress} from now on carry words that say more to a person than a count of
   * states does, such as "3 of 20 levels".
   */
  public void setProgressWords(Supplier<String> words) {
    this.words = words;
  }

  /** Returns how far the search has got. */
  public Progress progress() {
    Duration elapsed = Duration.ofNanos(System.nanoTime() - began);
    return new Progress(states, depth, elapsed, words == null ? "" : words.get());
  }

  /**
   * Returns the answer of a search that was told to stop.
   *
   * @throws IllegalStateException if it was not
   */
  public <T> Answer.Stopped<T> stopped() {
    if (reached == null) {
      throw new IllegalStateException("the search has reached no limit");
    }
    return new Answer.Stopped<>(reached, progress());
  }

  /** Returns whether the search has been told to stop. */
  public boolean isExhausted() {
    return reached != null;
  }

  /**
   * Stops the search at a limit that it has noticed itself, unless it is stopped. Returns false.
   */
  public boolean stop(Limit limit) {
    if (reached == null) {
      reached = limit;
    }
    nextLook = -1;
    return false;
  }

  /** Returns whether half of the time and half of the memory are left. */
  boolean hasHalfLeft() {
    return nanosCharged() < limits.mostNanos / 2 && memory.hasHalfLeft();
  }

  Limits limitsLeft() {
    return limits.after(states, nanosCharged());
  }

  private long nanosCharged() {
    return (System.nanoTime() - began) / TIME_FACTOR;
  }

  private boolean spendAfterLooking(long count) {
    if (reached != null) {
      return false;
    }
    if (count > statesLeft()) {
      return stop(Limit.STATES);
    }
    if (Thread.currentThread().isInterrupted()) {
      return stop(Limit.INTERRUPTED);
    }
    long now = System.nanoTime() - began;
    if (now / TIME_FACTOR >= limits.mostNanos || !enclosing.getAsBoolean()) {
      return stop(Limit.TIME);
    }
    if (now - lastHeapLook >= NANOS_BETWEEN_LOOKS || memory.heapIsShort()) {
      lastHeapLook = now;
      if (!memory.heapAllows(0)) {
        return stop(Limit.MEMORY);
      }
    }
    states += count;
    stride = now - lastLook < NANOS_BETWEEN_LOOKS ? Math.min(4 * stride, WIDEST_STRIDE) : 1;
    lastLook = now;
    nextLook = states + Math.min(stride - 1, statesLeft());
    report(now);
    return true;
  }

  private void report(long now) {
    if (now - lastReport >= NANOS_BETWEEN_REPORTS) {
      lastReport = now;
      Progress progress = progress();
      limits.listeners.forEach(listener -> listener.accept(progress));
    }
  }
}
