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
 * Reads puzzles in the layouts that people exchange: one a line or a row a line, or exported from a
 * spreadsheet. A line that none of these rules explains is refused, never skipped.
 *
 * <ul>
 *   <li>A blank is {@code 0}, {@code .}, {@code _}, {@code X}, {@code *} or an empty field.
 *   <li>Between cells stands nothing, or spaces, commas, semicolons, tabs, {@code |}, {@code !} or
 *       {@code +}. Quotes and brackets are ignored.
 *   <li>A border is a line of nothing but {@code -=+*} or box-drawing characters.
 *   <li>A comment begins with {@code #} or {@code //}, at the start of a line or after a space or
 *       tab.
 *   <li>A title is a line with a word, or just a number, a size or a date. A line that also holds
 *       about a grid's worth of digits and blanks is a damaged puzzle.
 *   <li>A header names the columns, as {@code A} to {@code I} or {@code V1} to {@code V9}. A
 *       spreadsheet's first row or column may count from 0 or 1, if the grid is complete without
 *       it.
 *   <li>Beside a puzzle that is written in one piece may stand an id, a rating, a count or its
 *       solution, but no other grid.
 *   <li>A {@code [State]} section is left out, up to the next {@code [Puzzle]}.
 *   <li>A spreadsheet may leave out the empty fields at the end of a row, and have empty rows and
 *       columns round a grid. An empty row is a row of blanks only where a grid needs it.
 *   <li>A grid of 16 by 16 uses 1 to 9 and A to G, or 0 to F, or numbers up to 16 that are set
 *       apart. Its {@code 0} is a digit if it has no {@code G}, and either writes blanks another
 *       way or has at most sixteen zeros. That digit stands for 16, and the grid, its solution and
 *       its keys keep the symbols 0 to F.
 * </ul>
 *
 * <p>These could be read in two ways, and are refused:
 *
 * <ul>
 *   <li>A dash among the cells of a row, a star among dots, a whole row of stars, or spaces in a
 *       puzzle beside its solution may be blanks, borders or gaps. Write blanks as dots.
 *   <li>With empty rows, or columns, on both sides of fewer than nine written ones, a spreadsheet's
 *       grid could end on either side. Write 0 in the blank corners.
 *   <li>A spreadsheet's row with more or fewer fields than the others may have a stray separator,
 *       unless all leave out their last empty fields. Give every row as many fields.
 *   <li>A first row or column that counts 1, 2, 3, beside empty rows or an empty last column, may
 *       be labels or givens. Write 0 in the blank row or corners.
 *   <li>A spreadsheet of eight rows has lost a blank one at the top or the bottom. Write 0 in it.
 *   <li>Sixteen lines of sixteen, with nothing above 4 and no digit twice in a line, may be one
 *       large grid or sixteen small ones. Write the large one on one line, or each small one on
 *       four.
 *   <li>In a grid with {@code 0}, {@code G} and dots, 0 may be a digit or a blank. Use one sign for
 *       blanks.
 * </ul>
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
