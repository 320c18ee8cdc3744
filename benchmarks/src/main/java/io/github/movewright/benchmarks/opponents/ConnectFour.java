package io.github.movewright.benchmarks.opponents;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** Connect Four as the tutorial teaches: a grid, a record, and legality only in {@code play}. */
class ConnectFour implements Game<ConnectFour.Board, Integer> {
  static final int WIDTH = 7;
  static final int HEIGHT = 6;

  private static final List<Integer> COLUMNS = List.of(0, 1, 2, 3, 4, 5, 6);

  /** A cell holds 0, or the player whose disc lies there. Row 0 is the bottom. */
  record Board(Grid<Integer> discs, int count, Status status) {}

  @Override
  public Board start() {
    return new Board(Grid.filled(WIDTH, HEIGHT, 0), 0, Status.turnOf(1));
  }

  @Override
  public List<Integer> moves(Board board) {
    return legalAmong(board, COLUMNS);
  }

  @Override
  public Step<Board> play(Board board, Integer column) {
    if (board.status().isOver()) {
      return Step.refused("the game is over");
    }
    if (!board.discs().contains(column, 0) || board.discs().get(column, HEIGHT - 1) != 0) {
      return Step.refused("there is no room there");
    }
    int row = 0;
    while (board.discs().get(column, row) != 0) {
      row++;
    }
    int player = board.status().turn().orElseThrow();
    Cell cell = new Cell(column, row);
    Grid<Integer> discs = board.discs().with(cell, player);
    int count = board.count() + 1;
    if (makesFour(discs, cell, player)) {
      return Step.to(new Board(discs, count, Status.wonBy(player)));
    }
    Status next = count == WIDTH * HEIGHT ? Status.drawn() : Status.turnOf(3 - player);
    return Step.to(new Board(discs, count, next));
  }

  @Override
  public Status status(Board board) {
    return board.status();
  }

  /** Rates a board for player 1 by how near the middle each side's discs lie. */
  static int rating(Board board) {
    int rating = 0;
    for (int column = 0; column < WIDTH; column++) {
      for (int row = 0; row < HEIGHT && board.discs().get(column, row) != 0; row++) {
        int worth = Math.min(column + 1, WIDTH - column) * Math.min(row + 1, HEIGHT - row);
        rating += board.discs().get(column, row) == 1 ? worth : -worth;
      }
    }
    return rating;
  }

  private static boolean makesFour(Grid<Integer> discs, Cell cell, int player) {
    return line(discs, cell, player, 1, 0) >= 4
        || line(discs, cell, player, 0, 1) >= 4
        || line(discs, cell, player, 1, 1) >= 4
        || line(discs, cell, player, 1, -1) >= 4;
  }

  private static int line(Grid<Integer> discs, Cell cell, int player, int dx, int dy) {
    return 1 + run(discs, cell, player, dx, dy) + run(discs, cell, player, -dx, -dy);
  }

  private static int run(Grid<Integer> discs, Cell from, int player, int dx, int dy) {
    int length = 0;
    for (Cell at = from.plus(dx, dy);
        discs.contains(at) && discs.get(at) == player;
        at = at.plus(dx, dy)) {
      length++;
    }
    return length;
  }

  /** The same game with its moves listed by hand. */
  static final class Listed extends ConnectFour {
    @Override
    public List<Integer> moves(Board board) {
      List<Integer> open = new ArrayList<>(WIDTH);
      for (int column = 0; column < WIDTH && !board.status().isOver(); column++) {
        if (board.discs().get(column, HEIGHT - 1) == 0) {
          open.add(column);
        }
      }
      return open;
    }
  }
}
