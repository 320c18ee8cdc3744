package io.github.movewright.puzzles.tetromino;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.util.List;
import java.util.Objects;

/**
 * A piece in some place, whether or not a field has room for it there.
 *
 * @param kind which of the seven it is
 * @param position the top left corner of the square it turns in, which may be outside the field;
 *     that square is 4 wide for an I, 2 for an O and 3 for the rest
 * @param facing where its top now points; a piece spawns facing up
 */
public record Piece(Kind kind, Cell position, Direction facing) {
  /** Checks that nothing is missing. */
  public Piece {
    Objects.requireNonNull(kind, "kind");
    Objects.requireNonNull(position, "position");
    Objects.requireNonNull(facing, "facing");
  }

  /** Returns the four cells that the piece covers, in reading order. */
  public List<Cell> cells() {
    return List.of(cell(0), cell(1), cell(2), cell(3));
  }

  /** Returns this piece so many columns to the right and rows down. */
  public Piece shifted(int dx, int dy) {
    return new Piece(kind, position.plus(dx, dy), facing);
  }

  /** Returns this piece after a quarter turn within its square. */
  public Piece turned(Turn turn) {
    Direction clockwise = facing.clockwise();
    return switch (turn) {
      case CLOCKWISE -> new Piece(kind, position, clockwise);
      case ANTICLOCKWISE -> new Piece(kind, position, clockwise.opposite());
    };
  }

  PieceShape shape() {
    return PieceShape.of(kind, facing);
  }

  int top() {
    return position.y() + shape().y(0);
  }

  int bottom() {
    return position.y() + shape().y(PieceShape.CELLS - 1);
  }

  boolean covers(int x, int y) {
    PieceShape shape = shape();
    for (int cell = 0; cell < PieceShape.CELLS; cell++) {
      if (position.x() + shape.x(cell) == x && position.y() + shape.y(cell) == y) {
        return true;
      }
    }
    return false;
  }

  private Cell cell(int index) {
    return position.plus(shape().x(index), shape().y(index));
  }
}
