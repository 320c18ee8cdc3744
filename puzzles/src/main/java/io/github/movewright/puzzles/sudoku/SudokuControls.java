package io.github.movewright.puzzles.sudoku;

import io.github.movewright.view.Action;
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
        Presentation.builder(game, scene -> SudokuLooks.screen(game, scene))
            .title("Sudoku")
            .click("pick a digit from the pad, or write it", SudokuControls::click)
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
        .key(
            Key.of('P'),
            "show or hide the digits that fit",
            scene -> Action.choose(SudokuLooks.PEEK, 1 - scene.choice(SudokuLooks.PEEK)))
        .build();
  }

  private static Action<SudokuMove> type(Scene<SudokuGrid> scene, int digit) {
    return scene.panel() == SudokuLooks.GRID
        ? Action.play(SudokuMove.of(scene.cell(), digit))
        : Action.choose(SudokuLooks.PEN, digit);
  }

  /** A second click undoes the first: it puts the digit back on the pad, or erases it. */
  private static Action<SudokuMove> click(Scene<SudokuGrid> scene) {
    int pen = scene.choice(SudokuLooks.PEN);
    if (scene.panel() != SudokuLooks.GRID) {
      int picked = SudokuLooks.padDigit(scene.state(), scene.cell());
      return type(scene, picked == pen ? 0 : picked);
    }
    return pen == 0 ? Action.none() : type(scene, scene.state().get(scene.cell()) == pen ? 0 : pen);
  }
}
