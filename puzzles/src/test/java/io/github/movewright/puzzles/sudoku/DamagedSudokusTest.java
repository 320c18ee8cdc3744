package io.github.movewright.puzzles.sudoku;

import static io.github.movewright.puzzles.sudoku.SudokuReaderTest.assertReads;
import static io.github.movewright.puzzles.sudoku.SudokuReaderTest.assertRefused;
import static io.github.movewright.puzzles.sudoku.SudokuReaderTest.rows;
import static io.github.movewright.puzzles.sudoku.SudokuReaderTest.sheet;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where a title, a header or a note ends, and a puzzle begins. */
class DamagedSudokusTest {
  private static final String LINE = Grids.CLASSIC;
  private static final String SOLVED = Grids.CLASSIC_SOLVED;
  private static final String ROWS = rows(LINE, row -> row);
  private static final String SHEET = sheet(LINE, ",");
  private static final String SMALL = "1.....2..3.....4";

  @Test
  void aSolutionNeverStandsInForItsDamagedPuzzle() throws IOException {
    assertRefused(file("short-puzzle-and-solution.txt"), "line 1", "expected 81", "found 80");
    for (String damaged :
        List.of(
            LINE.substring(40),
            LINE.replace('.', '-'),
            LINE.replace('7', 'l'),
            ROWS.replace('\n', ' '))) {
      assertRefused(LINE + "\n" + damaged + " " + SOLVED, "line 2");
    }
    assertRefused(LINE + " " + LINE.substring(1), "line 1", "found 80");
    assertRefused(SMALL.substring(1) + " 1243342143122134", "line 1", "found 15");
    assertReads("7 " + SOLVED + " 1.2", SOLVED);
    assertReads("0123456789012345678901234567890123abcdef " + LINE, LINE);
  }

  @Test
  void starsAreBlanks() throws IOException {
    assertReads(
        file("stars-and-solution.txt"),
        "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..");
  }

  @Test
  void aSmallPuzzleHasNotesToo() throws IOException {
    assertReads(file("small-with-note.txt"), SMALL, SMALL);
    assertReads(SMALL + ",1243342143122134", SMALL);
    assertRefused(SMALL + "\n" + SMALL.substring(1) + " easy", "line 2");
    assertRefused(SMALL + "\n1... ..2. .3.. ...4 easy", "line 2");
    assertRefused(SMALL + "\n" + SMALL.replace('1', 'l') + " easy", "line 2");
    assertReads("Puzzle 2024.01.14 12:00 no. 1700000000000\n" + SMALL, SMALL);
  }

  @Test
  void rowsWithWordsAreNeverSkippedAsTitles() {
    assertRefused(LINE + "\n" + rows(LINE, row -> "Row one: " + row), "line 10", "rows with words");
  }

  @Test
  void readsNumbersSizesAndDatesAsTitles() throws IOException {
    for (String title :
        List.of(
            "1",
            "1.",
            "12)",
            "100.",
            "9x9",
            "9 \u00d7 9",
            "16x16",
            "2024-01-15",
            "1.12.2024",
            "15/01/24 12:30")) {
      for (String puzzle : List.of(LINE + "\n", ROWS)) {
        if (!(title.equals("1.12.2024") && puzzle.equals(ROWS))) {
          assertReads((title + "\n" + puzzle).repeat(2), LINE, LINE);
        }
      }
    }
    for (String title : List.of("1.", "9x9", "2024-01-15")) {
      assertReads((title + ",,,,,,,,\n" + SHEET + title + "\n" + SHEET), LINE, LINE);
    }
    assertRefused("1.12.2024\n" + ROWS, "expected 9 rows");
    assertRefused(LINE + "\n53.", "line 2", "cut short");
    assertReads("123.\n....\n....\n341.\n" + LINE, "123.........341.", LINE);
  }

