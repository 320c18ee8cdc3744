package io.github.movewright.place;

import java.math.BigInteger;

/** One level of a {@link Walk}: an option is either taken or dropped. Forks are reused. */
final class Fork {
  static final int BYTES = 72;

  int option;
  boolean takeFirst;
  int waysUntried;

  /** Whether the option is the only one of a forced choice, and so cannot be dropped. */
  boolean forced;

  /** How far the {@link Sweep} had got: no option before this rank in its order is open. */
  int swept;

  // The board to come back to.
  int placed;
  int trailSize;

  BigInteger placementsBelow = BigInteger.ZERO;
  long stepsBefore;

  /** The steps that it would take to do this fork again, with what the memo now holds. */
  long stepsToRedo;
}
