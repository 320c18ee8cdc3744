package io.github.movewright.puzzles.tetromino;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The field's rules again, on an array and one cell at a time. Each method says if it acted. */
final class PlainField {
  private final List<char[]> rows = new ArrayList<>();
  private final List<Piece> live = new ArrayList<>();
  private final int width;

  PlainField(int width, int height, List<String> lowest) {
    this.width = width;
    while (rows.size() + lowest.size() < height) {
      rows.add(".".repeat(width).toCharArray());
    }
    lowest.forEach(row -> rows.add(row.toCharArray()));
  }

  List<Piece> live() {
    return live;
  }

  boolean spawn(Piece piece) {
    return fits(-1, piece) && live.add(piece);
  }

  boolean move(int id, Piece piece) {
    boolean fits = fits(id, piece);
    if (fits) {
      live.set(id, piece);
    }
    return fits;
  }

  boolean down(int id) {
    Piece piece = live.get(id);
    if (isFree(piece.shifted(0, 1))) {
      return move(id, piece.shifted(0, 1));
    }
    piece.cells().forEach(cell -> rows.get(cell.y())[cell.x()] = piece.kind().letter());
    live.remove(id);
    return true;
  }

  boolean drop(int id) {
    int count = live.size();
    boolean acted = false;
    while (live.size() == count && down(id)) {
      acted = true;
    }
    return acted;
  }

  int erase() {
    int lines = 0;
    for (int y = 0; y < rows.size(); y++) {
      if (!String.valueOf(rows.get(y)).contains(".")) {
        int line = y;
        rows.remove(y);
        rows.add(0, ".".repeat(width).toCharArray());
        live.replaceAll(piece -> piece.cells().get(0).y() < line ? piece.shifted(0, 1) : piece);
        lines++;
      }
    }
    return lines;
  }

  String[] settled() {
    return rows.stream().map(String::valueOf).toArray(String[]::new);
  }

  @Override
  public String toString() {
    List<char[]> drawn = rows.stream().map(char[]::clone).toList();
    for (Piece piece : live) {
      piece.cells().forEach(cell -> drawn.get(cell.y())[cell.x()] = piece.kind().name().charAt(0));
    }
    return drawn.stream().map(String::valueOf).collect(Collectors.joining("\n"));
  }

  private boolean fits(int id, Piece piece) {
    return isFree(piece)
        && IntStream.range(0, live.size())
            .allMatch(
                other ->
                    other == id || Collections.disjoint(live.get(other).cells(), piece.cells()));
  }

  private boolean isFree(Piece piece) {
    return piece.cells().stream()
        .allMatch(
            cell ->
                cell.y() >= 0
                    && cell.y() < rows.size()
                    && cell.x() >= 0
                    && cell.x() < width
                    && rows.get(cell.y())[cell.x()] == '.');
  }
}
