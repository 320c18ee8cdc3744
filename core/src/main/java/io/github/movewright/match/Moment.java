package io.github.movewright.match;

/** A place in a match: the state after so many moves, at a time. */
record Moment<S>(int position, long time, S state) {}
