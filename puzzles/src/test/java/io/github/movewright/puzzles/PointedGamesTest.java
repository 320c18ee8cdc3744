package io.github.movewright.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PointedGamesTest {
  private static Controller open(String id, Settings settings) {
    Playable game = Catalogue.find(id).orElseThrow().playable();
    Controller controller = Controller.builder(game).build();
    controller.start(game, settings.with("seed", 1));
    return controller;
  }

  /** Touches, and moves in small steps so many cells right and down. */
  private static void swipe(Controller controller, double right, double down) {
    controller.point(new Pointer(Pointer.Kind.TOUCH, Optional.empty(), 0, 0, 20));
    for (int step = 1; step <= 20; step++) {
      Pointer.Kind kind = step < 20 ? Pointer.Kind.MOVE : Pointer.Kind.UP;
      controller.point(new Pointer(kind, Optional.empty(), right * step, down * step, 20));
    }
  }

  private static List<String> moves(Controller controller) {
    return controller.play().orElseThrow().match().history().values().stream()
        .map(String::valueOf)
        .toList();
  }

  @Test
  void aTapTurnsABlockAndASwipeMovesItAsFarAsTheFingerWent() {
    Controller blocks = open("tetromino", Settings.empty());
    swipe(blocks, 0.2, 0.1);
    swipe(blocks, -3.2, 0.9);
    swipe(blocks, 0, 2);

    assertThat(moves(blocks))
        .containsExactly("CLOCKWISE", "LEFT", "LEFT", "LEFT", "SOFT_DROP", "SOFT_DROP");
  }

  @Test
  void escapePausesAHunt() {
    Controller hunt = open("hunt", Settings.empty());
    hunt.press(Key.RIGHT);
    hunt.press(Key.ESCAPE);

    assertThat(hunt.display().paused()).isTrue();
    assertThat(hunt.display().notice()).isEmpty();
  }

  @Test
  void theSecondButtonRulesOutStarsAlongAStroke() {
    Controller stars = open("stars", Settings.empty());
    stars.point(Pointer.on(Pointer.Kind.SECOND, new Cursor(0, new Cell(0, 0))));
    stars.point(Pointer.on(Pointer.Kind.UP, new Cursor(0, new Cell(2, 0))));

    assertThat(moves(stars)).containsExactly("0,0=false", "1,0=false", "2,0=false");
    stars.run(Command.UNDO);
    assertThat(stars.play().orElseThrow().match().position()).isZero();
  }

  @Test
  void theSecondButtonOnASudokusPadMakesAPencilMark() {
    Controller sudoku = open("sudoku", Settings.empty());
    Grid<Tile> tiles = sudoku.screen().panels().get(0).tiles();
    Cell free =
        tiles.cells().filter(cell -> tiles.get(cell).glyph().isEmpty()).findFirst().orElseThrow();
    sudoku.click(new Cursor(0, free));
    sudoku.point(Pointer.on(Pointer.Kind.SECOND, new Cursor(1, new Cell(1, 0))));

    assertThat(sudoku.screen().panels().get(0).tiles().get(free).pencilMarks()).contains("2");
    assertThat(moves(sudoku)).isEmpty();
  }
}
