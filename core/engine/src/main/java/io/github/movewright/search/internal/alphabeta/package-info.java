/**
 * The search behind {@code AlphaBeta}. Not API.
 *
 * <ul>
 *   <li>{@code IterativeDeepening} runs ever deeper rounds, and keeps each {@code RootMove}.
 *   <li>{@code PrincipalVariationSearch} is one round of alpha-beta. Its stack frame is a {@code
 *       Ply}, and its memory a {@code TranspositionTable}.
 *   <li>{@code ChanceNode} averages the outcomes of a roll, which makes it expectiminimax.
 *   <li>{@code LeafValues} rates the states where it stops, on the scale of {@code MinimaxScore}.
 *   <li>{@code SharedWin} checks that a draw is not just the end that pruning has left.
 *   <li>{@code LazySmp} has other threads fill a {@code SharedTable} meanwhile.
 * </ul>
 */
@NullMarked
package io.github.movewright.search.internal.alphabeta;

import org.jspecify.annotations.NullMarked;
