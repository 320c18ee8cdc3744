package io.github.movewright.place;

import java.math.BigInteger;

/**
 * One level of a {@link Walk}, and the ways to go on from it: each option of a clique that must get
 * an item, or one option that is either taken or dropped. Forks are reused.
 */
final class Fork {
  static final int BYTES = 80;
  private static final int NO_CLIQUE = -1;

  /** How far the {@link Sweep} had got: no option before this rank in its order is open. */
  int swept;

  /** Whether the memo was asked about this board, and so should be told. */
  boolean memorable;

  BigInteger placementsBelow = BigInteger.ZERO;
  long stepsBefore;

  /** The steps that it would take to do this fork again, with what the memo now holds. */
  long stepsToRedo;

  private int placed;
  private int trailSize;
  private int waysLeft;
  private int option;
  private boolean take;
  private int cliqueStart;
  private int cliqueEnd;

  /** Starts afresh on the board as it is, after so many steps. */
  void open(Board board, long steps) {
    placed = board.placed();
    trailSize = board.trailSize();
    placementsBelow = BigInteger.ZERO;
    stepsBefore = steps;
    stepsToRedo = 0;
  }

  void takeOrDrop(int option, boolean takeFirst) {
    this.option = option;
    take = takeFirst;
    waysLeft = 2;
    cliqueStart = NO_CLIQUE;
  }

  /** Goes round the open options of a clique, of which there are so many, from one of them. */
  void takeEach(int first, int size, int cliqueStart, int cliqueEnd) {
    option = first;
    waysLeft = size;
    this.cliqueStart = cliqueStart;
    this.cliqueEnd = cliqueEnd;
  }

  /** Puts the board back to this fork and then on its next way, unless there is none. */
  boolean goNextWay(Board board) {
    board.undoTo(placed, trailSize);
    if (waysLeft-- == 0) {
      return false;
    }
    int current = option;
    if (cliqueStart != NO_CLIQUE) {
      int next = board.nextOpen(current + 1);
      option = next < cliqueEnd ? next : cliqueStart;
      board.take(current);
    } else if (take) {
      board.take(current);
    } else {
      board.drop(current);
    }
    take = !take;
    return true;
  }
}
