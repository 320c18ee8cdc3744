package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Reads puzzles in the layouts that people exchange: one a line or a row a line, with or without
 * borders, titles and {@code #} comments, or exported from a spreadsheet. A blank is {@code 0},
 * {@code .}, {@code _}, {@code X}, {@code *} or an empty field. What looks damaged, or could be
 * read in two ways, is refused.
 */
public final class SudokuReader {
  private static final int LONGEST_LINE = 10_000;
  private static final int MOST_LINES = 2_000_000;
  private static final Pattern WRAPPING =
      Pattern.compile("[\"'`\\[\\]{}()\\p{Pi}\\p{Pf}\\p{Cf}\\x1a]");
  // A spreadsheet's errors, such as #REF! and #N/A, are no comments.
  private static final Pattern COMMENT =
      Pattern.compile("(?:^|[ \\t])(?://|#(?![A-Z/0]+[!?]|N/A)).*");
  private static final Pattern XML =
      Pattern.compile("<\\?xml|<\\w+ .*=\"[\\d.]{16}|<\\w+>[\\d.]{16}");

  private SudokuReader() {}

  /**
   * Returns the puzzles of a file, in order; there is at least one.
   *
   * @throws FileFormatException with the line and the cause, if any part of it cannot be read
   */
  public static List<SudokuGrid> read(Path file) throws IOException {
    List<SudokuGrid> puzzles = new ArrayList<>();
    read(file, puzzles::add);
    return List.copyOf(puzzles);
  }

  /**
   * Hands over a file's puzzles one by one, until its end or its first fault. Only a spreadsheet
   * with a numbered header or uneven gaps is held in memory, up to its next title.
   */
  public static void read(Path file, Consumer<? super SudokuGrid> each) throws IOException {
    try (InputStream bytes = LineReader.open(file)) {
      read(LineReader.of(bytes, LONGEST_LINE), new GridAssembler(each));
    }
  }

  /** Returns the puzzles of a text, as {@link #read(Path)} does those of a file. */
  public static List<SudokuGrid> parse(String text) throws FileFormatException {
    List<SudokuGrid> puzzles = new ArrayList<>();
    try {
      read(LineReader.of(text, LONGEST_LINE), new GridAssembler(puzzles::add));
    } catch (FileFormatException fault) {
      throw fault;
    } catch (IOException notFromAString) {
      throw new UncheckedIOException(notFromAString);
    }
    return List.copyOf(puzzles);
  }

  private static void read(LineReader lines, GridAssembler grids) throws IOException {
    boolean inPlay = false;
    while (lines.advance()) {
      String raw = lines.line();
      String bare = raw.strip();
      if (lines.number() > MOST_LINES) {
        throw lines.fault("a file has at most " + MOST_LINES + " lines");
      } else if (XML.matcher(bare).lookingAt()) {
        throw lines.fault("XML files are not read; save the puzzle as plain text");
      }
      // An .sdk file keeps the entries made so far in a section after its puzzle.
      inPlay = bare.equalsIgnoreCase("[State]") || (inPlay && !bare.startsWith("[Puzzle"));
      if (!inPlay) {
        // Normalising undoes what word processors do to dots and spaces.
        String text =
            WRAPPING.matcher(Normalizer.normalize(raw, Normalizer.Form.NFKC)).replaceAll("");
        String kept = COMMENT.matcher(text).replaceFirst("");
        if (!kept.isBlank() || kept.equals(text)) {
          grids.add(new LineParser(lines.number(), kept).parse());
        }
      }
    }
    if (!grids.finish()) {
      throw lines.fault("found no puzzle; expected 81 cells on a line, or nine lines of nine");
    }
  }
}
