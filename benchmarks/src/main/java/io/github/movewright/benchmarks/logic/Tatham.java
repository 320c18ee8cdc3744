package io.github.movewright.benchmarks.logic;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.pencil.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs the generators of Simon Tatham's puzzles, as Debian installs them, and reads their games.
 */
public final class Tatham {
  private static final String PROGRAMS = "/usr/games/sgt-";

  private Tatham() {}

  /** Returns whether the generators are there. */
  public static boolean isInstalled() {
    return Files.isExecutable(Path.of(PROGRAMS + "towers"));
  }

  /** Returns so many games, each as its size, a colon and its description. */
  static List<String> generate(String game, String parameters, int count, long seed)
      throws IOException {
    Process process =
        new ProcessBuilder(PROGRAMS + game, "--generate", "" + count, parameters + "#" + seed)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<String> games =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
    if (games.size() != count) {
      throw new IOException(game + " printed " + games.size() + " of " + count + " games");
    }
    return games;
  }

  static Sheet sheetOf(String game, int size, String line) {
    String text = line.substring(line.indexOf(':') + 1);
    Grid<Character> plain = Grid.filled(size, size, '.');
    return switch (game) {
      case "lightup" -> {
        Map<Cell, String> walls = signs(text, size);
        Grid<Character> board = Grid.of(size, size, cell -> walls.containsKey(cell) ? '#' : '.');
        walls.values().removeIf("B"::equals);
        yield new Sheet(board, walls, Map.of());
      }
      case "unruly" -> new Sheet(plain, Map.of(), bits(text, size));
      case "towers" -> {
        String[] parts = (text + ",").split(",", -1);
        yield new Sheet(plain, views(parts[0].split("/", -1), size), signs(parts[1], size));
      }
      default -> new Sheet(plain, Map.of(), signs(text, size));
    };
  }

  /**
   * A small letter is a run of empty cells, with a for one. An underscore only parts two digits.
   */
  private static Map<Cell, String> signs(String text, int size) {
    Map<Cell, String> signs = new HashMap<>();
    int index = 0;
    for (char sign : text.replace("_", "").toCharArray()) {
      if (Character.isLowerCase(sign)) {
        index += sign - 'a' + 1;
      } else {
        signs.put(new Cell(index % size, index / size), "" + sign);
        index++;
      }
    }
    return signs;
  }

  /**
   * A letter is a run of empty cells, with a for none, and then a 0 if small or else a 1. Z has no
   * digit.
   */
  private static Map<Cell, String> bits(String text, int size) {
    Map<Cell, String> bits = new HashMap<>();
    int index = 0;
    for (int at = 0; at < text.length(); at++) {
      char sign = text.charAt(at);
      char small = Character.toLowerCase(sign);
      index += small - 'a';
      if (small != 'z' && index < size * size) {
        bits.put(new Cell(index % size, index / size), small == sign ? "0" : "1");
        index++;
      }
    }
    return bits;
  }

  /** The clues come for the top, the bottom, the left and the right. */
  private static Map<Cell, String> views(String[] clues, int size) {
    Map<Cell, String> views = new HashMap<>();
    for (int index = 0; index < clues.length; index++) {
      int along = index % size;
      int edge = index / size % 2 == 0 ? -1 : size;
      if (!clues[index].isEmpty()) {
        views.put(index < 2 * size ? new Cell(along, edge) : new Cell(edge, along), clues[index]);
      }
    }
    return views;
  }
}
