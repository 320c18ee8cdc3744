package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.StepRules;
import org.jspecify.annotations.Nullable;

/**
 * What a pathfinder brings to one query.
 *
 * @param rules the steps that are legal
 * @param landmarks what it has prepared, if anything
 * @param budget what is left of its limits
 */
public record GridQuery(StepRules rules, @Nullable Landmarks landmarks, QueryBudget budget) {
  /**
   * Returns whether {@link GridAStar} must take cells in exact order. That order decides among
   * equal routes, and saved games may rest on those of the standard rules.
   */
  boolean needsExactOrder() {
    return landmarks == null && rules.areStandard();
  }
}
