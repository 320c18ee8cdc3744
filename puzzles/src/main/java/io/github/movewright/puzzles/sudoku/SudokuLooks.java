package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The grid, and beside it a pad of digits for those who play with the mouse. */
final class SudokuLooks {
  static final int GRID = 0;

  /** The choice that holds the digit picked from the pad, or 0. */
  static final String PEN = "pen";

  /** The choice that is 1 while the status lists the digits that fit under the cursor. */
  static final String PEEK = "peek";

  private SudokuLooks() {}

  static Screen screen(Sudoku game, Scene<SudokuGrid> scene) {
    SudokuGrid grid = scene.state();
    List<Conflict> conflicts = grid.conflicts();
    Set<Cell> clashing =
        conflicts.stream()
            .flatMap(conflict -> Stream.of(conflict.first(), conflict.second()))
            .collect(Collectors.toSet());
    Panel cells =
        Panel.of(
            grid.size(),
            grid.size(),
            cell -> boxed(tile(game, grid, cell, clashing.contains(cell)), grid, cell));
    Panel pad =
        Panel.of(grid.boxWidth(), grid.boxHeight(), cell -> padTile(scene, padDigit(grid, cell)));
    return Screen.of(cells, pad.withTitle("Digits"))
        .withStatus(progress(grid), remark(scene, conflicts));
  }

  static int padDigit(SudokuGrid grid, Cell cell) {
    return cell.y() * grid.boxWidth() + cell.x() + 1;
  }

  private static Tile tile(Sudoku game, SudokuGrid grid, Cell cell, boolean clashes) {
    if (grid.get(cell) == 0) {
      return Tile.empty();
    }
    Tile digit = digit(grid, grid.get(cell));
    Tile tile =
        game.isGiven(cell)
            ? digit.with(Emphasis.GIVEN).withLabel("given")
            : digit.withColour(Colour.BLUE).withLabel("entered");
    return clashes
        ? tile.with(Emphasis.CONFLICT)
            .withColour(Colour.RED)
            .withLabel(tile.label() + ", in conflict")
        : tile;
  }

  private static Tile boxed(Tile tile, SudokuGrid grid, Cell cell) {
    Tile left = cell.x() % grid.boxWidth() == 0 ? tile.withBorder(Direction.LEFT) : tile;
    Tile top = cell.y() % grid.boxHeight() == 0 ? left.withBorder(Direction.UP) : left;
    Tile right = cell.x() == grid.size() - 1 ? top.withBorder(Direction.RIGHT) : top;
    return cell.y() == grid.size() - 1 ? right.withBorder(Direction.DOWN) : right;
  }

  private static Tile padTile(Scene<SudokuGrid> scene, int digit) {
    SudokuGrid grid = scene.state();
    long written = grid.cells().filter(cell -> grid.get(cell) == digit).count();
    Tile tile = digit(grid, digit).withLabel(written + " of " + grid.size() + " written");
    if (scene.choice(PEN) == digit) {
      return tile.withColour(Colour.BLUE).with(Emphasis.WINNING);
    }
    return written >= grid.size() ? tile.with(Emphasis.DIMMED) : tile;
  }

  private static Tile digit(SudokuGrid grid, int digit) {
    return Tile.of(String.valueOf(grid.symbol(digit)));
  }

  private static String progress(SudokuGrid grid) {
    return grid.shape.area - grid.blanks() + " of " + grid.shape.area + " filled";
  }

  private static String remark(Scene<SudokuGrid> scene, List<Conflict> conflicts) {
    SudokuGrid grid = scene.state();
    if (scene.choice(PEEK) == 1 && scene.panel() == GRID && grid.get(scene.cell()) == 0) {
      List<String> fitting =
          grid.candidates(scene.cell()).stream().map(digit -> digit(grid, digit).glyph()).toList();
      return fitting.isEmpty() ? "Nothing fits here" : "Fits: " + String.join(" ", fitting);
    }
    return switch (conflicts.size()) {
      case 0 -> "No conflicts";
      case 1 -> "1 conflict";
      default -> conflicts.size() + " conflicts";
    };
  }
}
