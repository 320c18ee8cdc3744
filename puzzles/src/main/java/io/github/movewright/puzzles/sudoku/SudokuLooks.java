package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the grid with its pencil marks, and shades what bears on the chosen cell. */
final class SudokuLooks {
  static final int GRID = 0;

  /** The choice that is 1 while the status lists the digits that fit in the chosen cell. */
  static final String PEEK = "peek";

  private final Sudoku game;
  private final Scene<SudokuGrid> scene;
  private final SudokuGrid grid;
  private final Cell chosen;
  private final List<Conflict> conflicts;
  private final Set<Cell> clashing;

  SudokuLooks(Sudoku game, Scene<SudokuGrid> scene) {
    this.game = game;
    this.scene = scene;
    grid = scene.state();
    chosen = scene.cellIn(GRID);
    conflicts = grid.conflicts();
    clashing =
        conflicts.stream()
            .flatMap(conflict -> Stream.of(conflict.first(), conflict.second()))
            .collect(Collectors.toSet());
  }

  /** Returns a cell as people count, and as the edges show. */
  static String nameOf(Cell cell) {
    return "row " + (cell.y() + 1) + ", column " + (cell.x() + 1);
  }

  Screen screen() {
    List<String> numbers =
        IntStream.rangeClosed(1, grid.size()).mapToObj(Integer::toString).toList();
    Panel cells =
        Panel.of(grid.size(), grid.size(), cell -> boxed(tile(cell), cell))
            .withEdges(numbers, numbers);
    long seconds = scene.time().toSeconds();
    String time = String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    String filled = grid.shape.area - grid.blanks() + " of " + grid.shape.area + " filled";
    return Screen.of(cells, DigitPad.panel(scene)).withStatus(filled + "   Time " + time, remark());
  }

  private Tile tile(Cell cell) {
    int digit = grid.get(cell);
    List<Integer> marks = digit == 0 ? PencilMarks.in(scene, cell) : List.of();
    List<Picture> parts = new ArrayList<>();
    if (shade(cell) > 0) {
      parts.add(Picture.rectangle(0, 0, 100, 100).withFill(Colour.BLUE).withOpacity(shade(cell)));
    }
    marks.forEach(mark -> parts.add(pencilled(mark)));
    Tile tile = Tile.empty().withLabel(nameOf(cell));
    if (!marks.isEmpty()) {
      tile =
          Tile.of("+")
              .withColour(Colour.GREY)
              .withLabel(nameOf(cell) + ", marked " + symbols(marks));
    } else if (digit != 0) {
      boolean given = game.isGiven(cell);
      Picture figure = Picture.text(symbol(digit), 50, 50, 60);
      parts.add(given ? figure.bold() : figure);
      tile = Tile.of(symbol(digit)).withLabel(nameOf(cell) + (given ? ", given" : ", entered"));
      tile = given ? tile.with(Emphasis.GIVEN) : tile.withColour(Colour.BLUE);
    }
    if (clashing.contains(cell)) {
      tile =
          tile.with(Emphasis.CONFLICT)
              .withColour(Colour.RED)
              .withLabel(tile.label() + ", in conflict");
    }
    return parts.isEmpty() ? tile : tile.withSprite(Picture.of(parts));
  }

  private double shade(Cell cell) {
    if (scene.isReplay() || scene.status().isOver()) {
      return 0;
    } else if (cell.equals(chosen) || (grid.get(cell) != 0 && grid.get(cell) == grid.get(chosen))) {
      return 0.3;
    }
    boolean inBox =
        cell.x() / grid.boxWidth() == chosen.x() / grid.boxWidth()
            && cell.y() / grid.boxHeight() == chosen.y() / grid.boxHeight();
    return inBox || cell.x() == chosen.x() || cell.y() == chosen.y() ? 0.1 : 0;
  }

  /** Each mark has a place of its own, as on the pad. */
  private Picture pencilled(int digit) {
    int column = (digit - 1) % grid.boxWidth();
    int row = (digit - 1) / grid.boxWidth();
    double x = 6 + 88 * (column + 0.5) / grid.boxWidth();
    double y = 6 + 88 * (row + 0.5) / grid.boxHeight();
    return Picture.text(symbol(digit), x, y, Math.min(28, 84.0 / grid.boxWidth()))
        .withFill(Colour.PLAIN)
        .withOpacity(0.75);
  }

  private Tile boxed(Tile tile, Cell cell) {
    Tile left = cell.x() % grid.boxWidth() == 0 ? tile.withBorder(Direction.LEFT) : tile;
    Tile top = cell.y() % grid.boxHeight() == 0 ? left.withBorder(Direction.UP) : left;
    Tile right = cell.x() == grid.size() - 1 ? top.withBorder(Direction.RIGHT) : top;
    return cell.y() == grid.size() - 1 ? right.withBorder(Direction.DOWN) : right;
  }

  private String remark() {
    boolean isBlank = grid.get(chosen) == 0;
    List<Integer> marks = PencilMarks.in(scene, chosen);
    if (isBlank && scene.choice(PEEK) == 1) {
      List<Integer> fitting = grid.candidates(chosen);
      return fitting.isEmpty() ? "Nothing fits here" : "Fits: " + symbols(fitting);
    } else if (isBlank && !marks.isEmpty()) {
      return "Pencil marks: " + symbols(marks);
    }
    return switch (conflicts.size()) {
      case 0 -> "No conflicts";
      case 1 -> "1 conflict";
      default -> conflicts.size() + " conflicts";
    };
  }

  private String symbols(List<Integer> digits) {
    return digits.stream().map(this::symbol).collect(Collectors.joining(" "));
  }

  private String symbol(int digit) {
    return String.valueOf(grid.symbol(digit));
  }
}
