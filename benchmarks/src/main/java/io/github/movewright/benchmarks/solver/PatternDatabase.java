package io.github.movewright.benchmarks.solver;

import io.github.movewright.search.Solver;
import io.github.movewright.search.StateTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;

/**
 * An estimate for the fifteen-puzzle from the tables of three smaller puzzles, in each of which
 * only five tiles are on the board. A move shifts one tile, so their costs add up. The board
 * mirrored in its diagonal needs as many moves, and the larger of the two sums counts.
 */
final class PatternDatabase implements LongUnaryOperator {
  // Three compact groups of five, and then the gap.
  private static final int[] TILES = {1, 2, 3, 6, 7, 4, 5, 8, 9, 12, 10, 11, 13, 14, 15, 0};
  private static final int GROUP = 5;
  private static final long GROUP_MASK = (1L << (4 * GROUP)) - 1;

  private final int[] shifts = new int[16];
  private final List<StateTable<Long, Integer>> tables = new ArrayList<>();

  PatternDatabase() {
    long goal = 0;
    for (int slot = 0; slot < 16; slot++) {
      shifts[TILES[slot]] = 4 * slot;
      goal |= (long) TILES[slot] << (4 * slot);
    }
    for (int group = 0; group < 3; group++) {
      tables.add(Solver.of(new FiveTiles(part(goal, group))).table().orElseThrow());
    }
  }

  @Override
  public long applyAsLong(long tiles) {
    long squares = 0;
    long mirrored = 0;
    for (int square = 0; square < 16; square++) {
      int tile = FifteenPuzzle.tileAt(tiles, square);
      squares |= (long) square << shifts[tile];
      mirrored |= (long) mirror(square) << shifts[mirror(tile)];
    }
    return Math.max(sum(squares), sum(mirrored));
  }

  private long sum(long squares) {
    long sum = 0;
    for (int group = 0; group < 3; group++) {
      sum += tables.get(group).packedCostToGo(part(squares, group)).orElseThrow();
    }
    return sum;
  }

  private static long part(long squares, int group) {
    return (squares >>> (4 * GROUP * group)) & GROUP_MASK;
  }

  private static int mirror(int square) {
    return ((square & 3) << 2) | (square >>> 2);
  }

  /**
   * A state is the square of each tile, as hexadecimal digits. A tile slides to any free square.
   */
  private static final class FiveTiles extends Classic<Long> {
    private final long goal;

    FiveTiles(long goal) {
      this.goal = goal;
    }

    // Any state but the goal reaches all the others, and no group has a tile that belongs at 0.
    @Override
    public Long start() {
      return goal & ~15L;
    }

    @Override
    public void successors(long squares, ObjLongConsumer<Integer> next) {
      int taken = 0;
      for (int tile = 0; tile < GROUP; tile++) {
        taken |= 1 << FifteenPuzzle.tileAt(squares, tile);
      }
      for (int tile = 0; tile < GROUP; tile++) {
        int from = FifteenPuzzle.tileAt(squares, tile);
        for (int to : FifteenPuzzle.NEIGHBOURS[from]) {
          if ((taken & (1 << to)) == 0) {
            next.accept(16 * tile + to, squares ^ ((long) (from ^ to) << (4 * tile)));
          }
        }
      }
    }

    @Override
    public List<Long> successors(Long squares) {
      List<Long> all = new ArrayList<>();
      successors(squares, (move, next) -> all.add(next));
      return all;
    }

    @Override
    public boolean isGoal(Long squares) {
      return squares == goal;
    }

    @Override
    public boolean isSolved(long squares) {
      return squares == goal;
    }

    @Override
    public long pack(Long squares) {
      return squares;
    }

    @Override
    public Long unpack(long squares) {
      return squares;
    }
  }
}
