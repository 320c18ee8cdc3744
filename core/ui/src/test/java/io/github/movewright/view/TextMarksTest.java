package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What tells a player at a terminal where the cursor is, and what lies out of sight. */
class TextMarksTest {
  @ParameterizedTest
  @CsvSource({"0, 0, →↓", "15, 0, ←→↓", "29, 15, ↑←↓", "15, 15, ↑←→↓", "29, 29, ↑←"})
  void arrowsPointToWhatIsOutOfSight(int x, int y, String arrows) {
    Cell focus = new Cell(x, y);
    Panel field =
        Panel.of(30, 30, cell -> Tile.of(cell.equals(focus) ? "@" : "."))
            .withStyle(Panel.Style.FIELD)
            .withFocus(focus);

    String text = TextPainter.plain().withSize(9, 7).paint(Screen.of(field));

    assertThat(text.replaceAll("[^←→↑↓]", "")).isEqualTo(arrows);
    assertThat(text.chars().filter(glyph -> glyph == '.' || glyph == '@')).hasSize(7 * 5);
    assertThat(text).contains("@");
  }

  @Test
  void theFocusIsInTheMiddleOfWhatIsShown() {
    Panel alphabet =
        Panel.of(26, 1, cell -> Tile.of(Character.toString('a' + cell.x())))
            .withStyle(Panel.Style.FIELD)
            .withFocus(new Cell(12, 0));

    assertThat(TextPainter.plain().withSize(7, 3).paint(Screen.of(alphabet))).contains("←klmno→");
  }

  @Test
  void aNarrowPanelKeepsItsWidthAndWideOnesShareTheRest() {
    Screen screen = Screen.of(strip("a", 50), strip("b", 2), strip("c", 50));

    assertThat(TextPainter.plain().withSize(20, 3).paint(screen)).contains("│aaaaa→ │bb│ │ccccc→");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 12})
  void onlyTheCellUnderTheCursorIsMarked(int width) {
    Panel board = Panel.of(width, 1, cell -> Tile.of(Character.toString('a' + cell.x())));
    Screen screen = Screen.of(board, board).withCursor(new Cursor(1, new Cell(1, 0)));

    assertThat(TextPainter.plain().paint(screen)).containsOnlyOnce("[").containsOnlyOnce("[b]");
    assertThat(TextPainter.monochrome().paint(screen)).containsOnlyOnce(";7m").contains(";7mb");
  }

  @ParameterizedTest
  @CsvSource({"GIVEN, ;1;32", "WINNING, ;1;32", "DIMMED, ;2;32", "CONFLICT, ;4;31"})
  void emphasisChangesTheInk(Emphasis emphasis, String codes) {
    Tile green = Tile.of("x").withColour(Colour.GREEN);
    Screen screen = Screen.of(Panel.of(2, 1, cell -> cell.x() == 0 ? green : green.with(emphasis)));

    assertThat(TextPainter.coloured().paint(screen))
        .contains("\033[0;32mx", "\033[0" + codes + "mx");
  }

  @Test
  void signsStandBetweenTheirCellsAndAreTurnedBetweenRows() {
    Tile[] tiles = {
      Tile.of("1").withSign(Direction.RIGHT, "<").withSign(Direction.DOWN, "<"),
      Tile.of("3").withSign(Direction.LEFT, "<"),
      Tile.of("2").withSign(Direction.RIGHT, "?"),
      Tile.of("2"),
      Tile.of("1").withSign(Direction.UP, ">"),
      Tile.of("3").withSign(Direction.UP, "V")
    };

    assertThat(Screen.of(Panel.of(3, 2, cell -> tiles[3 * cell.y() + cell.x()])))
        .hasToString(
            """
            ┌───────────┐
            │ 1 < 3   2 │
            │ ^   v   V │
            │ 2   1   3 │
            └───────────┘""");
  }

  @Test
  void theNoticeComesLast() {
    assertThat(Screen.of(strip("a", 9)).withNotice("The end").withStatus("Score 3").toString())
        .endsWith("\nScore 3\nThe end");
  }

  private static Panel strip(String glyph, int width) {
    return Panel.of(width, 1, cell -> Tile.of(glyph)).withStyle(Panel.Style.FIELD);
  }
}
