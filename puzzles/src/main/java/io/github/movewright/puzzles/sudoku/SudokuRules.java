package io.github.movewright.puzzles.sudoku;

import io.github.movewright.grid.Cell;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.pencil.LogicLooks;
import io.github.movewright.search.Limits;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Sudoku as a logic puzzle, from which its hints, grade, pencil marks and pad all come. */
final class SudokuRules {
  private static final Limits FOR_A_HINT = Limits.states(1_000_000);

  private SudokuRules() {}

  static LogicPuzzle<Cell, Integer> of(SudokuGrid givens) {
    GridShape shape = givens.shape;
    LogicPuzzle.Builder<Cell, Integer> rules =
        LogicPuzzle.builder(
            givens.cells().toList(), IntStream.rangeClosed(1, shape.size).boxed().toList());
    for (GridShape.Unit unit : GridShape.UNITS) {
      for (int number = 0; number < shape.size; number++) {
        rules.different(
            unit + " " + (number + 1) + " repeats no digit", cellsOf(shape, unit, number));
        if (unit == GridShape.Unit.BOX) {
          rules.asRegion();
        }
      }
    }
    givens
        .cells()
        .filter(cell -> givens.get(cell) != 0)
        .forEach(cell -> rules.given(cell, givens.get(cell)));
    return rules.valueNames(digit -> String.valueOf(givens.symbol(digit))).build();
  }

  static Presentation<SudokuGrid, SudokuMove> presentation(Sudoku game) {
    SudokuGrid givens = game.start();
    return LogicLooks.of(of(givens).within(FOR_A_HINT))
        .withTitle("Sudoku")
        .withInstructions("Fill the grid so that no row, column or box repeats a digit.")
        .withTiles(digit -> Tile.of(String.valueOf(givens.symbol(digit))))
        .withSupply(givens.size())
        .presentation(
            game,
            grid -> entries(game, grid),
            move -> SudokuMove.of(move.spot(), move.value().orElse(0)));
  }

  private static Map<Cell, Integer> entries(Sudoku game, SudokuGrid grid) {
    return grid.cells()
        .filter(cell -> grid.get(cell) != 0 && !game.isGiven(cell))
        .collect(Collectors.toMap(cell -> cell, grid::get));
  }

  private static List<Cell> cellsOf(GridShape shape, GridShape.Unit unit, int number) {
    return IntStream.range(0, shape.size)
        .mapToObj(place -> shape.cell(shape.member(unit, number, place)))
        .toList();
  }
}
