package io.github.movewright.place.internal;

import io.github.movewright.game.internal.FirstAnswers;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import io.github.movewright.search.internal.WorkMeter;
import io.github.movewright.search.internal.memory.MemoryAccount;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The placer's meter, which also caps memory and serves lazy streams. */
final class PlacementMeter extends WorkMeter {
  /** All that a search may hold besides its two caches, which have caps of their own. */
  private static final long MOST_BYTES = 160L << 20;

  private final List<FirstAnswers<?>> answers = new ArrayList<>();
  private long bytes;
  private long bytesHandedOut;

  PlacementMeter(Limits limits) {
    super(limits);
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

  /** Stops at once if the thread is interrupted, where the budget would notice a little later. */
  void requireUninterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new SearchStoppedException(new Answer.Stopped<>(Limit.INTERRUPTED, budget.progress()));
    }
  }

  /** Returns where to note a rule's answers, for {@link #requireSameAnswers}. */
  <Q> FirstAnswers<Q> watch(String name, Predicate<Q> rule) {
    FirstAnswers<Q> first = new FirstAnswers<>(name, rule);
    answers.add(first);
    return first;
  }

  /** Throws if a rule no longer says what the search has relied on. */
  void requireSameAnswers(boolean isProof) {
    answers.forEach(first -> first.requireSame(isProof));
  }

  /** Charges for memory that the search cannot do without. */
  void claim(long more) {
    bytes += more;
    if (bytes > MOST_BYTES) {
      throw new SearchStoppedException(new Answer.Stopped<>(Limit.MEMORY, budget.progress()));
    }
    reserve(more);
  }
}
