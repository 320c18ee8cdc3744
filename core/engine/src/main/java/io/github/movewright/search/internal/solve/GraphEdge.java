package io.github.movewright.search.internal.solve;

/** A move from one node of a state graph to another. */
record GraphEdge<M>(int from, M move, int to) {}
