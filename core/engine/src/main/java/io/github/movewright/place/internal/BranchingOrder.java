package io.github.movewright.place.internal;

/** Decides what a {@link Backtracker} tries next. Every order reaches the same placements. */
interface BranchingOrder {
  /** Gives a choice point its branches, from the check that its partial placement has passed. */
  void choose(PigeonholeCheck check, ChoicePoint point);
}
