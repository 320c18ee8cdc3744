package io.github.movewright.puzzles.pencil;

import io.github.movewright.game.Plurals;
import io.github.movewright.grid.Cell;
import io.github.movewright.logic.Hardness;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.pencil.Genre;
import io.github.movewright.pencil.Sheet;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Tile;
import java.util.List;

/** The star puzzle, or Star Battle. On its board, the cells with one letter are a region. */
public final class Stars {
  private static final Tile STAR =
      Tile.of("★")
          .withAscii("*")
          .withSprite(Picture.path("M50 17l9 24 26 1-20 16 7 25-22-14-22 14 7-25-20-16 26-1z"));

  /** The genre, in which {@code true} is a star. A board of ten or more across takes two a line. */
  public static final Genre<Boolean> GENRE =
      Genre.builder("stars", "Stars", Stars::rules)
          .instructions("Put stars in every row, column and region, with none touching.")
          .regions(size -> size)
          .looks(
              (sheet, looks) ->
                  looks
                      .withTiles(star -> STAR)
                      .withInstructions(
                          "Put "
                              + stars(sheet)
                              + " in every row, column and region. Stars never touch, not even at a corner."))
          .preset(6, Hardness.EASY, Hardness.MEDIUM)
          .preset(8, Hardness.MEDIUM, Hardness.HARD)
          .preset(10, Hardness.HARD)
          .build();

  private Stars() {}

  private static LogicPuzzle.Builder<Cell, Boolean> rules(Sheet sheet) {
    var rules = LogicPuzzle.builder(sheet.cells(), List.of(false, true)).blank(false);
    int each = each(sheet);
    sheet
        .lines()
        .forEach((name, line) -> rules.exactly(name + " has " + stars(sheet), each, true, line));
    for (List<Cell> region : sheet.regions()) {
      rules.exactly("each region has " + stars(sheet), each, true, region).asRegion();
    }
    for (Cell cell : sheet.cells()) {
      if (sheet.board().contains(cell.plus(1, 1))) {
        List<Cell> square = List.of(cell, cell.plus(1, 0), cell.plus(0, 1), cell.plus(1, 1));
        rules.atMost("stars never touch", 1, true, square);
      }
    }
    return rules.valueNames(star -> star ? "a star" : "empty");
  }

  private static int each(Sheet sheet) {
    return sheet.size() < 10 ? 1 : 2;
  }

  private static String stars(Sheet sheet) {
    return Plurals.counted(each(sheet), "star");
  }
}
