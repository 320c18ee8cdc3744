package io.github.movewright.search;

import java.util.function.BooleanSupplier;

/** A puzzle as the solver needs it, with whatever the user's code throws named and wrapped. */
interface Rules<S, M> {
  /** Hands over each move and the state it leads to, until either callback says to stop. */
  void successors(S state, BooleanSupplier afterRefusal, Successor<S, M> successor);

  boolean isGoal(S state);

  /** Returns these rules for a question to which a move that is listed twice would matter. */
  default Rules<S, M> withoutRepeats() {
    return this;
  }

  /** Takes one successor, and returns whether it wants more. */
  interface Successor<S, M> {
    boolean take(M move, S next);
  }
}
