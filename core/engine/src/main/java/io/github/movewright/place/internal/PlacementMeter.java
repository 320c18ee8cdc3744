package io.github.movewright.place.internal;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import io.github.movewright.search.internal.memory.MemoryAccount;
import java.util.function.Supplier;

/**
 * Charges one search's work and memory to its budget. At a limit it throws a {@link
 * SearchStoppedException}, so that no half-done step can be taken for a proof.
 */
final class PlacementMeter {
  /** All that a search may hold besides its two caches, which have caps of their own. */
  private static final long MOST_BYTES = 160L << 20;

  /** Questions count too, or a limit would go unnoticed while the rules are being asked. */
  private static final int QUESTIONS_A_STATE = 64;

  private final Budget budget;
  private long states;
  private long questions;
  private long bytes;
  private long bytesHandedOut;

  PlacementMeter(Limits limits) {
    budget = limits.start();
  }

  /** Returns a search's answer, or that it stopped. */
  <T> Answer<T> run(Supplier<Answer<T>> search) {
    try {
      return budget.run(search);
    } catch (SearchStoppedException stopped) {
      return new Answer.Stopped<>(stopped.limit(), budget.progress());
    }
  }

  /**
   * Finds the next element of a stream, of about so many bytes. Whoever collects those takes memory
   * that the search cannot tell of, so once that may be much, the budget goes by the heap's growth.
   */
  <T> T runLazily(Supplier<T> next, long elementBytes) {
    bytesHandedOut += elementBytes;
    if (bytesHandedOut < MemoryAccount.LITTLE) {
      return run(() -> new Answer.Found<>(next.get())).orElseThrow();
    }
    try {
      return next.get();
    } catch (OutOfMemoryError full) {
      budget.reserve(Long.MAX_VALUE);
      throw new SearchStoppedException(budget.stopped());
    }
  }

  long states() {
    return states;
  }

  void step() {
    states++;
    require(budget.spend());
  }

  /** Charges for questions to the rules, or for work of a like size. */
  void ask(int count) {
    for (questions += count; questions >= QUESTIONS_A_STATE; questions -= QUESTIONS_A_STATE) {
      step();
    }
  }

  /** Looks at the time during work that counts as no state. */
  void proceed() {
    require(budget.proceed());
  }

  /** Stops at once if the thread is interrupted, where the budget would notice a little later. */
  void requireUninterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new SearchStoppedException(new Answer.Stopped<>(Limit.INTERRUPTED, budget.progress()));
    }
  }

  void descendTo(int items) {
    require(budget.descendTo(items));
  }

  /** Charges for memory that the search cannot do without. */
  void claim(long more) {
    bytes += more;
    if (bytes > MOST_BYTES) {
      throw new SearchStoppedException(new Answer.Stopped<>(Limit.MEMORY, budget.progress()));
    }
    reserve(more);
  }

  /** Charges for memory outside that cap. */
  void reserve(long room) {
    require(budget.reserve(room));
  }

  private void require(boolean allowed) {
    if (!allowed) {
      throw new SearchStoppedException(budget.stopped());
    }
  }
}
