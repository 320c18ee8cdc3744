package io.github.movewright.design;

import io.github.movewright.game.Printable;
import io.github.movewright.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads and writes one picture so that no editor's way with spaces changes it. */
final class PictureText {
  static final char BETWEEN_ROWS = '|';

  private final Set<Character> symbols;
  private final boolean hasSpace;

  // Collections of box-pushing puzzles write these where a space would get lost.
  private final String standIns;

  PictureText(Set<Character> symbols) {
    this.symbols = symbols;
    hasSpace = symbols.contains(' ');
    standIns = hasSpace ? unlessSymbol('-') + unlessSymbol('_') : "";
    if (hasSpace && standIns.isEmpty()) {
      throw new IllegalArgumentException("beside the space, only one of - and _ can be a symbol");
    }
  }

  static void requireSize(int width, int height) {
    if (Math.max(width, height) > LevelFormat.LONGEST_SIDE) {
      throw new IllegalArgumentException(
          "a picture has at most " + LevelFormat.LONGEST_SIDE + " rows and as many columns");
    }
  }

  boolean isSymbol(int letter) {
    return (letter <= Character.MAX_VALUE && symbols.contains((char) letter))
        || standIns.indexOf(letter) >= 0;
  }

  boolean isInRow(int letter) {
    return isSymbol(letter) || letter == BETWEEN_ROWS;
  }

  /** Returns a line without the blanks that mean nothing. A web page's fixed spaces are spaces. */
  String trimmed(String line) {
    String plain = line.replace('\u00A0', ' ');
    return hasSpace ? plain.stripTrailing() : plain.strip();
  }

  String stranger(int letter) {
    return Printable.quoted(new String(Character.toChars(letter)))
        + ", which is none of the symbols "
        + Printable.quoted(symbols.stream().map(String::valueOf).collect(Collectors.joining()));
  }

  Grid<Character> parse(List<String> lines) {
    List<String> rows = new ArrayList<>();
    for (String line : lines) {
      for (String row : line.split("[" + BETWEEN_ROWS + "]", -1)) {
        if (!trimmed(row).isEmpty()) {
          rows.add(trimmed(row));
        }
      }
    }
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("a picture needs at least one row");
    }
    int indent = rows.stream().mapToInt(PictureText::indentOf).min().orElseThrow();
    rows.replaceAll(row -> row.substring(indent));
    int width = rows.stream().mapToInt(String::length).max().orElseThrow();
    requireSize(width, rows.size());
    for (int y = 0; y < rows.size(); y++) {
      check(rows.get(y), y + 1, rows.get(0).length());
    }
    return Grid.of(width, rows.size(), cell -> symbolAt(rows.get(cell.y()), cell.x()));
  }

  String format(Grid<Character> picture) {
    List<String> rows = picture.toText().lines().toList();
    boolean losesSpaces =
        rows.stream().anyMatch(String::isBlank)
            || rows.stream().allMatch(row -> row.startsWith(" "))
            || rows.stream().allMatch(row -> row.endsWith(" "));
    return rows.stream()
        .map(row -> losesSpaces ? row.replace(' ', standIns.charAt(0)) : row.stripTrailing())
        .collect(Collectors.joining("\n"));
  }

  private String unlessSymbol(char standIn) {
    return symbols.contains(standIn) ? "" : String.valueOf(standIn);
  }

  private void check(String row, int number, int firstWidth) {
    for (int letter : row.codePoints().toArray()) {
      if (!isSymbol(letter)) {
        throw new IllegalArgumentException("row " + number + " has " + stranger(letter));
      }
    }
    if (!hasSpace && row.length() != firstWidth) {
      throw new IllegalArgumentException(
          "row " + number + " is " + row.length() + " wide, but row 1 is " + firstWidth);
    }
  }

  private char symbolAt(String row, int x) {
    return x < row.length() && symbols.contains(row.charAt(x)) ? row.charAt(x) : ' ';
  }

  private static int indentOf(String row) {
    return IntStream.range(0, row.length())
        .filter(x -> row.charAt(x) != ' ')
        .findFirst()
        .orElse(row.length());
  }
}
