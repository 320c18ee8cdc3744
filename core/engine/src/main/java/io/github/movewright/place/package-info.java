/**
 * Items put on spots under rules. Start at {@link io.github.movewright.place.Placer}.
 *
 * <p>In {@code internal}, {@code PortfolioSearch} finds one placement: by the {@code GreedyPlacer},
 * or else by the {@code Backtracker} with restarts. That also lists and counts, with forward
 * checking in {@code PartialPlacement}, the bound of {@code PigeonholeCheck} on a {@code
 * CliqueCover}, and memoisation in {@code SubproblemCache}. {@code InterchangeableItems} breaks
 * symmetry. Counting rules become {@code CardinalityConstraint}s, and {@code GenerateAndTest} meets
 * whole rules.
 */
@NullMarked
package io.github.movewright.place;

import org.jspecify.annotations.NullMarked;
