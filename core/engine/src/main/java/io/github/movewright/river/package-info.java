/**
 * River-crossing puzzles from a cast and named rules. Start at {@link
 * io.github.movewright.river.River}.
 *
 * <p>{@code PlainRiver} holds the rules on ordinary objects. {@code PackedRiver} holds them again
 * on a {@code long}, for the solver: {@code PackedMoveGenerator} makes the moves from the crews in
 * {@code PackedCrewIndex}, {@code PackedRuleCache} memoises the bank rules, {@code PackedNogoods}
 * learns which partial groups they forbid, and {@code PackedVisitedSet} drops repeated states.
 * {@code PackedHistory} adds what history rules remember.
 */
@NullMarked
package io.github.movewright.river;

import org.jspecify.annotations.NullMarked;
