package io.github.movewright.path;

import io.github.movewright.game.Printable;
import java.util.Arrays;
import java.util.List;

/** Reads the rows of a terrain that is drawn as text. */
final class TerrainPicture {
  static final char WALL = '#';

  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private TerrainPicture() {}

  /** Returns the code points of at least one row; all rows are equally long. */
  static int[][] rowsOf(String picture) {
    String text = picture.startsWith(BYTE_ORDER_MARK) ? picture.substring(1) : picture;
    List<String> lines = withoutEmptyEnds(text.lines().toList());
    List<String> trimmed = withoutEmptyEnds(lines.stream().map(String::stripTrailing).toList());
    if (isRectangleOfDots(trimmed)) {
      lines = trimmed;
    }
    if (lines.isEmpty()) {
      throw new IllegalArgumentException(
          "a terrain needs at least one cell, but the picture is empty");
    }
    int[][] rows = new int[lines.size()][];
    for (int y = 0; y < rows.length; y++) {
      rows[y] = lines.get(y).codePoints().toArray();
      if (rows[y].length != rows[0].length) {
        String row = "row " + y + ", " + Printable.quoted(lines.get(y));
        throw new IllegalArgumentException(
            row + ", has a length of " + rows[y].length + ", but row 0 has " + rows[0].length);
      }
    }
    refusePadding(rows);
    return rows;
  }

  private static List<String> withoutEmptyEnds(List<String> lines) {
    int first = 0;
    int end = lines.size();
    while (first < end && lines.get(first).isEmpty()) {
      first++;
    }
    while (first < end && lines.get(end - 1).isEmpty()) {
      end--;
    }
    return lines.subList(first, end);
  }

  // Such a picture draws its floor with dots, so the spaces around it were never meant as cells.
  private static boolean isRectangleOfDots(List<String> lines) {
    return lines.stream().anyMatch(line -> line.indexOf('.') >= 0)
        && lines.stream().noneMatch(line -> line.codePoints().anyMatch(TerrainPicture::isSpace))
        && lines.stream().map(line -> line.codePoints().count()).distinct().count() == 1;
  }

  /**
   * Spaces are floor, unless they fill whole columns and nothing else, in a picture that has
   * another symbol for its floor. Then they are more likely a margin, or the gaps between the
   * cells.
   */
  private static void refusePadding(int[][] rows) {
    int[] top = rows[0];
    boolean hasDots = false;
    boolean hasFloor = false;
    for (int[] row : rows) {
      for (int x = 0; x < top.length; x++) {
        if (isSpace(row[x]) != isSpace(top[x])) {
          return;
        }
        hasDots |= row[x] == '.';
        hasFloor |= row[x] != WALL && !isSpace(row[x]);
      }
    }
    boolean ends = isSpace(top[top.length - 1]);
    boolean hasMargin = ends || isSpace(top[0]);
    boolean hasSpaces = Arrays.stream(top).anyMatch(TerrainPicture::isSpace);
    if (rows.length > 1 && (hasMargin ? hasFloor : hasSpaces && hasDots)) {
      String where =
          ends
              ? "ends in a space"
              : hasMargin ? "begins with a space" : "has spaces between its cells";
      throw new IllegalArgumentException(
          "every row "
              + where
              + ", and a space is an open cell. Take the spaces out, or write a dot for each that is floor");
    }
  }

  private static boolean isSpace(int symbol) {
    return Character.isWhitespace(symbol) || Character.isSpaceChar(symbol);
  }
}
