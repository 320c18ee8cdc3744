/**
 * The solver's algorithms. Not API. {@code PuzzleSearch} is the way in, and picks one for each
 * question:
 *
 * <ul>
 *   <li>{@code BreadthFirstSearch} finds a shortest solution.
 *   <li>{@code AStarSearch} finds a cheapest one; with no estimate it is Dijkstra's algorithm.
 *       {@code IterativeDeepeningAStar} does the same in little memory, on a {@code
 *       DepthFirstStack}.
 *   <li>{@code GreedyBestFirstSearch} finds any; with no estimate it is depth-first search.
 *   <li>{@code RetrogradeAnalysis} solves every state, and {@code SolvedStates} keeps the result.
 *   <li>{@code RatingCalculator} works the figures of a rating out from that.
 *   <li>{@code ShortestPathCounter} and {@code CheapestPathCounter} count solutions, and {@code
 *       ShortestPathEnumerator} lists them.
 *   <li>{@code ExploredGraph} holds every state and move, for {@code DeadEnds} and {@code
 *       DotWriter}.
 * </ul>
 *
 * <p>All work on the node numbers of a {@code StateSpace}, which holds objects or packed states.
 */
@NullMarked
package io.github.movewright.search.internal.solve;

import org.jspecify.annotations.NullMarked;
