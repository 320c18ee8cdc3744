package io.github.movewright.design;

import java.util.Comparator;

/**
 * A level that can be solved, with its score and its descent.
 *
 * @param family the number of the trial that drew it, or the level that it was changed from
 * @param changes how many changes lead to it from that draw
 */
record ScoredLevel<G>(Level<G> level, double score, long family, int changes) {
  /** Puts the easier first: by score, with bits to break ties. */
  static final Comparator<ScoredLevel<?>> BY_HARDNESS =
      Comparator.<ScoredLevel<?>>comparingDouble(ScoredLevel::score)
          .thenComparingDouble(candidate -> candidate.level.rating().bits());
}
