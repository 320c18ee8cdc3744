package example;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** English draughts, without its draws. A move is the list of the squares that a man stands on. */
public record Draughts() implements Game<Draughts.Board, List<Cell>> {
  /** A red man is 1 and a black man -1, and a king counts double. Red moves up, and first. */
  public record Board(Grid<Integer> men, int side) {}

  private static final int STEP = 1;
  private static final int JUMP = 2;
  private static final List<Cell> DIAGONALS =
      List.of(new Cell(-1, -1), new Cell(1, -1), new Cell(-1, 1), new Cell(1, 1));

  static boolean isDark(Cell square) {
    return (square.x() + square.y()) % 2 == 1;
  }

  @Override
  public Board start() {
    List<Integer> rows = List.of(-1, -1, -1, 0, 0, 1, 1, 1);
    return new Board(Grid.of(8, 8, square -> isDark(square) ? rows.get(square.y()) : 0), 1);
  }

  @Override
  public List<List<Cell>> moves(Board board) {
    List<List<Cell>> jumps = all(board, JUMP);
    return jumps.isEmpty() ? all(board, STEP) : jumps;
  }

  @Override
  public Step<Board> play(Board board, List<Cell> route) {
    if (!moves(board).contains(route)) {
      return Step.refused("no man can go that way");
    }
    Grid<Integer> men = board.men();
    for (int leg = 1; leg < route.size(); leg++) {
      men = after(men, route.get(leg - 1), route.get(leg));
    }
    Cell end = route.get(route.size() - 1);
    boolean isCrowned = end.y() == 0 || end.y() == 7;
    return Step.to(new Board(isCrowned ? men.with(end, 2 * board.side()) : men, -board.side()));
  }

  @Override
  public Status status(Board board) {
    int player = board.side() > 0 ? 1 : 2;
    return moves(board).isEmpty() ? Status.wonBy(3 - player) : Status.turnOf(player);
  }

  private static List<List<Cell>> all(Board board, int reach) {
    Grid<Integer> men = board.men();
    return men.cells()
        .filter(square -> men.get(square) * board.side() > 0)
        .flatMap(square -> routes(men, square, reach).stream())
        .toList();
  }

  /** Returns a man's steps, or his jumps, each of which goes on for as long as it can. */
  private static List<List<Cell>> routes(Grid<Integer> men, Cell from, int reach) {
    int man = men.get(from);
    List<List<Cell>> routes = new ArrayList<>();
    for (Cell way : DIAGONALS) {
      Cell to = from.plus(reach * way.x(), reach * way.y());
      boolean isBackwards = man == way.y();
      if (isBackwards || !men.contains(to) || men.get(to) != 0) {
        continue;
      }
      if (reach == STEP) {
        routes.add(List.of(from, to));
      } else if (men.get(from.plus(way.x(), way.y())) * man < 0) {
        List<List<Cell>> onward = routes(after(men, from, to), to, JUMP);
        for (List<Cell> rest : onward.isEmpty() ? List.of(List.of(to)) : onward) {
          routes.add(Stream.concat(Stream.of(from), rest.stream()).toList());
        }
      }
    }
    return routes;
  }

  private static Grid<Integer> after(Grid<Integer> men, Cell from, Cell to) {
    Grid<Integer> moved = men.with(from, 0).with(to, men.get(from));
    Cell between = new Cell((from.x() + to.x()) / 2, (from.y() + to.y()) / 2);
    return Math.abs(to.x() - from.x()) == JUMP ? moved.with(between, 0) : moved;
  }
}
