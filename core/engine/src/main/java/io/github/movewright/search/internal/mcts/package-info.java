/**
 * The searches behind {@code MonteCarlo}. Not API.
 *
 * <ul>
 *   <li>{@code MonteCarloSearch} tries a map of the whole game or of its next rounds, and else
 *       picks one of two trees.
 *   <li>{@code UctSearch} is Monte Carlo tree search with UCB1, for games in which all is known.
 *       Its {@code UctNode} backs proofs up the tree (MCTS-Solver).
 *   <li>{@code InformationSetSearch} is information-set MCTS, for games of chance or with hidden
 *       parts. Its node is an {@code InformationSet}, which mixes secret moves by a {@code
 *       SampledMix}. {@code SecretChoice} tells what was chosen from what was dealt.
 *   <li>A {@code Sampler} grows either tree, on any number of threads. A sample ends with a {@code
 *       Playout}, whose {@code Payoff} has a value for each player (max-n) that {@code Stakes}
 *       weighs.
 * </ul>
 */
@NullMarked
package io.github.movewright.search.internal.mcts;

import org.jspecify.annotations.NullMarked;
