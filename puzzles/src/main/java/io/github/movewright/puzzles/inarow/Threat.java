package io.github.movewright.puzzles.inarow;

import java.util.Arrays;

/**
 * What a mark on a cell would threaten, judged from its {@link LinePatterns} on all four axes.
 * Those are packed into one number, a <em>crossing</em>, of which there are few enough to list.
 */
enum Threat {
  /** The cell lies on no line of use to this side. */
  NONE,
  /** Nothing that forces one reply. */
  QUIET,
  /** A four, and little else. */
  FOUR,
  /** A four that also builds on another line. */
  FOUR_AND_MORE,
  /** An open four, or two fours. */
  UNSTOPPABLE,
  /** The win itself. */
  FIVE;

  private static final int CROSSINGS = 1 << (4 * LinePatterns.BITS);
  private static final int[] WORTH_OF_SHAPE = {0, 2, 10, 14, 60, 70, 300, 1000};
  private static final Threat[] THREATS = new Threat[CROSSINGS];
  private static final int[] WORTHS = new int[CROSSINGS];

  static {
    for (int crossing = 0; crossing < CROSSINGS; crossing++) {
      int[] shapes = new int[4];
      for (int axis = 0; axis < shapes.length; axis++) {
        shapes[axis] = crossing >> (axis * LinePatterns.BITS) & LinePatterns.MASK;
        WORTHS[crossing] += WORTH_OF_SHAPE[shapes[axis]];
      }
      Arrays.sort(shapes);
      THREATS[crossing] = classify(shapes[3], shapes[2]);
      WORTHS[crossing] += forkBonus(shapes[3], shapes[2]);
    }
  }

  static Threat of(int crossing) {
    return THREATS[crossing];
  }

  /** Returns how much it is worth to a side that a cell with this crossing is still empty. */
  static int worth(int crossing) {
    return WORTHS[crossing];
  }

  private static Threat classify(int best, int second) {
    if (best == LinePatterns.FIVE) {
      return FIVE;
    }
    if (best == LinePatterns.OPEN_FOUR || second == LinePatterns.FOUR) {
      return UNSTOPPABLE;
    }
    if (best == LinePatterns.FOUR) {
      return second >= LinePatterns.THREE ? FOUR_AND_MORE : FOUR;
    }
    return best == LinePatterns.NONE ? NONE : QUIET;
  }

  // Games are won where two lines cross, so a pair of shapes is worth more than their sum.
  private static int forkBonus(int best, int second) {
    if (best < LinePatterns.OPEN_THREE) {
      return second >= LinePatterns.OPEN_TWO ? WORTH_OF_SHAPE[second] / 2 : 0;
    }
    return 2 * WORTH_OF_SHAPE[second];
  }
}
