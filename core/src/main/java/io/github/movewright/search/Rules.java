package io.github.movewright.search;

import io.github.movewright.game.RuleException;
import java.util.function.BooleanSupplier;

/** A puzzle as the solver needs it, with whatever the user's code throws named and wrapped. */
interface Rules<S, M> {
  /** Hands over each move and the state it leads to, until either callback says to stop. */
  void successors(S state, BooleanSupplier afterRefusal, Successor<S, M> successor);

  boolean isGoal(S state);

  /** A rule inside a rule, such as a river's validator, has already given the better name. */
  static RuleException blame(String rule, Object question, RuntimeException thrown) {
    return thrown instanceof RuleException named
        ? named
        : new RuleException(rule, question, thrown);
  }

  /** Takes one successor, and returns whether it wants more. */
  interface Successor<S, M> {
    boolean take(M move, S next);
  }
}
