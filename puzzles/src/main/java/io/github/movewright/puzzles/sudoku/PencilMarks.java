package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Action;
import io.github.movewright.view.Scene;
import java.util.List;
import java.util.stream.IntStream;

/** The small digits that a player notes in a cell. They are no moves, so they live in the scene. */
final class PencilMarks {
  private static final String PENCIL = "pencil";

  private PencilMarks() {}

  /** Returns whether digits are now noted rather than written. */
  static boolean isOn(Scene<SudokuGrid> scene) {
    return scene.choice(PENCIL) == 1;
  }

  static Action<SudokuMove> switched(Scene<SudokuGrid> scene) {
    return Action.choose(PENCIL, 1 - scene.choice(PENCIL));
  }

  static List<Integer> in(Scene<SudokuGrid> scene, Cell cell) {
    int bits = scene.choice(choiceOf(cell));
    return IntStream.rangeClosed(1, scene.state().size())
        .filter(digit -> (bits >> digit & 1) == 1)
        .boxed()
        .toList();
  }

  /** Notes a digit or rubs it out; 0 rubs out all. */
  static Action<SudokuMove> toggled(Scene<SudokuGrid> scene, Cell cell, int digit) {
    String choice = choiceOf(cell);
    return Action.note(choice, digit == 0 ? 0 : scene.choice(choice) ^ (1 << digit));
  }

  private static String choiceOf(Cell cell) {
    return "marks " + cell;
  }
}
