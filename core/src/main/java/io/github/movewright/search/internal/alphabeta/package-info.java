/**
 * The search behind {@code AlphaBeta}. Not API. {@code IterativeDeepening} runs ever deeper rounds
 * of {@code PrincipalVariationSearch}, whose stack frame is a {@code Ply} and whose memory is a
 * {@code TranspositionTable}. {@code MinimaxScore} ranks wins above ratings.
 */
@NullMarked
package io.github.movewright.search.internal.alphabeta;

import org.jspecify.annotations.NullMarked;
