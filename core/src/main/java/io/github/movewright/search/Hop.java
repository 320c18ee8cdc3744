package io.github.movewright.search;

/** A move with the state that it leads to. */
record Hop<S, M>(M move, S next) {}
