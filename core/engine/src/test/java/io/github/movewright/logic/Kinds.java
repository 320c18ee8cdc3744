package io.github.movewright.logic;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Well-known kinds of puzzle, stated as a user would. */
final class Kinds {
  private Kinds() {}

  static List<Integer> upTo(int last) {
    return IntStream.rangeClosed(1, last).boxed().toList();
  }

  static List<Cell> cells(int size) {
    return Grid.filled(size, size, 0).cells().toList();
  }

  static List<Cell> row(int size, int y) {
    return IntStream.range(0, size).mapToObj(x -> new Cell(x, y)).toList();
  }

  static List<Cell> column(int size, int x) {
    return IntStream.range(0, size).mapToObj(y -> new Cell(x, y)).toList();
  }

  static LogicPuzzle.Builder<Cell, Integer> latin(int size) {
    LogicPuzzle.Builder<Cell, Integer> square = LogicPuzzle.builder(cells(size), upTo(size));
    for (int i = 0; i < size; i++) {
      square.different("row " + (i + 1) + " repeats no digit", row(size, i));
      square.different("column " + (i + 1) + " repeats no digit", column(size, i));
    }
    return square;
  }

  /** Returns a Sudoku with the digits of a text in reading order, and a dot for each blank. */
  static LogicPuzzle<Cell, Integer> sudoku(String digits) {
    LogicPuzzle.Builder<Cell, Integer> grid = latin(9);
    for (Cell box : cells(3)) {
      grid.different(
          "box " + (3 * box.y() + box.x() + 1) + " repeats no digit",
          cells(3).stream().map(cell -> cell.plus(3 * box.x(), 3 * box.y())).toList());
    }
    for (int i = 0; i < digits.length(); i++) {
      if (digits.charAt(i) != '.') {
        grid.given(new Cell(i % 9, i / 9), digits.charAt(i) - '0');
      }
    }
    return grid.build();
  }

  /** Each clue compares a cell with the next in its row. */
  static LogicGenerator<?, Cell, Integer> unequal(int size) {
    return LogicGenerator.of(latin(size).build())
        .withGivens()
        .withClues(
            (board, solution, clues) -> {
              for (Cell cell : cells(size)) {
                Cell next = cell.plus(1, 0);
                if (next.x() < size) {
                  boolean less = solution.get(cell) < solution.get(next);
                  clues
                      .rule(
                          cell + " and the next",
                          List.of(cell, next),
                          v -> (v.get(0) < v.get(1)) == less)
                      .asClue(cell, less ? "<" : ">");
                }
              }
            });
  }

  /** Each wall counts the lamps beside it, by two rules that show one clue. */
  static LogicGenerator<Grid<Boolean>, Cell, Boolean> lamps(int size) {
    return LogicGenerator.<Grid<Boolean>, Cell, Boolean>of(
            dice -> Grid.of(size, size, cell -> dice.below(4) > 0), Kinds::lampRules)
        .withClues(
            (floor, solution, clues) -> {
              for (Cell wall : floor.cells().filter(cell -> !floor.get(cell)).toList()) {
                List<Cell> beside =
                    Stream.of(Direction.values())
                        .map(wall::step)
                        .filter(solution::containsKey)
                        .toList();
                int count = (int) beside.stream().filter(solution::get).count();
                clues.atLeast(wall + " has enough", count, true, beside).asClue(wall, "" + count);
                clues.atMost(wall + " has no more", count, true, beside).asClue(wall, "" + count);
              }
            });
  }

  static LogicPuzzle<Cell, Boolean> lampRules(Grid<Boolean> floor) {
    List<Cell> open = floor.cells().filter(floor::get).toList();
    LogicPuzzle.Builder<Cell, Boolean> room = LogicPuzzle.builder(open, List.of(false, true));
    for (Cell cell : open) {
      room.atLeast(cell + " is lit", 1, true, seen(floor, cell, Direction.values()));
      room.atMost("no lamp shines on another", 1, true, seen(floor, cell, Direction.RIGHT));
      room.atMost("no lamp shines on another", 1, true, seen(floor, cell, Direction.DOWN));
    }
    return room.blank(false).valueNames(lamp -> lamp ? "a lamp" : "empty").build();
  }

  private static List<Cell> seen(Grid<Boolean> floor, Cell from, Direction... ways) {
    List<Cell> seen = new ArrayList<>(List.of(from));
    for (Direction way : ways) {
      for (Cell at = from.step(way); floor.contains(at) && floor.get(at); at = at.step(way)) {
        seen.add(at);
      }
    }
    return seen;
  }

  /** One rook in each row, column and region. */
  static LogicGenerator<RegionMap<Cell>, Cell, Boolean> rooks(int size) {
    return LogicGenerator.<RegionMap<Cell>, Cell, Boolean>of(
            dice -> RegionMap.random(cells(size), size, Kinds::touch, dice),
            map -> {
              LogicPuzzle.Builder<Cell, Boolean> board =
                  LogicPuzzle.builder(cells(size), List.of(false, true));
              for (int i = 0; i < size; i++) {
                board.exactly("a row has one", 1, true, row(size, i));
                board.exactly("a column has one", 1, true, column(size, i));
                board.exactly("a region has one", 1, true, map.regions().get(i)).asRegion();
              }
              return board.build();
            })
        .withChange(RegionMap::changedAt);
  }

  static boolean touch(Cell one, Cell other) {
    return one.distanceTo(other) == 1;
  }
}
