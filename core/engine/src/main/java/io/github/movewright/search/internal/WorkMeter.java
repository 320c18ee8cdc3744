package io.github.movewright.search.internal;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.util.function.Supplier;

/**
 * Charges the work and memory of one search under constraints to its budget. At a limit it throws a
 * {@link SearchStoppedException}, so that no half-done step can be taken for a proof.
 */
public class WorkMeter {
  /** Questions count too, or a limit would go unnoticed while the rules are being asked. */
  private static final int QUESTIONS_A_STATE = 64;

  protected final Budget budget;
  private long states;
  private long questions;

  /** Starts the clock. */
  public WorkMeter(Limits limits) {
    budget = limits.start();
  }

  /** Returns a search's answer, or that it stopped. */
  public <T> Answer<T> run(Supplier<Answer<T>> search) {
    try {
      return budget.run(search);
    } catch (SearchStoppedException stopped) {
      return new Answer.Stopped<>(stopped.limit(), budget.progress());
    }
  }

  /** Returns the states so far. */
  public long states() {
    return states;
  }

  /** Charges for one state. */
  public void step() {
    states++;
    require(budget.spend());
  }

  /** Charges for questions to the rules, or for work of a like size. */
  public void ask(int count) {
    for (questions += count; questions >= QUESTIONS_A_STATE; questions -= QUESTIONS_A_STATE) {
      step();
    }
  }

  /** Looks at the time during work that counts as no state. */
  public void proceed() {
    require(budget.proceed());
  }

  /** Notes that the search goes this deep. */
  public void descendTo(int depth) {
    require(budget.descendTo(depth));
  }

  /** Charges for memory that is about to be used. */
  public void reserve(long bytes) {
    require(budget.reserve(bytes));
  }

  private void require(boolean allowed) {
    if (!allowed) {
      throw new SearchStoppedException(budget.stopped());
    }
  }
}
