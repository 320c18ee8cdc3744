package io.github.movewright.puzzles.inarow;

import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state of {@link InARow}: the marks so far. An immutable value. */
public final class Board {
  private final Grid<Mark> marks;

  // These follow from the marks, and are kept so that no move has to look at the whole board.
  private final int placed;
  private final List<Cell> winningCells;

  Board(Grid<Mark> marks, int placed, List<Cell> winningCells) {
    this.marks = marks;
    this.placed = placed;
    this.winningCells = winningCells;
  }

  /** Returns what each cell holds. */
  public Grid<Mark> marks() {
    return marks;
  }

  /**
   * Returns the cells of the run that won, in reading order; of every run, if the last mark made
   * several; and none if nobody has won.
   */
  public List<Cell> winningCells() {
    return winningCells;
  }

  int placed() {
    return placed;
  }

  int emptyCells() {
    return marks.width() * marks.height() - placed;
  }

  Mark nextMark() {
    return placed % 2 == 0 ? Mark.X : Mark.O;
  }

  Status status() {
    if (!winningCells.isEmpty()) {
      return Status.wonBy(2 - placed % 2);
    }
    return emptyCells() == 0 ? Status.drawn() : Status.turnOf(1 + placed % 2);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that && marks.equals(that.marks);
  }

  @Override
  public int hashCode() {
    return marks.hashCode();
  }

  /** Returns the rows, as in {@code X.O/.X./...}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int y = 0; y < marks.height(); y++) {
      text.append(y == 0 ? "" : "/");
      for (int x = 0; x < marks.width(); x++) {
        Mark mark = marks.get(x, y);
        text.append(mark == Mark.EMPTY ? "." : mark.name());
      }
    }
    return text.toString();
  }
}
