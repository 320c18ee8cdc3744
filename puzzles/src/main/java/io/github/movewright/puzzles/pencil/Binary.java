package io.github.movewright.puzzles.pencil;

import io.github.movewright.grid.Cell;
import io.github.movewright.logic.Hardness;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.pencil.Genre;
import io.github.movewright.pencil.Sheet;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Tile;
import java.util.List;

/** The binary puzzle, or Unruly. Two rows or two columns may be alike. */
public final class Binary {
  /** The genre, whose values are 0 and 1, on a board of an even size. */
  public static final Genre<Integer> GENRE =
      Genre.builder("binary", "Binary", Binary::rules)
          .instructions(
              "Give every row and column as many 0s as 1s. No three alike may stand next to each other in a line.")
          .givens()
          .looks((sheet, looks) -> looks.withTiles(Binary::tile))
          .preset(6, Hardness.EASY)
          .preset(8, Hardness.EASY, Hardness.MEDIUM)
          .preset(10, Hardness.MEDIUM, Hardness.HARD)
          .preset(14, Hardness.HARD)
          .build();

  private Binary() {}

  private static LogicPuzzle.Builder<Cell, Integer> rules(Sheet sheet) {
    var rules = LogicPuzzle.builder(sheet.cells(), List.of(0, 1));
    sheet.lines().forEach((name, line) -> addLine(name, line, rules));
    return rules;
  }

  private static void addLine(
      String name, List<Cell> line, LogicPuzzle.Builder<Cell, Integer> rules) {
    if (line.size() % 2 != 0) {
      throw new IllegalArgumentException(name + " needs an even length, but has " + line.size());
    }
    rules.exactly(name + " has " + line.size() / 2 + " of each digit", line.size() / 2, 1, line);
    for (int digit : List.of(0, 1)) {
      String run = name + " has no three " + digit + "s in a run";
      for (int first = 0; first + 3 <= line.size(); first++) {
        rules.atMost(run, 2, digit, line.subList(first, first + 3));
      }
    }
  }

  /** A tint for each digit lets the eye find runs and count a line. */
  private static Tile tile(int digit) {
    return Tile.of(Integer.toString(digit))
        .withBackground(digit == 0 ? Colour.ORANGE : Colour.BLUE);
  }
}
