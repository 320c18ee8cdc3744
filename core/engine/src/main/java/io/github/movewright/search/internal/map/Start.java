package io.github.movewright.search.internal.map;

import java.util.List;

/**
 * One of the states from which a hidden game is mapped.
 *
 * @param odds how likely it is to be dealt, in any unit
 * @param picks for each player from 1, the number of the secret that they must have chosen for it;
 *     empty if nothing was chosen
 */
public record Start<S>(S state, double odds, List<Integer> picks) {}
