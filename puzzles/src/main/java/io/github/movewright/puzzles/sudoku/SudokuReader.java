package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.internal.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads puzzles in the layouts that people exchange: one a line or a row a line, with or without
 * borders, titles and {@code #} comments, or exported from a spreadsheet. A blank is {@code 0},
 * {@code .}, {@code _}, {@code X} or an empty field. What could be read in two ways is refused.
 */
public final class SudokuReader {
  private static final int LONGEST_LINE = 10_000;
  private static final int MOST_LINES = 2_000_000;

  private final LineReader lines;
  private final List<SudokuGrid> puzzles = new ArrayList<>();

  // What a row means depends on its neighbours, so rows wait here until something ends them.
  private final List<Row> rows = new ArrayList<>();

  private SudokuReader(LineReader lines) {
    this.lines = lines;
  }

  /**
   * Returns the puzzles of a file, in order; there is at least one.
   *
   * @throws FileFormatException with the line and the cause, if any part of it cannot be read
   */
  public static List<SudokuGrid> read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a file");
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      return new SudokuReader(LineReader.of(bytes, LONGEST_LINE)).readAll();
    }
  }

  /** Returns the puzzles of a text, as {@link #read} does those of a file. */
  public static List<SudokuGrid> parse(String text) throws FileFormatException {
    try {
      return new SudokuReader(new LineReader(new StringReader(text), LONGEST_LINE)).readAll();
    } catch (FileFormatException fault) {
      throw fault;
    } catch (IOException notFromAString) {
      throw new UncheckedIOException(notFromAString);
    }
  }

  private List<SudokuGrid> readAll() throws IOException {
    for (String text = lines.next(); text != null; text = lines.next()) {
      if (lines.number() > MOST_LINES) {
        throw lines.fault("a file has at most " + MOST_LINES + " lines");
      }
      Row row = LineScanner.scan(lines.number(), text);
      switch (row.kind) {
        case DECORATION -> {}
        case TITLE -> endRows();
        case PUZZLE -> {
          endRows();
          puzzles.add(Digits.grid(GridShape.withArea(row.width()).orElseThrow(), List.of(row)));
        }
        case CELLS, FIELDS, EMPTY -> rows.add(row);
      }
    }
    endRows();
    if (puzzles.isEmpty()) {
      throw lines.fault("found no puzzle; expected 81 cells on a line, or nine lines of nine");
    }
    return List.copyOf(puzzles);
  }

  private void endRows() throws FileFormatException {
    if (!rows.isEmpty()) {
      puzzles.addAll(Sheet.holds(rows) ? Sheet.grids(rows) : PlainRows.grids(rows));
      rows.clear();
    }
  }
}
