package io.github.movewright.puzzles.pencil;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.logic.Hardness;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.pencil.Genre;
import io.github.movewright.pencil.Sheet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Towers, or Skyscrapers. A clue on an edge counts the towers that are seen from there. */
public final class Towers {
  /** The genre, whose values are heights from 1 to the size. */
  public static final Genre<Integer> GENRE =
      Genre.builder("towers", "Towers", Towers::rules)
          .instructions(
              "Build each height once in every row and column. A number counts the towers seen from there, as taller ones hide those behind.")
          .clues(Sheet::edges, Towers::view, Towers::viewRule)
          .givens()
          .looks((sheet, looks) -> looks.withSupply(sheet.size()))
          .preset(4, Hardness.EASY)
          .preset(5, Hardness.EASY, Hardness.MEDIUM)
          .preset(6, Hardness.MEDIUM, Hardness.HARD)
          .build();

  private Towers() {}

  private static LogicPuzzle.Builder<Cell, Integer> rules(Sheet sheet) {
    var rules =
        LogicPuzzle.builder(sheet.cells(), IntStream.rangeClosed(1, sheet.size()).boxed().toList());
    sheet.lines().forEach((name, line) -> rules.different(name + " repeats no height", line));
    return rules;
  }

  private static int view(Sheet sheet, Cell at, Map<Cell, Integer> heights) {
    return seen(sheet.ray(at, inwards(sheet, at)).stream().map(heights::get).toList());
  }

  private static void viewRule(
      Sheet sheet, Cell at, String text, LogicPuzzle.Builder<Cell, Integer> rules) {
    int count = Integer.parseInt(text);
    Direction way = inwards(sheet, at);
    String line = way.dx() == 0 ? "column " + (at.x() + 1) : "row " + (at.y() + 1);
    String name = line + " shows " + count + " looking " + way.name().toLowerCase(Locale.ROOT);
    rules.rule(name, sheet.ray(at, way), heights -> seen(heights) == count);
  }

  private static Direction inwards(Sheet sheet, Cell at) {
    return Stream.of(Direction.values())
        .filter(way -> sheet.ray(at, way).size() == sheet.size())
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("it is not beside a row or a column"));
  }

  private static int seen(List<Integer> heights) {
    int seen = 0;
    int highest = 0;
    for (int height : heights) {
      seen += height > highest ? 1 : 0;
      highest = Math.max(highest, height);
    }
    return seen;
  }
}
