package io.github.movewright.path.internal.search;

import io.github.movewright.path.Route;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Progress;
import io.github.movewright.search.internal.memory.MemoryAccount;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Draws on a query's {@link Budget} in batches. A small query takes little longer than reading the
 * clock, so with no limits the budget is not even started until the first batch is used up.
 */
public final class QueryBudget {
  private static final int BATCH = 512;
  private static final Object LARGE_TABLES = new Object();
  private static final Answer<Boolean> ALLOWED = new Answer.Found<>(true);

  private final int batch;
  private @Nullable Budget budget;
  private int inHand;
  private int borrowed;
  private boolean insideRun;

  private QueryBudget(Limits limits, int batch) {
    this.batch = batch;
    if (batch > 1 && limits.equals(Limits.none()) && !Thread.currentThread().isInterrupted()) {
      inHand = batch;
      borrowed = batch;
    } else {
      budget = limits.start();
    }
  }

  /** Returns the budget of a query whose cells are cheap. */
  public static QueryBudget batched(Limits limits) {
    return new QueryBudget(limits, BATCH);
  }

  /** Returns the budget for a search that calls a user's test, which may be slow. */
  public static QueryBudget unbatched(Limits limits) {
    return new QueryBudget(limits, 1);
  }

  /** Runs the query as {@link Budget#run} does, though its budget may be started only later. */
  <T> Answer<T> run(Supplier<Answer<T>> query) {
    if (budget != null) {
      insideRun = true;
      return budget.run(query);
    }
    try {
      return query.get();
    } catch (OutOfMemoryError full) {
      // Another thread may take the room that this query was told of.
      reserve(Long.MAX_VALUE);
      return stopped();
    }
  }

  /** Counts one cell, or returns false if the search must stop. */
  boolean spend() {
    return --inHand >= 0 || draw();
  }

  /** Counts several cells, or returns false if the search must stop before the last of them. */
  boolean spend(int cells) {
    inHand -= cells;
    return inHand >= 0 || draw();
  }

  /** Returns whether a little work may go uncounted, because nothing limits it. */
  boolean isUnlimited() {
    return budget == null;
  }

  /**
   * Returns whether the answer is the same however many cells the search takes, and however deep.
   */
  boolean allowsAnySearch() {
    return budget == null
        || (budget.statesLeft() > Long.MAX_VALUE / 2 && allowsDepth(Integer.MAX_VALUE));
  }

  boolean allowsDepth(int steps) {
    return budget == null || budget.allowsDepth(steps);
  }

  /** Returns the most steps that an answer may have, which is the largest int with no limit. */
  int depthBound() {
    int most = 0;
    for (int bit = 1 << 30; bit > 0; bit >>= 1) {
      most |= allowsDepth(most | bit) ? bit : 0;
    }
    return most;
  }

  /** Notes that the answer has at least so many steps, or returns false if that is too many. */
  boolean descendTo(int steps) {
    return budget == null || budget.descendTo(steps);
  }

  /** Notes a length that the answer has at least, as {@link #descendTo} does its steps. */
  boolean descendAlong(long length, long longestStep) {
    return budget == null || budget.descendTo((int) ((double) length / longestStep));
  }

  /** Returns a route as the answer, unless it has too many steps. */
  Answer<Route> found(Route route) {
    return descendTo(route.steps()) ? new Answer.Found<>(route) : stopped();
  }

  boolean reserve(long bytes) {
    return insideRun ? started().reserve(bytes) : inRun(started -> started.reserve(bytes));
  }

  /**
   * Allocates a table, unless there is no room. Large ones take turns: threads that asked at the
   * same moment would all be told of the same room, and might leave the heap too full even to
   * report that.
   */
  <T> @Nullable T allocate(long bytes, Supplier<T> table) {
    if (bytes < MemoryAccount.LITTLE) {
      return reserve(bytes) ? table.get() : null;
    }
    synchronized (LARGE_TABLES) {
      return reserve(bytes) ? table.get() : null;
    }
  }

  <T> Answer<T> stopped() {
    Answer.Stopped<T> charged = started().stopped();
    Progress progress = charged.progress();
    long cells = progress.states() + borrowed - Math.max(inHand, 0);
    return new Answer.Stopped<>(
        charged.limit(), Progress.of(cells, progress.depth(), progress.elapsed()));
  }

  private boolean draw() {
    Budget source = started();
    while (inHand < 0) {
      int drawn = (int) Math.max(1, Math.min(batch, source.statesLeft()));
      int owed = borrowed + drawn;
      if (!(insideRun ? source.spend(owed) : inRun(started -> started.spend(owed)))) {
        return false;
      }
      borrowed = 0;
      inHand += drawn;
    }
    return true;
  }

  // Only inside its run does a budget not blame the query for what other threads take, so one that
  // was started late is run for each question.
  private boolean inRun(Predicate<Budget> question) {
    Budget source = started();
    return source.run(() -> question.test(source) ? ALLOWED : source.stopped()).isFound();
  }

  private Budget started() {
    if (budget == null) {
      budget = Limits.none().start();
    }
    return budget;
  }
}
