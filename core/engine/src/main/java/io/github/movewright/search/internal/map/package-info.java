/**
 * How both opponents solve a small game: on a map of all its states. Not API.
 *
 * <ul>
 *   <li>A {@code StateMap} holds the states, and the moves and rolls between them.
 *   <li>{@code ValueIteration} solves a game in which play can go round in circles.
 *   <li>{@code Equilibrium} maps a hidden game from its start, and {@code CounterfactualRegret}
 *       finds the odds of each move.
 *   <li>{@code RoundMap} does the same for the next rounds of secret moves in a larger game, up to
 *       a {@code Horizon} that playouts value.
 *   <li>{@code MappedChoice} picks the method and holds the result. {@code MapFirst} tries it
 *       before alpha-beta.
 * </ul>
 */
@NullMarked
package io.github.movewright.search.internal.map;

import org.jspecify.annotations.NullMarked;
