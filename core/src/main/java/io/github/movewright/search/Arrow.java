package io.github.movewright.search;

/** A move from one node of a state graph to another. */
record Arrow<M>(int from, M move, int to) {}
