package io.github.movewright.puzzles.tetromino;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Where a piece's cells lie in its square, worked out once for each kind and facing. */
final class PieceShape {
  static final int CELLS = 4;

  private static final PieceShape[][] SHAPES =
      Stream.of(Kind.values()).map(PieceShape::turnsOf).toArray(PieceShape[][]::new);

  private final int[] xs;
  private final int[] ys;

  private PieceShape(List<Cell> cells) {
    List<Cell> inOrder = cells.stream().sorted(Comparator.naturalOrder()).toList();
    xs = inOrder.stream().mapToInt(Cell::x).toArray();
    ys = inOrder.stream().mapToInt(Cell::y).toArray();
  }

  @SuppressWarnings("EnumOrdinal") // the table is built in the order of the two enums
  static PieceShape of(Kind kind, Direction facing) {
    return SHAPES[kind.ordinal()][facing.ordinal()];
  }

  /** The column of one of the four cells, which are in reading order. */
  int x(int cell) {
    return xs[cell];
  }

  int y(int cell) {
    return ys[cell];
  }

  private static PieceShape[] turnsOf(Kind kind) {
    List<Cell> cells = new ArrayList<>();
    String[] rows = kind.picture().split("/", -1);
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < kind.side(); x++) {
        if (rows[y].charAt(x) == '#') {
          cells.add(new Cell(x, y));
        }
      }
    }
    PieceShape[] turns = new PieceShape[Direction.values().length];
    for (int turn = 0; turn < turns.length; turn++) {
      turns[turn] = new PieceShape(cells);
      cells.replaceAll(cell -> new Cell(kind.side() - 1 - cell.y(), cell.x()));
    }
    return turns;
  }
}
