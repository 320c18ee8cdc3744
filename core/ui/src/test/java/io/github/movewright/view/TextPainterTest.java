package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.view.draw.Columns;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TextPainterTest {
  private static final String CODES = "\033\\[[0-9;]*m";

  private static Screen row(Panel.Style style, Tile... tiles) {
    return Screen.of(Panel.of(tiles.length, 1, cell -> tiles[cell.x()]).withStyle(style));
  }

  @Test
  void panelsStandSideBySideOverTheirWords() {
    Panel board =
        Panel.of(
            2,
            2,
            cell ->
                Tile.of(cell.x() == cell.y() ? "5" : "")
                    .withBorder(Direction.LEFT)
                    .withBorder(Direction.UP));
    Panel bank =
        Panel.of(1, 1, cell -> Tile.of("G").withLabel("goat"))
            .withStyle(Panel.Style.LIST)
            .withTitle("Bank");
    Screen screen =
        Screen.of(board, bank)
            .withStatus("Score 3")
            .withLog(List.of("hello"))
            .withCursor(new Cursor(0, new Cell(1, 0)));
    assertThat(screen.toString())
        .isEqualTo(
            """
            ┌───────┐ ┌ Bank ────────┐
            │ 5 │[·]│ │ G goat       │
            │───┼───│ └──────────────┘
            │ · │ 5 │
            └───────┘
            Score 3
            hello""");
  }

  @Test
  void emphasisShowsWithoutColour() {
    Tile five = Tile.of("5");
    assertThat(
            row(Panel.Style.BOARD, five.with(Emphasis.CONFLICT), five.with(Emphasis.WINNING))
                .toString())
        .contains("!5!*5*");
    Tile block = Tile.block("█");
    assertThat(row(Panel.Style.FIELD, block, Tile.empty(), block.with(Emphasis.GHOST)).toString())
        .contains("│██  ░░│");
    String weights =
        TextPainter.monochrome()
            .paint(row(Panel.Style.BOARD, five.withColour(Colour.RED).with(Emphasis.GIVEN)));
    assertThat(weights).contains(";1m 5").doesNotContain("31");
    assertThat(TextPainter.coloured().paint(row(Panel.Style.BOARD, five.withColour(Colour.RED))))
        .contains(";31m5");
  }

  @Test
  void asciiUsesStandIns() {
    Screen screen =
        row(Panel.Style.FIELD, Tile.of("☺").withAscii("@"), Tile.block("▓"), Tile.of("♦"))
            .withStatus("café ×2");
    assertThat(TextPainter.plain().withAsciiOnly().paint(screen))
        .isEqualTo("+------+\n|@ ##D |\n+------+\ncafe x2");
  }

  @Test
  void aLargeFieldShowsThePartRoundItsFocus() {
    Cell focus = new Cell(150, 70);
    Panel field =
        Panel.of(210, 110, cell -> Tile.of(cell.equals(focus) ? "@" : "."))
            .withStyle(Panel.Style.FIELD)
            .withFocus(focus);
    String text =
        TextPainter.plain().withSize(80, 22).paint(Screen.of(field, field).withStatus("Score 0"));
    assertThat(text.lines()).hasSize(22).endsWith("Score 0");
    assertThat(text.lines().filter(line -> line.matches(".*@.*@.*"))).hasSize(1);
    assertThat(text).contains("↑", "↓", "←", "→");
  }

  @Test
  void listsShareOneWidth() {
    Function<String, Panel> bank =
        name -> Panel.of(1, 1, cell -> Tile.empty().withLabel(name)).withStyle(Panel.Style.LIST);
    assertThat(Screen.of(bank.apply("the old ferryman"), bank.apply("goat")).toString())
        .contains("│ the old ferryman │ │ goat             │");
  }

  @Test
  void theLogMovesAsideBeforeTheStatus() {
    Screen screen =
        Screen.of(Panel.of(1, 4, cell -> Tile.empty()))
            .withStatus("Level 1")
            .withLog(List.of("one", "two"));
    assertThat(TextPainter.plain().withSize(40, 8).paint(screen).lines())
        .contains("│ · │  one", "│ · │  two")
        .endsWith("Level 1");
  }

  @Test
  void statusMovesBesideATallPanel() {
    Screen screen = Screen.of(Panel.of(3, 8, cell -> Tile.empty())).withStatus("Level 1");
    assertThat(TextPainter.plain().withSize(40, 10).paint(screen).lines())
        .hasSize(10)
        .contains("│ ·  ·  · │  Level 1");
  }

  @Property(seed = "1")
  void keepsWithinItsSizeAndLetsNoControlCharacterThrough(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 130) int columns,
      @ForAll @IntRange(min = 1, max = 40) int rows) {
    Screen screen = Screens.random(seed);
    String plain = TextPainter.plain().withSize(columns, rows).paint(screen);
    assertThat(plain.lines())
        .hasSizeLessThanOrEqualTo(rows)
        .allMatch(
            line ->
                Columns.width(line) <= columns && line.chars().noneMatch(Character::isISOControl));
    String coloured = TextPainter.coloured().withSize(columns, rows).paint(screen);
    assertThat(coloured.replaceAll(CODES, "").replaceAll("(?m) +$", "")).isEqualTo(plain);
    assertThat(TextPainter.plain().withAsciiOnly().paint(screen)).matches("[ -~\n]*");
  }

  @Property(seed = "2")
  void aFrameIsStraightWhateverTheGlyphs(
      @ForAll long seed, @ForAll @IntRange(min = 70, max = 200) int columns) {
    Screen screen = Screen.of(Screens.random(seed).panels().get(0));
    String text = TextPainter.plain().withSize(columns, 12).paint(screen);
    assertThat(text.lines().map(Columns::width).distinct()).hasSize(1);
  }
}
