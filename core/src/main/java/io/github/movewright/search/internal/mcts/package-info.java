/**
 * The search behind {@code MonteCarlo}. Not API. {@code UctSearch} is Monte Carlo tree search with
 * UCB1, and {@code UctNode} backs proofs up its tree (MCTS-Solver).
 */
@NullMarked
package io.github.movewright.search.internal.mcts;

import org.jspecify.annotations.NullMarked;
