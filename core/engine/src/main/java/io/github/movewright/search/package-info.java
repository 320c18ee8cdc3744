/**
 * The solver and the opponents, and the answers and limits that every search shares.
 *
 * <ul>
 *   <li>{@link io.github.movewright.search.Solver} solves puzzles. Its algorithms are in {@code
 *       internal.solve}, on the primitive tables of {@code internal.tables}.
 *   <li>{@link io.github.movewright.search.AlphaBeta} and {@link
 *       io.github.movewright.search.MonteCarlo} choose moves against a player. Theirs are in {@code
 *       internal.alphabeta} and {@code internal.mcts}. Both solve small games in {@code
 *       internal.map}.
 *   <li>{@link io.github.movewright.search.Arena} plays opponents against each other, through
 *       {@code internal.arena}.
 *   <li>Every search takes {@link io.github.movewright.search.Limits} and gives an {@link
 *       io.github.movewright.search.Answer}.
 * </ul>
 *
 * <p>Each of those packages says which of its classes runs which algorithm.
 */
@NullMarked
package io.github.movewright.search;

import org.jspecify.annotations.NullMarked;
