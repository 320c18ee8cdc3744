package io.github.movewright.view;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.List;

/** Two players mark cells in turn; whoever marks the bottom right corner wins. */
public record Marks(int width, int height) implements Game<Grid<String>, Cell> {
  public Presentation<Grid<String>, Cell> shown() {
    return Presentation.builder(
            this,
            scene -> Screen.of(Panel.of(width, height, cell -> Tile.of(scene.state().get(cell)))))
        .click("mark", scene -> Action.play(scene.cell()))
        .build();
  }

  @Override
  public Grid<String> start() {
    return Grid.filled(width, height, "");
  }

  @Override
  public List<Cell> moves(Grid<String> board) {
    return legalAmong(board, board.cells().toList());
  }

  @Override
  public Step<Grid<String>> play(Grid<String> board, Cell cell) {
    if (status(board).isOver() || !board.get(cell).isEmpty()) {
      return Step.refused("taken");
    }
    return Step.to(board.with(cell, status(board).equals(Status.turnOf(1)) ? "X" : "O"));
  }

  @Override
  public Status status(Grid<String> board) {
    String corner = board.get(width - 1, height - 1);
    if (!corner.isEmpty()) {
      return Status.wonBy(corner.equals("X") ? 1 : 2);
    }
    return Status.turnOf(
        1 + (int) board.cells().filter(cell -> !board.get(cell).isEmpty()).count() % 2);
  }
}
