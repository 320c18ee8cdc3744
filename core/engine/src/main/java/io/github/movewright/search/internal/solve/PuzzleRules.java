package io.github.movewright.search.internal.solve;

import io.github.movewright.game.Packing;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A puzzle as the solver needs it, with whatever the user's code throws named and wrapped. */
interface PuzzleRules<S, M> {
  /** Hands over each move and the state it leads to, until either callback says to stop. */
  void successors(S state, BooleanSupplier afterRefusal, Successor<S, M> successor);

  boolean isGoal(S state);

  /** Returns a game's start made anew, which no earlier play can have changed. */
  default Optional<S> freshStart() {
    return Optional.empty();
  }

  /** Returns whether players see only a part of the state. */
  default boolean hidesSomething() {
    return false;
  }

  /** Returns the same rules on packed states, for one search. */
  default Optional<Packing<S, M>> packing() {
    return Optional.empty();
  }

  /** Returns these rules for a question to which a move that is listed twice would matter. */
  default PuzzleRules<S, M> withoutRepeats() {
    return this;
  }

  /** Takes one successor, and returns whether it wants more. */
  interface Successor<S, M> {
    boolean take(M move, S next);
  }
}
