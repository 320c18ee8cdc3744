package io.github.movewright.logic.internal;

import io.github.movewright.search.internal.WorkMeter;
import java.util.function.BooleanSupplier;

/** Deduction by supposing a value and meeting a contradiction, known as failed-literal probing. */
final class Probing {
  private final Propagator state;
  private final int[] solution;
  private final WorkMeter meter;

  /** The solution only saves work: a value that is part of one cannot lead to a contradiction. */
  Probing(Propagator state, int[] solution, WorkMeter meter) {
    this.state = state;
    this.solution = solution;
    this.meter = meter;
  }

  /** Returns the values of a spot that are worth supposing. */
  long suspects(int spot) {
    return state.domains[spot] & ~(1L << solution[spot]);
  }

  /** Returns the round in which a supposition breaks a rule, or 0 if none up to the last does. */
  int roundsToBreak(int spot, int value, int most) {
    meter.step();
    int mark = state.mark();
    state.restrict(spot, 1L << value);
    int round = 0;
    boolean holds = true;
    while (holds && round < most && state.isAwake()) {
      holds = state.propagate(1);
      round++;
    }
    state.undo(mark);
    return holds ? 0 : round;
  }

  /**
   * Takes out every value that breaks a rule within so many rounds, beginning at one spot, until no
   * more does or a goal is reached. Returns whether it was.
   */
  boolean deduce(int rounds, int firstSpot, BooleanSupplier goal) {
    state.propagate();
    if (goal.getAsBoolean()) {
      return true;
    }
    int size = solution.length;
    int spot = firstSpot;
    for (int quiet = 0; rounds > 0 && quiet < size; quiet++) {
      for (long left = suspects(spot); left != 0; left &= (left - 1) & state.domains[spot]) {
        if (breaks(spot, left & -left, rounds)) {
          state.restrict(spot, ~(left & -left));
          state.propagate();
          if (goal.getAsBoolean()) {
            return true;
          }
          quiet = -1;
        }
      }
      spot = spot + 1 == size ? 0 : spot + 1;
    }
    return false;
  }

  private boolean breaks(int spot, long value, int rounds) {
    meter.step();
    int mark = state.mark();
    state.restrict(spot, value);
    boolean holds = state.propagate(rounds);
    state.undo(mark);
    return !holds;
  }
}
