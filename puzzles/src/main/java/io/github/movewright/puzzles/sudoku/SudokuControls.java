package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Action;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;

/** What keys and clicks do. */
final class SudokuControls {
  private static final String ERASE = "erase";

  private SudokuControls() {}

  static Presentation<SudokuGrid, SudokuMove> of(Sudoku game) {
    SudokuGrid givens = game.start();
    Presentation.Builder<SudokuGrid, SudokuMove> builder =
        Presentation.builder(game, scene -> new SudokuLooks(game, scene).screen())
            .title("Sudoku")
            .click("choose a cell, then a digit on the pad", SudokuControls::click)
            .adviser(game::hint);
    for (int digit = 1; digit <= givens.size(); digit++) {
      int typed = digit;
      builder.key(Key.of(givens.symbol(digit)), "write a digit", scene -> type(scene, typed));
    }
    if (givens.symbol(givens.size()) != '0') {
      builder.key(Key.of('0'), ERASE, scene -> type(scene, 0));
    }
    return builder
        .key(Key.DELETE, ERASE, scene -> type(scene, 0))
        .key(Key.of('N'), "pencil marks", PencilMarks::switched)
        .key(
            Key.of('P'),
            "what fits",
            scene -> Action.choose(SudokuLooks.PEEK, 1 - scene.choice(SudokuLooks.PEEK)))
        .build();
  }

  private static Action<SudokuMove> type(Scene<SudokuGrid> scene, int digit) {
    Cell cell = scene.cellIn(SudokuLooks.GRID);
    boolean notes = digit == 0 || PencilMarks.isOn(scene);
    if (notes && scene.state().get(cell) == 0) {
      return PencilMarks.toggled(scene, cell, digit);
    }
    return notes && digit != 0
        ? Action.say("Pencil marks go in empty cells.")
        : Action.play(SudokuMove.of(cell, digit));
  }

  /** The pad acts on the grid's cell and hands the cursor back. A second click erases a digit. */
  private static Action<SudokuMove> click(Scene<SudokuGrid> scene) {
    if (scene.panel() == SudokuLooks.GRID) {
      return Action.none();
    }
    Cell cell = scene.cellIn(SudokuLooks.GRID);
    int button = DigitPad.buttonAt(scene.state(), scene.cell());
    Action<SudokuMove> action =
        switch (button) {
          case DigitPad.NONE -> Action.none();
          case DigitPad.PENCIL -> PencilMarks.switched(scene);
          default -> type(scene, button == scene.state().get(cell) ? 0 : button);
        };
    return action.and(Action.moveCursor(new Cursor(SudokuLooks.GRID, cell)));
  }
}
