package io.github.movewright.match.internal;

/** A place in a match: the state after so many moves, at a time. */
public record Moment<S>(int position, long time, S state) {}
