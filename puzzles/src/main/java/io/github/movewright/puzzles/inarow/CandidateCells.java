package io.github.movewright.puzzles.inarow;

import io.github.movewright.game.Chance;
import io.github.movewright.grid.Cell;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Picks the few cells that are worth a search: those that matter most to either side. */
final class CandidateCells {
  private static final int CELL_BITS = 16;
  private static final int CELL_MASK = (1 << CELL_BITS) - 1;

  private final ThreatMap map;
  private final long salt;
  private final BitSet cells = new BitSet();

  CandidateCells(ThreatMap map, long seed) {
    this.map = map;
    this.salt = Chance.seeded(seed).dice().bits() | 1;
  }

  /** Returns up to so many cells, best first; none if no mark can be extended or blocked. */
  List<Cell> best(int side, int most) {
    cells.clear();
    if (map.count(1 - side, Threat.FIVE) > 0) {
      map.collect(1 - side, Threat.FIVE, cells);
      return ranked(side, 1);
    }
    // Against an open three nothing helps but a mark in its way, or a four of one's own.
    boolean pressed = map.count(1 - side, Threat.UNSTOPPABLE) > 0;
    map.collect(side, pressed ? Threat.FOUR : Threat.QUIET, cells);
    map.collect(1 - side, pressed ? Threat.FOUR : Threat.QUIET, cells);
    return ranked(side, most);
  }

  private List<Cell> ranked(int side, int most) {
    long[] top = new long[most + 1];
    int kept = 0;
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      long rank = rank(cell, side);
      int slot = kept;
      for (; slot > 0 && top[slot - 1] < rank; slot--) {
        top[slot] = top[slot - 1];
      }
      top[slot] = rank;
      kept = Math.min(kept + 1, most);
    }
    List<Cell> best = new ArrayList<>(kept);
    for (int slot = 0; slot < kept; slot++) {
      best.add(map.cellAt((int) top[slot] & CELL_MASK));
    }
    return best;
  }

  /** Packs the cell's worth, a seeded tie-break and the cell itself into one number to sort by. */
  private long rank(int cell, int side) {
    long worth = 3L * map.worthOf(cell, side) + 2L * map.worthOf(cell, 1 - side);
    long tieBreak = (cell * salt) >>> (Long.SIZE - CELL_BITS);
    return (worth << CELL_BITS | tieBreak) << CELL_BITS | cell;
  }
}
