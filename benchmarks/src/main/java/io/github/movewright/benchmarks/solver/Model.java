package io.github.movewright.benchmarks.solver;

import java.util.List;

/** A puzzle as anyone would write it by hand, so that every side searches with the same code. */
interface Model<S> {
  S start();

  List<S> successors(S state);

  boolean isGoal(S state);
}
