package io.github.movewright.logic.internal;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import java.util.function.Supplier;

/** Charges work to a budget, and unwinds the whole computation when that runs out. */
public final class WorkMeter {
  private static final int CALLS_PER_STATE = 64;

  private final Budget budget;
  private final boolean countsStates;
  private int calls;

  /** Makes a meter. One that counts no states still notices time, memory and interruption. */
  public WorkMeter(Budget budget, boolean countsStates) {
    this.budget = budget;
    this.countsStates = countsStates;
  }

  /** Runs work that uses this meter, and answers "stopped" if the budget runs out. */
  public <T> Answer<T> run(Supplier<Answer<T>> work) {
    return budget.run(
        () -> {
          try {
            return work.get();
          } catch (OutOfBudget out) {
            return budget.stopped();
          }
        });
  }

  /** Counts a state, even if this meter counts no others. */
  public void spend() {
    require(budget.spend());
  }

  /** Notes that a value was tried on a spot. */
  void step() {
    require(countsStates ? budget.spend() : budget.proceed());
  }

  /** Notes a call of a user's rule. */
  void call() {
    if (++calls % CALLS_PER_STATE == 0) {
      step();
    }
  }

  void descendTo(int depth) {
    require(!countsStates || budget.descendTo(depth));
  }

  /** Asks for memory, unless the work is a generator's, which keeps nothing of a candidate. */
  void reserve(long bytes) {
    require(!countsStates || budget.reserve(bytes));
  }

  private static void require(boolean allowed) {
    if (!allowed) {
      throw new OutOfBudget();
    }
  }

  private static final class OutOfBudget extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
