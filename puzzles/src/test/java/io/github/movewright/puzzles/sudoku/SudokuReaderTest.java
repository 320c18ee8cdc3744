package io.github.movewright.puzzles.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SudokuReaderTest {
  private static final String LINE = Grids.CLASSIC;
  private static final String ROWS = rows(LINE, row -> row);
  private static final String SHEET = sheet(LINE, ",");

  @Test
  void readsEverySignForABlank() throws IOException {
    for (String blank : List.of(".", "0", "_", "X", "x", "*")) {
      assertReads(LINE.replace(".", blank), LINE);
      assertReads(ROWS.replace(".", blank), LINE);
      assertReads(rows(LINE.replace(".", blank), row -> spaced(row, ",")), LINE);
    }
  }

  @Test
  void readsEverySeparator() throws IOException {
    for (String gap : List.of(" ", ",", ", ", ";", "\t", "|", " | ", "\u00a0")) {
      assertReads(rows(LINE, row -> spaced(row, gap)), LINE);
      assertReads(rows(LINE, row -> row.replaceAll("(...)", "$1" + gap)), LINE);
      assertReads(spaced(LINE, gap), LINE);
    }
    assertReads(ROWS.strip().replace('\n', '/'), LINE);
    assertReads(rows(LINE.replace('.', '0'), row -> "[" + spaced(row, ", ") + "],"), LINE);
    assertReads(ROWS.replace("...", "\u2026"), LINE);
  }

  @Test
  void readsBorders() throws IOException {
    String barred = rows(LINE, row -> "|" + row.replaceAll("(...)", "$1|"));
    for (String rule : List.of("+---+---+---+", "*-----------*", ".---.---.---.", "=====", "")) {
      assertReads(rule + "\n" + barred.replaceAll("((.*\n){3})", "$1" + rule + "\n"), LINE);
    }
    assertReads("\u250c\u2500\u2510\n" + barred.replace('|', '\u2502'), LINE);
  }

  @Test
  void readsBordersThatAreDrawnWithExclamationMarks() throws IOException {
    String barred = rows(LINE, row -> row.replaceAll("(...)(?=.)", "$1!"));

    assertReads(barred.replaceAll("((.*\n){3})(?=.)", "$1---!---!---\n"), LINE);
  }

  @Test
  void aSolutionMayStandBeforeItsPuzzle() throws IOException {
    assertReads("solution,puzzle\n" + Grids.CLASSIC_SOLVED + "," + LINE, LINE);
  }

  @Test
  void aSolutionIsNeverTakenForAPuzzleWhoseBlanksAreSpaces() {
    for (int size : new int[] {4, 6, 9, 16}) {
      SudokuGrid puzzle = SudokuGenerator.of(size, Difficulty.MEDIUM).random(3).orElseThrow();
      String solution = SudokuSolver.of(puzzle).solve().orElseThrow().grid().toString();
      String spaced = puzzle.toString().replace('.', ' ');
      for (String gap : List.of(",", ";", "\t", " ")) {
        assertRefused(spaced + gap + solution, "write blanks as dots");
        assertRefused(solution + gap + spaced.strip(), "write blanks as dots");
      }
    }
  }

  @Test
  void readsManyPuzzlesAmongTitlesAndComments() throws IOException {
    String text =
        "# mine\nGrid 01\n" + ROWS + "Sudoku of 2024-01-15\n\n" + ROWS + ROWS + LINE + " # easy\n";

    assertReads(
        text + SHEET + "\n" + ROWS.replace("\n", "\n\n"), LINE, LINE, LINE, LINE, LINE, LINE);
  }

  @Test
  void aDamagedPuzzleWithAWordIsNeverSkippedAsATitle() throws IOException {
    String sparse = LINE.replaceAll("[12]", ".");
    for (String blank : new String[] {"_", "X", "-", "*", "?"}) {
      String cut = sparse.replace(".", blank).substring(1);
      assertRefused(LINE + "\n" + cut + " hard\n" + LINE, "line 2");
    }
    assertRefused(LINE + "\n" + sparse.replace('.', 'X').replaceFirst("7", "l"), "line 2");
    assertReads("-".repeat(40) + " Puzzle 1 of 2024-01-15 " + "-".repeat(40) + "\n" + LINE, LINE);
  }

  @Test
  void aBlankRowWithPlusesIsNoBorder() throws IOException {
    String emptied = ".".repeat(9) + LINE.substring(9);

    assertReads(rows(emptied, row -> row.replaceAll("(...)(...)(...)", "$1+$2+$3")), emptied);
  }

  @Test
  void aCommentMayFollowATab() throws IOException {
    assertReads(rows(LINE, row -> row + "\t# a row"), LINE);
  }

  @Test
  void readsAPuzzleBesideItsNotes() throws IOException {
    assertReads(LINE + ":1:" + Grids.CLASSIC_SOLVED, LINE);
    assertReads("id,puzzle,solution\n7," + LINE + "," + Grids.CLASSIC_SOLVED + ",2.5", LINE);
    assertRefused(LINE + " " + LINE, "line 1: a second grid on the line is not the solution");
  }

  @Test
  void readsAnyEncodingAndLineEnding(@TempDir Path folder) throws IOException {
    for (String ending : List.of("\r\n", "\r")) {
      for (var charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
        Path file = folder.resolve("puzzle.txt");
        Files.writeString(file, "\ufeff" + ROWS.replace("\n", ending), charset);

        assertThat(SudokuReader.read(file)).containsExactly(SudokuGrid.parse(LINE));
      }
    }
  }

  @Test
  void readsSpreadsheetExports() throws IOException {
    for (String separator : List.of(",", ";", "\t")) {
      String sheet = sheet(LINE, separator);
      String vacant = separator.repeat(8) + "\n";
      assertReads(sheet, LINE);
      assertReads(trimmed(sheet), LINE);
      assertReads(sheet.replace("\n", separator + "\n"), LINE);
      assertReads(sheet.replaceAll("(?m)^", separator), LINE);
      assertReads("\"" + sheet.strip().replaceAll("[,;\t\n]", "\"$0\"") + "\"", LINE);
      assertReads("Monday" + vacant + vacant + sheet + vacant + sheet + vacant, LINE, LINE);
    }
    assertReads(SHEET.replaceAll("\\d", "$0.0"), LINE);
    assertReads(SHEET.replaceAll("\\d", "$0.00E+00"), LINE);
    assertReads("```csv\n" + SHEET + "```", LINE);
    assertReads(spaced(LINE, ",").replace(".", ""), LINE);
  }

  @Test
  void readsWhollyBlankRowsAndColumnsOfASpreadsheet() throws IOException {
    for (int y : List.of(0, 4, 8)) {
      String holed = LINE.substring(0, 9 * y) + ".".repeat(9) + LINE.substring(9 * y + 9);
      String narrow = holed.replaceAll("(.{8}).", "$1.");
      for (String separator : List.of(",", "\t")) {
        assertReads(sheet(holed, separator) + "\n", holed);
        assertReads(sheet(holed, separator).repeat(2), holed, holed);
        assertReads(trimmed(sheet(holed, separator)), holed);
        assertReads(trimmed(sheet(narrow, separator)), narrow);
      }
    }
    assertReads(",,,,,,,,\n".repeat(9), ".".repeat(81));
  }

  @Test
  void refusesSpreadsheetsThatCouldBeReadInTwoWays() {
    String topless = sheet(".".repeat(9) + LINE.substring(9), ",");
    String sideless = sheet(LINE.replaceAll(".(.{8})", ".$1"), ",");

    assertRefused(topless + ",,,,,,,,\n", "line 1: this empty row may be part of a grid");
    assertRefused(topless.substring(9), "line 1: expected 9 rows", "found 8", "write 0");
    assertRefused(sideless.replace("\n", ",\n"), "line 1: with empty columns on both sides");
    assertRefused(SHEET.replace("8,,,,6", "8,,,6"), "line 4: expected 9 cells", "found 8");
    assertRefused(SHEET.replace("8,,,,6", "8,,,,,6"), "line 4: expected 9 cells", "found 10");
    assertRefused(SHEET.replace("5,3,", "5,,3,"), "line 1: expected 9 fields", "found 10");
    for (String stray : List.of("?", "NaN", "#DIV/0!", "#N/A", "about 5")) {
      assertRefused(SHEET.replace("8,,,,6", "8,," + stray + ",,6"), "line 4", '"' + stray + '"');
      assertRefused(SHEET.replace("8,,,,6", stray + ",,,,6"), "line 4", '"' + stray + '"');
    }
    assertRefused(SHEET.replace("8,,,,6", "8,,12,,6"), "line 4: cell 3 is 12", "9 by 9");
  }

  @Test
  void readsOtherSizes() throws IOException {
    for (int size : List.of(4, 6, 16)) {
      String line = Grids.generated(size, Difficulty.EASY, 2).toString();
      assertReads(line, line);
      assertReads(rows(line, row -> row), line);
      assertReads(rows(line.replace('.', '0'), row -> numbered(spaced(row, " "))), line);
      assertReads(numbered(sheet(line, ";")), line);
    }
  }

  @Test
  void tellsSmallPuzzlesFromLargeRows() throws IOException {
    String small = "1..4..1..1..4...";

    assertReads((small + "\n").repeat(16), Collections.nCopies(16, small).toArray(String[]::new));
    assertRefused((".".repeat(16) + "\n").repeat(16), "line 1: these lines may be rows of 16");
  }

  @Test
  void tellsAZeroDigitFromAZeroBlank() throws IOException {
    SudokuGrid puzzle = Grids.generated(16, Difficulty.EASY, 2);
    String hex = puzzle.toString().replace('G', '0');
    String solved = SudokuSolver.of(SudokuGrid.parse(hex)).solve().orElseThrow().grid().toString();

    assertThat(SudokuGrid.parse(hex)).isEqualTo(puzzle).hasToString(hex);
    assertThat(SudokuGrid.parse(solved).isSolved()).isTrue();
    assertReads("F" + "0".repeat(255), "F" + ".".repeat(255));
    assertRefused("0G" + ".".repeat(254), "line 1", "0 may be a digit or a blank");
  }

  @Test
  void refusesAWrongCountWithItsLine() {
    assertRefused(LINE + "\n" + LINE.substring(1), "line 2: expected 81 cells", "found 80");
    assertRefused(LINE.substring(1) + " 5", "line 1", "found 80");
    assertRefused(LINE + "1", "line 1", "found 82");
    assertRefused(ROWS.replace("8...6...3", "8...6..3"), "line 4: expected 9 cells", "found 8");
    assertRefused(ROWS.substring(1), "line 1: expected 9 cells", "found 8");
    assertRefused("Grid 1\n" + ROWS.substring(10), "line 2: expected 9 rows", "found 8");
    assertRefused(ROWS.substring(10) + "\n" + ROWS + ROWS.substring(80), "line 1", "found 8");
  }

  @Test
  void refusesAStrayCharacterRatherThanSkipItsLine() {
    for (String stray : List.of("?", "o", "l", "*", "-", "\u001b")) {
      assertRefused(LINE + "\n" + LINE.replaceFirst("\\.", stray), "line 2: cell 3 is \"");
    }
    for (String stray : List.of("?", "o", "l", "-", "\u001b")) {
      assertRefused(ROWS + ROWS.replace(".", stray), "line 10: cell 3 is \"");
    }
    assertRefused(LINE + "\n" + LINE.replace("195", "oops"), "line 2: cell 13 is \"o\"");
    assertRefused(LINE.replaceFirst("\\.", "A"), "line 1: cell 3 is 10", "too large for 9 by 9");
  }

  @Test
  void refusesWhatIsNoPuzzleOrTooLarge() {
    assertRefused("", "line 1: found no puzzle");
    assertRefused("Dear diary\n# nothing\n", "line 2: found no puzzle");
    assertRefused("12|..|..\n".repeat(6), "line 1: the boxes of 6 by 6 are 3 wide");
    assertRefused(".".repeat(10_001), "line 1: longer than 10000 characters");
    assertThatThrownBy(() -> SudokuGrid.parse(ROWS + ROWS)).hasMessageContaining("found 2");
  }

  static void assertReads(String text, String... lines) throws IOException {
    assertThat(SudokuReader.parse(text)).as(text).map(SudokuGrid::toString).containsExactly(lines);
  }

  static void assertRefused(String text, String... words) {
    assertThatThrownBy(() -> SudokuReader.parse(text), "%s", text)
        .isInstanceOf(FileFormatException.class)
        .hasMessageContainingAll(words);
  }

  static String rows(String line, UnaryOperator<String> layout) {
    int size = (int) Math.sqrt(line.length());
    return IntStream.range(0, size)
        .mapToObj(y -> layout.apply(line.substring(y * size, (y + 1) * size)) + "\n")
        .collect(Collectors.joining());
  }

  static String spaced(String cells, String gap) {
    return cells.replaceAll("(.)(?!$)", "$1" + gap);
  }

  static String sheet(String line, String separator) {
    return rows(line, row -> spaced(row, separator).replace(".", ""));
  }

  private static String trimmed(String sheet) {
    return sheet.replaceAll("[,;\t]+\n", "\n");
  }

  private static String numbered(String text) {
    return Pattern.compile("[A-G]")
        .matcher(text)
        .replaceAll(letter -> String.valueOf(Integer.parseInt(letter.group(), 17)));
  }
}
