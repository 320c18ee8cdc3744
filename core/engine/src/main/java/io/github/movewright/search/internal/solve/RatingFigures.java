package io.github.movewright.search.internal.solve;

import java.math.BigInteger;

/**
 * What a {@code Rating} reports.
 *
 * @param moves the fewest moves of a best solution
 * @param cost its cost
 * @param solutions how many best solutions there are
 * @param states how many states can be reached
 * @param winnable how many of those can be won
 * @param bits how unlikely a random player is to follow a best solution
 */
public record RatingFigures(
    int moves, long cost, BigInteger solutions, int states, int winnable, double bits) {}
