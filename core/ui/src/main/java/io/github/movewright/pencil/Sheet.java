package io.github.movewright.pencil;

import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One puzzle of a {@link Genre} as it would be printed, which is all that a saved game needs.
 *
 * @param board a character for each cell, such as {@code #} for a wall or a letter for its region
 * @param clues the text at each place, which may be one step off the board
 * @param givens the {@code toString()} of each value that is written in from the start
 * @param signs the text between two neighbours, at the sum of their cells: 3,0 for 1,0 and 2,0
 */
public record Sheet(
    Grid<Character> board,
    Map<Cell, String> clues,
    Map<Cell, String> givens,
    Map<Cell, String> signs) {
  /** The most cells along a side, which keeps a small file from asking for a huge game. */
  public static final int LONGEST_SIDE = 50;

  /**
   * Copies the clues, givens and signs, in reading order.
   *
   * @throws IllegalArgumentException if the board is too large, or a place is too far off it, or a
   *     text is not one short line
   */
  public Sheet {
    if (Math.max(board.width(), board.height()) > LONGEST_SIDE) {
      throw new IllegalArgumentException(
          "a board has at most "
              + LONGEST_SIDE
              + " cells a side, but is "
              + board.width()
              + " by "
              + board.height());
    }
    clues = checked(clues, at -> isNear(board, at), "clue");
    givens = checked(givens, board::contains, "given");
    signs = checked(signs, at -> isBetween(board, at), "sign");
  }

  /** Makes a sheet with no signs. */
  public Sheet(Grid<Character> board, Map<Cell, String> clues, Map<Cell, String> givens) {
    this(board, clues, givens, Map.of());
  }

  /** Returns a board with no clues or givens. */
  public static Sheet of(Grid<Character> board) {
    return new Sheet(board, Map.of(), Map.of());
  }

  /**
   * Returns the sheet that {@link #settings} wrote.
   *
   * @throws IllegalArgumentException naming the setting, if one is malformed
   */
  public static Sheet from(Settings settings) {
    return new Sheet(
        Grid.parse(settings.text("board")),
        read(settings, "clues"),
        read(settings, "givens"),
        read(settings, "signs"));
  }

  /**
   * Returns the {@code board} as text, and any {@code clues}, {@code givens} and {@code signs} as
   * {@code x,y=text}.
   */
  public Settings settings() {
    Settings settings = Settings.empty().with("board", board.toText());
    settings = clues.isEmpty() ? settings : settings.with("clues", written(clues));
    settings = signs.isEmpty() ? settings : settings.with("signs", written(signs));
    return givens.isEmpty() ? settings : settings.with("givens", written(givens));
  }

  /** Returns the number of columns, which on a square board is that of the rows. */
  public int size() {
    return board.width();
  }

  /** Returns every cell, in reading order. */
  public List<Cell> cells() {
    return board.cells().toList();
  }

  /** Returns the cells that have a character, in reading order. */
  public List<Cell> cells(char character) {
    return board.cells().filter(cell -> board.get(cell) == character).toList();
  }

  /** Returns the places just off the board, at both ends of each row and column. */
  public List<Cell> edges() {
    return board
        .cells()
        .flatMap(cell -> Stream.of(Direction.values()).map(cell::step))
        .filter(place -> !board.contains(place))
        .sorted()
        .toList();
  }

  /** Returns the cells of each row and then each column, by names such as {@code row 1}. */
  public Map<String, List<Cell>> lines() {
    Map<String, List<Cell>> lines = grouped(cell -> "row " + (cell.y() + 1));
    lines.putAll(grouped(cell -> "column " + (cell.x() + 1)));
    return Collections.unmodifiableMap(lines);
  }

  /** Returns the cells that share each character of the board, in reading order. */
  public List<List<Cell>> regions() {
    return List.copyOf(grouped(board::get).values());
  }

  /** Returns the cells that lie ahead of a place, which may be one step off the board. */
  public List<Cell> ray(Cell from, Direction way) {
    List<Cell> ray = new ArrayList<>();
    for (Cell cell = from.step(way); board.contains(cell); cell = cell.step(way)) {
      ray.add(cell);
    }
    return Collections.unmodifiableList(ray);
  }

  private <K> Map<K, List<Cell>> grouped(Function<Cell, K> key) {
    Map<K, List<Cell>> groups = new LinkedHashMap<>();
    cells()
        .forEach(
            cell -> groups.computeIfAbsent(key.apply(cell), first -> new ArrayList<>()).add(cell));
    groups.replaceAll((name, cells) -> List.copyOf(cells));
    return groups;
  }

  private static boolean isNear(Grid<?> board, Cell at) {
    return Math.min(at.x(), at.y()) >= -1 && at.x() <= board.width() && at.y() <= board.height();
  }

  private static boolean isBetween(Grid<?> board, Cell at) {
    return (at.x() + at.y()) % 2 == 1
        && board.contains(Signs.first(at))
        && board.contains(Signs.second(at));
  }

  private static Map<Cell, String> checked(
      Map<Cell, String> texts, Predicate<Cell> isPlace, String what) {
    texts.forEach(
        (at, text) -> {
          if (!isPlace.test(at)) {
            throw new IllegalArgumentException("the " + what + " at " + at + " is off the board");
          }
          if (text.isEmpty()
              || text.length() > 2 * LONGEST_SIDE
              || !text.equals(text.strip())
              || text.chars().anyMatch(letter -> letter == ';' || letter < ' ')) {
            throw new IllegalArgumentException(
                "the "
                    + what
                    + " at "
                    + at
                    + " must be a short line with no semicolon or outer space, but is "
                    + Printable.quoted(text));
          }
        });
    return Collections.unmodifiableMap(new TreeMap<>(texts));
  }

  private static String written(Map<Cell, String> texts) {
    return texts.entrySet().stream()
        .map(each -> each.getKey() + "=" + each.getValue())
        .collect(Collectors.joining(";"));
  }

  private static Map<Cell, String> read(Settings settings, String name) {
    Map<Cell, String> texts = new TreeMap<>();
    for (String part : (settings.has(name) ? settings.text(name) : "").split(";", -1)) {
      String[] sides = part.split("=", 2);
      if (!part.isBlank()
          && (sides.length < 2 || texts.put(Cell.parse(sides[0]), sides[1].strip()) != null)) {
        throw new IllegalArgumentException(
            name
                + " must be x,y=text for each place once, between semicolons, but has "
                + Printable.quoted(part));
      }
    }
    return texts;
  }
}
