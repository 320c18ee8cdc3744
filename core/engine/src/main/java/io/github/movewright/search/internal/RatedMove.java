package io.github.movewright.search.internal;

import java.util.List;

/**
 * What an opponent's search learnt of one first move.
 *
 * @param line the play that it expects, which begins with that move
 */
public record RatedMove<M>(List<M> line, double value, boolean isUpperBound, long states) {}
