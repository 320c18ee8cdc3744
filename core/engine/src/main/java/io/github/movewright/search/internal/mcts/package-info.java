/**
 * The searches behind {@code MonteCarlo}. Not API.
 *
 * <ul>
 *   <li>{@code MonteCarloSearch} tries a map, and else picks one of two trees.
 *   <li>A {@code StateMap} holds every state of a small game. {@code ValueIteration} solves it if
 *       play can go round in circles. If something is hidden, {@code Equilibrium} maps the game
 *       from its start, and {@code CounterfactualRegret} finds the odds of each move.
 *   <li>{@code MapFirst} lends that map to alpha-beta.
 *   <li>{@code UctSearch} is Monte Carlo tree search with UCB1, for games in which all is known.
 *       Its {@code UctNode} backs proofs up the tree (MCTS-Solver).
 *   <li>{@code InformationSetSearch} is information-set MCTS, for games of chance or with hidden
 *       parts. Its node is an {@code InformationSet}, which mixes secret moves by {@code
 *       RegretMatching}. {@code SecretChoice} tells what was chosen from what was dealt.
 *   <li>A {@code Sampler} grows either tree, on any number of threads. A sample ends with a {@code
 *       Playout}, whose {@code Payoff} has a value for each player (max-n) that {@code Stakes}
 *       weighs.
 * </ul>
 */
@NullMarked
package io.github.movewright.search.internal.mcts;

import org.jspecify.annotations.NullMarked;
