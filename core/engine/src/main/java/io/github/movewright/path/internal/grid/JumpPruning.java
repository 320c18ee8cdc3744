package io.github.movewright.path.internal.grid;

/**
 * Which ways a search need try from a cell, given the way it came in (Harabor and Grastien's rules
 * for jump points). Where all cells cost the same, most shortest routes are rearrangements of each
 * other. It is enough to try the one that takes its <em>leading</em> steps as early as it can: the
 * diagonal ones in eight-way movement, and the vertical ones in four-way. That route turns out of
 * any other step only just past the corner of a wall.
 */
public final class JumpPruning {
  private static final int WAY_SETS = 1 << Ways.ALL;
  private static final byte[] ARRIVALS_THAT_TURN = new byte[WAY_SETS];

  static {
    for (int open = 0; open < WAY_SETS; open++) {
      int legal = Ways.legalAmong(open, 2);
      for (int way = 0; way < Ways.STRAIGHT; way++) {
        int turns = turnsRoundCorners(way, legal) == 0 ? 0 : 1;
        ARRIVALS_THAT_TURN[open] |= (byte) (turns << way);
      }
    }
  }

  private static final JumpPruning FOUR_WAY = new JumpPruning(Neighbourhood.FOUR);
  private static final JumpPruning EIGHT_WAY = new JumpPruning(Neighbourhood.EIGHT);

  public final int leading;
  private final int ways;
  private final byte[] onward = new byte[Ways.ALL * WAY_SETS];
  private final int[] branches = new int[2 * Ways.ALL];

  private JumpPruning(Neighbourhood movement) {
    ways = movement.ways;
    leading = movement == Neighbourhood.FOUR ? (1 << Ways.UP) | (1 << Ways.DOWN) : 0xF0;
    for (int way = 0; way < Ways.ALL; way++) {
      branches[2 * way] = Ways.turned(way, Ways.isDiagonal(way) ? 0 : -1);
      branches[2 * way + 1] = Ways.turned(way, 1);
      int bothBranches = (1 << branch(way, 0)) | (1 << branch(way, 1));
      for (int open = 0; open < WAY_SETS; open++) {
        int legal = Ways.legalAmong(open, 2);
        int turns = Ways.has(leading, way) ? bothBranches : turnsRoundCorners(way, legal);
        onward[way * WAY_SETS + open] = (byte) (((1 << way) | turns) & legal & ways);
      }
    }
  }

  /** Returns the rules for four-way or eight-way movement. */
  public static JumpPruning of(Neighbourhood movement) {
    return movement == Neighbourhood.FOUR ? FOUR_WAY : EIGHT_WAY;
  }

  /** Returns the straight ways into a cell, with these open neighbours, that pass a corner. */
  static int arrivalsThatTurn(int open) {
    return ARRIVALS_THAT_TURN[open];
  }

  /** Returns the legal ways out that are worth trying after coming in by a way. */
  public int onward(int way, int open) {
    return onward[way * WAY_SETS + open] & 0xFF;
  }

  /** Returns the legal ways out of the start, all of which are worth trying. */
  public int outward(int open) {
    return Ways.legalAmong(open, 2) & ways;
  }

  /** Returns the first (0) or second (1) straight way that branches off a leading way. */
  public int branch(int way, int which) {
    return branches[2 * way + which];
  }

  private static int turnsRoundCorners(int way, int legal) {
    int back = Ways.turned(way, 2);
    int turns = 0;
    for (int quarters = -1; quarters <= 1; quarters += 2) {
      int side = Ways.turned(way, quarters);
      if (Ways.has(legal, back)
          && Ways.has(legal, side)
          && !Ways.has(legal, Ways.between(back, side))) {
        turns |= (1 << side) | (1 << Ways.between(way, side));
      }
    }
    return turns;
  }
}
