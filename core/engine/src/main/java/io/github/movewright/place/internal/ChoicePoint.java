package io.github.movewright.place.internal;

import java.math.BigInteger;

/**
 * One level of a {@link Backtracker}, and its branches: each option of a clique that must get an
 * item, or one option that is either taken or dropped. They are reused.
 */
final class ChoicePoint {
  static final int BYTES = 80;
  private static final int NO_CLIQUE = -1;

  /** How far the {@link FrontierOrder} had got: no option before this rank in its order is open. */
  int swept;

  /** Whether the cache was asked about this partial placement, and so should be told. */
  boolean cacheable;

  BigInteger placementsBelow = BigInteger.ZERO;
  long stepsBefore;

  /** The steps that it would take to do this choice point again, with what the cache now holds. */
  long stepsToRedo;

  private int placed;
  private int trailSize;
  private int branchesLeft;
  private int option;
  private boolean take;
  private int cliqueStart;
  private int cliqueEnd;

  /** Starts afresh on the partial placement as it is, after so many steps. */
  void open(PartialPlacement partial, long steps) {
    placed = partial.placed();
    trailSize = partial.trailSize();
    placementsBelow = BigInteger.ZERO;
    stepsBefore = steps;
    stepsToRedo = 0;
  }

  void takeOrDrop(int option, boolean takeFirst) {
    this.option = option;
    take = takeFirst;
    branchesLeft = 2;
    cliqueStart = NO_CLIQUE;
  }

  /** Goes round the open options of a clique, of which there are so many, from one of them. */
  void takeEach(int first, int size, int cliqueStart, int cliqueEnd) {
    option = first;
    branchesLeft = size;
    this.cliqueStart = cliqueStart;
    this.cliqueEnd = cliqueEnd;
  }

  /** Backs up to this choice point and takes its next branch, unless there is none. */
  boolean nextBranch(PartialPlacement partial) {
    partial.undoTo(placed, trailSize);
    if (branchesLeft-- == 0) {
      return false;
    }
    int current = option;
    if (cliqueStart != NO_CLIQUE) {
      int next = partial.nextOpen(current + 1);
      option = next < cliqueEnd ? next : cliqueStart;
      partial.take(current);
    } else if (take) {
      partial.take(current);
    } else {
      partial.drop(current);
    }
    take = !take;
    return true;
  }
}
