package io.github.movewright.pencil;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.logic.Clue;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.view.draw.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which cell of the screen's first panel shows each spot, clue and border of a puzzle. */
final class SpotLayout<S, V> {
  private static final int LONGEST_LIST = 13;
  private static final int FARTHEST_CELL = 500;

  private record Side(Cell cell, Direction side) {}

  private final LogicPuzzle<S, V> puzzle;
  private final boolean isBoard;
  private final Map<S, Cell> cells = new HashMap<>();
  private final Map<Cell, S> spots = new HashMap<>();
  private final Map<Clue<S>, List<Cell>> clueCells = new LinkedHashMap<>();
  private final Map<Cell, String> clueTexts = new HashMap<>();
  private final Set<Side> borders = new HashSet<>();
  private final Box board;
  private final Box whole;

  /** Takes the board in the puzzle's own cells, or an empty box for a list. */
  private SpotLayout(LogicPuzzle<S, V> puzzle, Box own) {
    this.puzzle = puzzle;
    isBoard = !own.isEmpty();
    Map<Clue<S>, Map<Cell, String>> clues = new LinkedHashMap<>();
    if (isBoard) {
      puzzle.clues().forEach(clue -> clues.put(clue, spread((Cell) clue.at(), clue.text(), own)));
    }
    Box all = own.plus(around(clues.values().stream().flatMap(parts -> parts.keySet().stream())));
    int columns = (puzzle.spots().size() - 1) / LONGEST_LIST + 1;
    int rows = (puzzle.spots().size() - 1) / columns + 1;
    whole = isBoard ? new Box(0, 0, all.width(), all.height()) : new Box(0, 0, columns, rows);
    board =
        isBoard ? new Box(own.x() - all.x(), own.y() - all.y(), own.width(), own.height()) : whole;
    for (S spot : puzzle.spots()) {
      int index = cells.size();
      Cell cell =
          isBoard ? ((Cell) spot).plus(-all.x(), -all.y()) : new Cell(index / rows, index % rows);
      cells.put(spot, cell);
      spots.put(cell, spot);
    }
    clues.forEach(
        (clue, parts) ->
            parts.forEach(
                (at, text) -> {
                  Cell cell = at.plus(-all.x(), -all.y());
                  clueCells.computeIfAbsent(clue, first -> new ArrayList<>()).add(cell);
                  clueTexts.merge(cell, text, (one, other) -> one + " " + other);
                }));
    puzzle.regions().forEach(this::outline);
  }

  /** Returns the smallest board that holds the spots, or a list if they are no nearby cells. */
  static <S, V> SpotLayout<S, V> of(LogicPuzzle<S, V> puzzle) {
    boolean areCells =
        Stream.concat(puzzle.spots().stream(), puzzle.clues().stream().map(Clue::at))
            .allMatch(
                spot ->
                    spot instanceof Cell cell && cell.distanceTo(new Cell(0, 0)) < FARTHEST_CELL);
    return new SpotLayout<>(
        puzzle, areCells ? around(puzzle.spots().stream().map(Cell.class::cast)) : Box.EMPTY);
  }

  /** Returns a sheet's board, which may have a whole side of walls. */
  static <V> SpotLayout<Cell, V> of(LogicPuzzle<Cell, V> puzzle, Sheet sheet) {
    Box board = new Box(0, 0, sheet.board().width(), sheet.board().height());
    return new SpotLayout<>(puzzle, board.plus(around(puzzle.spots().stream())));
  }

  LogicPuzzle<S, V> puzzle() {
    return puzzle;
  }

  /** Returns whether the spots are shown as a board, rather than as a list. */
  boolean isBoard() {
    return isBoard;
  }

  /** Returns the cells of the panel, with those of the clues along the edges. */
  Box whole() {
    return whole;
  }

  boolean hasEdgeClues() {
    return !board.equals(whole);
  }

  boolean isOnBoard(Cell cell) {
    return holds(board, cell);
  }

  Optional<S> spotAt(Cell cell) {
    return Optional.ofNullable(spots.get(cell));
  }

  Cell cellOf(S spot) {
    return Optional.ofNullable(cells.get(spot)).orElseThrow();
  }

  List<Cell> cellsOf(Clue<S> clue) {
    return clueCells.getOrDefault(clue, List.of());
  }

  /** Returns the clue that a cell shows, which may be empty. */
  String clueAt(Cell cell) {
    return clueTexts.getOrDefault(cell, "");
  }

  /** Returns whether a cell of the board has the edge of a region, or of the board, on a side. */
  boolean hasBorder(Cell cell, Direction side) {
    return !isOnBoard(cell.step(side)) || borders.contains(new Side(cell, side));
  }

  private void outline(List<S> region) {
    Set<Cell> inside = new HashSet<>(region.stream().map(this::cellOf).toList());
    for (Cell cell : inside) {
      Stream.of(Direction.values())
          .filter(side -> !inside.contains(cell.step(side)))
          .forEach(side -> borders.add(new Side(cell, side)));
    }
  }

  /** Along an edge, each word of a clue gets a cell, as the runs of a nonogram do. */
  private static Map<Cell, String> spread(Cell at, String text, Box board) {
    if (holds(board, at)) {
      return Map.of(at, text);
    }
    String[] words = text.strip().split(" +", -1);
    boolean isBeside = at.x() < board.x() || at.x() >= board.right();
    int first = (isBeside ? at.x() < board.x() : at.y() < board.y()) ? 1 - words.length : 0;
    Map<Cell, String> parts = new LinkedHashMap<>();
    for (int index = 0; index < words.length; index++) {
      parts.put(isBeside ? at.plus(first + index, 0) : at.plus(0, first + index), words[index]);
    }
    return parts;
  }

  private static boolean holds(Box box, Cell cell) {
    return cell.x() >= box.x()
        && cell.x() < box.right()
        && cell.y() >= box.y()
        && cell.y() < box.bottom();
  }

  private static Box around(Stream<Cell> cells) {
    return cells.map(cell -> new Box(cell.x(), cell.y(), 1, 1)).reduce(Box.EMPTY, Box::plus);
  }
}