  @Test
  void readsASpreadsheetBelowItsHeader() throws IOException {
    for (String header :
        List.of(
            "A,B,C,D,E,F,G,H,I",
            "0,1,2,3,4,5,6,7,8",
            "1,2,3,4,5,6,7,8,9",
            "V1,V2,V3,V4,V5,V6,V7,V8,V9")) {
      assertReads(header + "\n" + SHEET, LINE);
      assertReads(header + "\n" + SHEET + SHEET + ",,,,,,,,\n", LINE, LINE);
      assertReads("," + header + "\n" + withRowNumbers(SHEET, 0), LINE);
    }
    assertReads("A,B,C,D\n" + sheet(SMALL, ","), SMALL);
  }

  @Test
  void aRowThatCountsUpIsNoHeaderWhereTheGridNeedsIt() throws IOException {
    String counting = "123456789" + LINE.substring(9);
    String holed = LINE.substring(0, 36) + ".".repeat(9) + LINE.substring(45);

    assertReads(sheet(counting, ",") + "\n", counting);
    assertRefused("1,2,3,4,5,6,7,8,9\n" + sheet(holed, ","), "line 1", "may be a header");
  }

  @Test
  void rowNumbersNeverBecomeGivens() throws IOException {
    assertReads(withRowNumbers(SHEET, 1), LINE);
    assertRefused(file("row-numbers.csv"), "line 1", "may number the rows");
  }

  @Test
  void aNumberAloneOnATrimmedRowIsOneCell() throws IOException {
    assertReads(
        "1,,,,,,,,,,,,,,,2\n12\n" + ",3\n".repeat(14),
        "1" + ".".repeat(14) + "2C" + ".".repeat(15) + (".3" + ".".repeat(14)).repeat(14));
  }

  @Test
  void anEmptyLineMayBeABlankRowOfATrimmedSheet() throws IOException {
    assertReads("1,,2\n\n,3\n4,,,1\n,,,\n", "1.2......3..4..1");
  }

  @Test
  void aMarginMakesNoLargerGrid() throws IOException {
    String margin = ",,,,,\n";

    assertReads(margin + sheet(SMALL, ",").replaceAll("(.+)", ",$1,") + margin, SMALL);
  }

  @Test
  void theStateOfPlayIsNoSecondPuzzle() throws IOException {
    assertThat(SudokuReader.parse(file("puzzle-and-state.sdk").repeat(2)))
        .map(grid -> grid.toString().substring(0, 9))
        .containsExactly(".5.6..834", ".5.6..834");
  }

  @Test
  void namesTheKindsOfFileThatAreNotRead() throws IOException {
    assertRefused(file("progress.sdx"), "line 1", "pencil marks are not read");
    assertRefused("<?xml version=\"1.0\"?>\n<sudoku/>", "line 1", "XML files are not read");
    assertRefused("<games>\n  <game data=\"" + LINE + "\"/>\n</games>", "line 2", "XML");
  }

  @Test
  void handsOverALongListBeforeItsEnd(@TempDir Path folder) throws IOException {
    for (String puzzle : List.of(LINE + "\n", ROWS, ROWS + "\n", SHEET, SHEET + ",,,,,,,,\n")) {
      Path file = Files.writeString(folder.resolve("long.txt"), puzzle.repeat(400));
      assertThat(SudokuReader.read(file)).hasSize(400).containsOnly(SudokuGrid.parse(LINE));

      Files.writeString(file, puzzle.repeat(400) + "?" + LINE);
      List<SudokuGrid> early = new ArrayList<>();
      assertThatThrownBy(() -> SudokuReader.read(file, early::add))
          .isInstanceOf(FileFormatException.class);
      assertThat(early).hasSizeGreaterThan(300);
    }
  }

  private static String withRowNumbers(String sheet, int first) {
    AtomicInteger number = new AtomicInteger(first);
    return Pattern.compile("(?m)^")
        .matcher(sheet)
        .replaceAll(start -> number.getAndIncrement() + ",");
  }

  private static String file(String name) throws IOException {
    try (InputStream bytes = DamagedSudokusTest.class.getResourceAsStream(name)) {
      return new String(bytes.readAllBytes(), UTF_8);
    }
  }
}
