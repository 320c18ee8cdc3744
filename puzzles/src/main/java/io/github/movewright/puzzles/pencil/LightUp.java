package io.github.movewright.puzzles.pencil;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Plurals;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.logic.Hardness;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.pencil.Genre;
import io.github.movewright.pencil.Sheet;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Light Up, or Akari. On its board a dot is open and {@code #} is a wall, whose clue counts lamps.
 */
public final class LightUp {
  private static final Tile LAMP =
      Tile.of("☼")
          .withAscii("*")
          .withSprite(
              Picture.of(
                  Picture.rectangle(39, 60, 22, 22, 6).withFill(Colour.GREY),
                  Picture.circle(50, 42, 24).withFill(0xFFC928).withStroke(0x9A6A00, 3)));

  /** The genre, in which {@code true} is a lamp. */
  public static final Genre<Boolean> GENRE =
      Genre.builder("light-up", "Light Up", LightUp::rules)
          .instructions(
              "Light every cell with lamps that do not shine on each other. A number counts the lamps beside its wall.")
          .boards(LightUp::walls)
          .clues(sheet -> sheet.cells('#'), LightUp::number, LightUp::numberRule)
          .looks((sheet, looks) -> looks.withTiles(lamp -> LAMP).withBackgrounds(light(sheet)))
          .preset(7, Hardness.EASY, Hardness.MEDIUM)
          .preset(10, Hardness.MEDIUM, Hardness.HARD)
          .preset(14, Hardness.HARD)
          .build();

  private LightUp() {}

  private static LogicPuzzle.Builder<Cell, Boolean> rules(Sheet sheet) {
    var rules = LogicPuzzle.builder(sheet.cells('.'), List.of(false, true)).blank(false);
    for (Cell cell : sheet.cells('.')) {
      String name = "row " + (cell.y() + 1) + " column " + (cell.x() + 1);
      rules.atLeast(name + " needs light", 1, true, seen(sheet, cell, Direction.values()));
      for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
        if (!isOpen(sheet, cell.step(way.opposite()))) {
          rules.atMost("no lamp shines on another", 1, true, seen(sheet, cell, way));
        }
      }
    }
    return rules.valueNames(lamp -> lamp ? "a lamp" : "empty");
  }

  /** A fifth of the cells are walls, and the board looks the same upside down. */
  private static Grid<Character> walls(int size, Dice dice) {
    List<Integer> half = dice.shuffled(IntStream.range(0, size * size / 2).boxed().toList());
    Set<Integer> walls = Set.copyOf(half.subList(0, size * size / 10));
    return Grid.of(size, size, cell -> cell.y() * size + cell.x())
        .map(index -> walls.contains(Math.min(index, size * size - 1 - index)) ? '#' : '.');
  }

  private static long number(Sheet sheet, Cell wall, Map<Cell, Boolean> lamps) {
    return beside(sheet, wall).stream().filter(lamps::get).count();
  }

  private static void numberRule(
      Sheet sheet, Cell wall, String text, LogicPuzzle.Builder<Cell, Boolean> rules) {
    int lamps = Integer.parseInt(text);
    rules.exactly(
        "the " + text + " touches " + Plurals.counted(lamps, "lamp"),
        lamps,
        true,
        beside(sheet, wall));
  }

  private static List<Cell> seen(Sheet sheet, Cell from, Direction... ways) {
    List<Cell> seen = new ArrayList<>(List.of(from));
    for (Direction way : ways) {
      for (Cell cell = from.step(way); isOpen(sheet, cell); cell = cell.step(way)) {
        seen.add(cell);
      }
    }
    return seen;
  }

  private static List<Cell> beside(Sheet sheet, Cell wall) {
    return Stream.of(Direction.values())
        .map(wall::step)
        .filter(cell -> isOpen(sheet, cell))
        .toList();
  }

  private static BiFunction<Cell, Map<Cell, Boolean>, Colour> light(Sheet sheet) {
    return (cell, lamps) ->
        seen(sheet, cell, Direction.values()).stream()
                .anyMatch(each -> lamps.getOrDefault(each, false))
            ? Colour.YELLOW
            : Colour.PLAIN;
  }

  private static boolean isOpen(Sheet sheet, Cell cell) {
    return sheet.board().contains(cell) && sheet.board().get(cell) == '.';
  }
}
