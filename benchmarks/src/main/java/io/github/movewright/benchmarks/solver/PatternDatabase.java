package io.github.movewright.benchmarks.solver;

import io.github.movewright.search.Solver;
import io.github.movewright.search.StateTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;

/**
 * An estimate for the fifteen-puzzle from the tables of three smaller puzzles, in each of which
 * only five of the tiles count. A move shifts one tile, so their costs add up. The board mirrored
 * in its diagonal needs as many moves, and the larger of the two sums is taken.
 */
final class PatternDatabase implements LongUnaryOperator {
  // Three compact groups of five, and then the gap.
  private static final int[] TILES = {1, 2, 3, 6, 7, 4, 5, 8, 9, 12, 10, 11, 13, 14, 15, 0};
  private static final int GROUP = 5;
  private static final long GROUP_MASK = (1L << (4 * GROUP)) - 1;

  private final int[] shifts = new int[16];
  private final byte[][] moves = new byte[3][];

  PatternDatabase() {
    long goal = 0;
    for (int slot = 0; slot < 16; slot++) {
      shifts[TILES[slot]] = 4 * slot;
      goal |= (long) TILES[slot] << (4 * slot);
    }
    for (int group = 0; group < 3; group++) {
      moves[group] = fewestMoves(Solver.of(new FiveTiles(part(goal, group))).table().orElseThrow());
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

  /** Keeps the least cost wherever the gap is, in an array that is small enough for the cache. */
  private static byte[] fewestMoves(StateTable<Long, Integer> table) {
    byte[] fewest = new byte[(int) GROUP_MASK + 1];
    Arrays.fill(fewest, Byte.MAX_VALUE);
    table
        .states()
        .forEach(
            state -> {
              int squares = (int) (state & GROUP_MASK);
              fewest[squares] =
                  (byte) Math.min(fewest[squares], table.costToGo(state).orElseThrow());
            });
    return fewest;
  }

  private long sum(long squares) {
    long sum = 0;
    for (int group = 0; group < 3; group++) {
      sum += moves[group][(int) part(squares, group)];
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
   * A state is the square of each of five tiles, as hexadecimal digits, and above them the set of
   * squares that the gap can reach without moving one of the five.
   */
  private static final class FiveTiles extends Classic<Long> {
    private static final int BOARD = 0xFFFF;
    private static final int LEFT_EDGE = 0x1111;
    private static final int RIGHT_EDGE = 0x8888;

    private final long goal;

    FiveTiles(long squares) {
      this.goal = withGap(squares, 0);
    }

    // A table stops at its goal, so it starts one move away.
    @Override
    public Long start() {
      return successors(goal).get(0);
    }

    @Override
    public void successors(long state, ObjLongConsumer<Integer> next) {
      long gaps = state >>> (4 * GROUP);
      for (int tile = 0; tile < GROUP; tile++) {
        int from = FifteenPuzzle.tileAt(state, tile);
        for (int to : FifteenPuzzle.NEIGHBOURS[from]) {
          if ((gaps & (1L << to)) != 0) {
            long squares = (state & GROUP_MASK) ^ ((long) (from ^ to) << (4 * tile));
            next.accept(16 * tile + to, withGap(squares, from));
          }
        }
      }
    }

    private static long withGap(long squares, int gap) {
      int free = BOARD;
      for (int tile = 0; tile < GROUP; tile++) {
        free &= ~(1 << FifteenPuzzle.tileAt(squares, tile));
      }
      int gaps = 1 << gap;
      for (int before = 0; gaps != before; ) {
        before = gaps;
        int sideways = ((gaps & ~LEFT_EDGE) >>> 1) | ((gaps & ~RIGHT_EDGE) << 1);
        gaps |= (sideways | (gaps >>> 4) | (gaps << 4)) & free;
      }
      return squares | ((long) gaps << (4 * GROUP));
    }

    @Override
    public List<Long> successors(Long state) {
      List<Long> all = new ArrayList<>();
      successors(state, (move, next) -> all.add(next));
      return all;
    }

    @Override
    public boolean isGoal(Long state) {
      return state == goal;
    }

    @Override
    public boolean isSolved(long state) {
      return state == goal;
    }

    @Override
    public long pack(Long state) {
      return state;
    }

    @Override
    public Long unpack(long state) {
      return state;
    }
  }
}
