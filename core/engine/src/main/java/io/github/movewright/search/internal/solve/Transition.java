package io.github.movewright.search.internal.solve;

/** A move with the state that it leads to. */
record Transition<S, M>(M move, S next) {}
