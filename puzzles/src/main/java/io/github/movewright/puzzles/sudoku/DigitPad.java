package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;

/**
 * The buttons for a mouse or a finger: the digits as in a box, and below them pencil and eraser.
 */
final class DigitPad {
  /** The buttons that are no digits. */
  static final int ERASER = 0;

  static final int PENCIL = -1;
  static final int NONE = -2;

  private static final int PITCH = 100;
  private static final int MOST_IN_A_STRIP = 9;
  private static final Picture BUTTON = Picture.rectangle(4, 4, 92, 92, 16);
  private static final Picture PENCIL_ICON =
      Picture.path("M30 60l3-14 25-25 11 11-25 25zM61 18l5-5 11 11-5 5z");
  private static final Picture ERASER_ICON =
      Picture.path("M24 44l28-28 24 24-20 20H40zM28 63h50v4H28z");

  private DigitPad() {}

  static Panel panel(Scene<SudokuGrid> scene) {
    SudokuGrid grid = scene.state();
    int across = grid.size() + 2 <= MOST_IN_A_STRIP ? grid.size() + 2 : (grid.size() + 3) / 2;
    int down = (grid.size() + 1) / across + 1;
    // The margin keeps the buttons about as large as the grid's cells.
    int tall = Math.max(grid.boxHeight() + 1, 7) * PITCH;
    return Panel.of(
            grid.boxWidth(), grid.boxHeight() + 1, cell -> tile(scene, buttonAt(grid, cell)))
        .withPicture(grid.boxWidth() * PITCH, tall, buttons(scene, grid.boxWidth()))
        .orPicture(across * PITCH, down * PITCH, buttons(scene, across));
  }

  /** Returns the digit or other button in a cell of the pad. */
  static int buttonAt(SudokuGrid grid, Cell cell) {
    if (cell.y() < grid.boxHeight()) {
      return cell.y() * grid.boxWidth() + cell.x() + 1;
    }
    return switch (cell.x()) {
      case 0 -> PENCIL;
      case 1 -> ERASER;
      default -> NONE;
    };
  }

  private static Tile tile(Scene<SudokuGrid> scene, int button) {
    if (button == PENCIL) {
      Tile pencil = Tile.of("✎").withAscii("n");
      return PencilMarks.isOn(scene)
          ? pencil.withLabel("pencil marks: on").withColour(Colour.BLUE).with(Emphasis.WINNING)
          : pencil.withLabel("pencil marks: off");
    } else if (button <= ERASER) {
      return button == ERASER ? Tile.of("×").withAscii("x").withLabel("erase") : Tile.of(" ");
    }
    SudokuGrid grid = scene.state();
    Tile tile =
        Tile.of(String.valueOf(grid.symbol(button))).withLabel(left(grid, button) + " left");
    return left(grid, button) == 0 ? tile.with(Emphasis.DIMMED) : tile;
  }

  private static Picture buttons(Scene<SudokuGrid> scene, int across) {
    SudokuGrid grid = scene.state();
    List<Picture> buttons = new ArrayList<>();
    for (int index = 0; index < grid.size() + 2; index++) {
      Cell cell = new Cell(index % grid.boxWidth(), index / grid.boxWidth());
      int row = index / across;
      buttons.add(
          face(scene, buttonAt(grid, cell))
              .withCell(cell)
              .moved(index % across * PITCH, row * PITCH));
    }
    return Picture.of(buttons);
  }

  private static Picture face(Scene<SudokuGrid> scene, int button) {
    boolean lit = button == PENCIL && PencilMarks.isOn(scene);
    Picture ground = BUTTON.withFill(lit ? Colour.BLUE : Colour.GREY).withOpacity(lit ? 0.5 : 0.2);
    if (button <= ERASER) {
      String word = button == PENCIL ? "Pencil" : "Erase";
      return Picture.of(
          ground, button == PENCIL ? PENCIL_ICON : ERASER_ICON, Picture.text(word, 50, 80, 19));
    }
    long left = left(scene.state(), button);
    Picture digit =
        Picture.text(
            String.valueOf(scene.state().symbol(button)),
            50,
            43,
            PencilMarks.isOn(scene) ? 32 : 52);
    return Picture.of(
        ground,
        digit.withFill(Colour.BLUE).withOpacity(left == 0 ? 0.35 : 1),
        Picture.text(left == 0 ? "" : left + " left", 50, 80, 16).withFill(Colour.GREY));
  }

  private static long left(SudokuGrid grid, int digit) {
    return Math.max(grid.size() - grid.cells().filter(cell -> grid.get(cell) == digit).count(), 0);
  }
}
