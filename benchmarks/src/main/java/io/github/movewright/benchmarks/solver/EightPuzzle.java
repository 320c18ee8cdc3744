package io.github.movewright.benchmarks.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** The sliding puzzle from one of its two hardest positions: 8 6 7 / 2 5 4 / 3 _ 1. */
final class EightPuzzle extends Classic<EightPuzzle.Board> {
  static final int FEWEST_MOVES = 31;

  private static final long GOAL = 0x087654321L;
  private static final int[][] NEIGHBOURS = {
    {1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}
  };

  /** The tiles are hexadecimal digits, with the top left the lowest. */
  record Board(long tiles, int blank) {}

  @Override
  public Board start() {
    return new Board(0x103452768L, 7);
  }

  @Override
  public List<Board> successors(Board board) {
    List<Board> next = new ArrayList<>(4);
    for (int square : NEIGHBOURS[board.blank]) {
      next.add(new Board(slide(board.tiles, square, board.blank), square));
    }
    return next;
  }

  @Override
  public void successors(long state, ObjLongConsumer<Integer> next) {
    int blank = (int) state & 15;
    for (int square : NEIGHBOURS[blank]) {
      next.accept(square, (slide(state >>> 4, square, blank) << 4) | square);
    }
  }

  @Override
  public boolean isGoal(Board board) {
    return board.tiles == GOAL;
  }

  @Override
  public boolean isSolved(long state) {
    return state >>> 4 == GOAL;
  }

  @Override
  public long pack(Board board) {
    return (board.tiles << 4) | board.blank;
  }

  @Override
  public Board unpack(long state) {
    return new Board(state >>> 4, (int) state & 15);
  }

  private static long slide(long tiles, int from, int to) {
    long tile = (tiles >>> (4 * from)) & 15;
    return tiles - (tile << (4 * from)) + (tile << (4 * to));
  }
}
