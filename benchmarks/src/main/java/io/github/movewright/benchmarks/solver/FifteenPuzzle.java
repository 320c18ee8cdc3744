package io.github.movewright.benchmarks.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;

/**
 * The sliding puzzle on 4 by 4, whose goal has the gap at the top left and then 1 to 15. A board's
 * tiles are hexadecimal digits, with the top left the lowest.
 */
final class FifteenPuzzle extends Classic<FifteenPuzzle.Board> {
  static final long GOAL = 0xFEDCBA9876543210L;
  static final int[][] NEIGHBOURS = new int[16][];

  private static final long ONES = 0x1111111111111111L;
  private static final byte[] DISTANCES = new byte[16 * 16];

  static {
    for (int square = 0; square < 16; square++) {
      int from = square;
      NEIGHBOURS[from] = IntStream.range(0, 16).filter(to -> apart(from, to) == 1).toArray();
      for (int tile = 1; tile < 16; tile++) {
        DISTANCES[16 * square + tile] = (byte) apart(square, tile);
      }
    }
  }

  private final long start;
  private final int fewestMoves;

  record Board(long tiles, int gap) {}

  FifteenPuzzle(long start, int fewestMoves) {
    this.start = start;
    this.fewestMoves = fewestMoves;
  }

  /** Returns the Manhattan distance: how far all the tiles are from their places. */
  static long manhattan(long tiles) {
    int sum = 0;
    for (int square = 0; square < 16; square++) {
      sum += DISTANCES[16 * square + tileAt(tiles, square)];
    }
    return sum;
  }

  static long manhattan(Board board) {
    return manhattan(board.tiles);
  }

  static int tileAt(long tiles, int square) {
    return (int) (tiles >>> (4 * square)) & 15;
  }

  int fewestMoves() {
    return fewestMoves;
  }

  @Override
  public Board start() {
    return unpack(start);
  }

  @Override
  public List<Board> successors(Board board) {
    List<Board> next = new ArrayList<>(4);
    for (int square : NEIGHBOURS[board.gap]) {
      next.add(new Board(slide(board.tiles, square, board.gap), square));
    }
    return next;
  }

  @Override
  public void successors(long tiles, ObjLongConsumer<Integer> next) {
    int gap = gapOf(tiles);
    for (int square : NEIGHBOURS[gap]) {
      next.accept(square, slide(tiles, square, gap));
    }
  }

  @Override
  public boolean isGoal(Board board) {
    return board.tiles == GOAL;
  }

  @Override
  public boolean isSolved(long tiles) {
    return tiles == GOAL;
  }

  @Override
  public long pack(Board board) {
    return board.tiles;
  }

  @Override
  public Board unpack(long tiles) {
    return new Board(tiles, gapOf(tiles));
  }

  // Subtracting 1 from every digit borrows first at the digit 0.
  private static int gapOf(long tiles) {
    return Long.numberOfTrailingZeros((tiles - ONES) & ~tiles & (ONES << 3)) / 4;
  }

  private static long slide(long tiles, int from, int to) {
    long tile = tileAt(tiles, from);
    return tiles - (tile << (4 * from)) + (tile << (4 * to));
  }

  private static int apart(int one, int other) {
    return Math.abs(one % 4 - other % 4) + Math.abs(one / 4 - other / 4);
  }
}
