package io.github.movewright.grid;

import java.util.Arrays;
import java.util.List;

/** Reads and writes the rows of a grid as lines of text. */
final class GridText {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private GridText() {}

  /** Returns at least one row; all are equally long, and each {@code char} is a whole symbol. */
  static List<String> rowsOf(String source) {
    String text = source.startsWith(BYTE_ORDER_MARK) ? source.substring(1) : source;
    List<String> lines = Arrays.asList(text.split("\r\n|\r|\n"));
    int first = 0;
    while (first < lines.size() && lines.get(first).isEmpty()) {
      first++;
    }
    if (first == lines.size()) {
      throw new IllegalArgumentException("a grid needs at least one cell, but the text is empty");
    }
    List<String> rows = lines.subList(first, lines.size());
    for (int y = 0; y < rows.size(); y++) {
      check(rows.get(y), y, rows.get(0).length());
    }
    return rows;
  }

  /** Takes the cells' texts in reading order. */
  static String of(List<String> texts, int width) {
    boolean symbols = texts.stream().allMatch(text -> lengthOf(text) == 1);
    int widest = texts.stream().mapToInt(GridText::lengthOf).max().orElseThrow();
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < texts.size(); i++) {
      if (i % width > 0) {
        lines.append(symbols ? "" : " ");
      } else if (i > 0) {
        lines.append('\n');
      }
      lines.append(" ".repeat(widest - lengthOf(texts.get(i)))).append(texts.get(i));
    }
    return lines.toString();
  }

  private static int lengthOf(String text) {
    return text.codePointCount(0, text.length());
  }

  private static void check(String row, int y, int width) {
    for (int x = 0; x < row.length(); x++) {
      if (Character.isSurrogate(row.charAt(x))) {
        throw new IllegalArgumentException(
            "the symbol at " + new Cell(x, y) + " does not fit a char; use a letter or a sign");
      }
    }
    if (row.length() != width) {
      throw new IllegalArgumentException(
          "row "
              + y
              + " of the text is "
              + row.length()
              + " wide, but row 0 is "
              + width
              + "; spaces count as cells, and a text block drops those that end a line");
    }
  }
}
