package io.github.movewright.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Pictures of every kind of tile, held against approved ones. After a change of looks that is
 * meant, look at the new pictures in {@code target} and copy them over the old.
 */
class SwatchTest {
  private static final List<Tile> TILES =
      List.of(
          Tile.of("7"),
          Tile.of("128")
              .withColour(Colour.BLUE)
              .withLabel("a label too long for its place, ".repeat(3)),
          Tile.block("#").withColour(Colour.GREEN).withLabel("block"),
          Tile.block("#").withColour(Colour.GREY),
          Tile.of("x").withSprite(Picture.rectangle(0, 0, 100, 50).withFill(Colour.CYAN)),
          Tile.empty().withBackground(Colour.YELLOW).withPencilMarks(List.of("1", "", "3", "4")),
          Tile.of("2").offBoard(),
          Tile.empty().withLabel("words").withBorder(Direction.LEFT).withBorder(Direction.DOWN));
  private static final int MARKINGS = Emphasis.values().length + 1;

  @Test
  void boardsAndFields() throws IOException {
    Panel panel = Panel.of(TILES.size(), MARKINGS, SwatchTest::marked);

    assertApproved(
        "boards.svg",
        Screen.of(
                panel.withStyle(Panel.Style.BOARD).withTitle("Board"),
                panel.withStyle(Panel.Style.FIELD).withTitle("Field"))
            .withStatus("A status", "Another")
            .withLog(List.of("A line of the log"))
            .withNotice("A notice"));
  }

  @Test
  void lists() throws IOException {
    assertApproved(
        "lists.svg",
        Screen.of(Panel.of(3, MARKINGS, SwatchTest::marked).withStyle(Panel.Style.LIST)));
  }

  @Test
  void aFieldTooLargeToRead() throws IOException {
    Panel field =
        Panel.of(
                90,
                80,
                cell ->
                    cell.x() < TILES.size() && cell.y() < MARKINGS ? marked(cell) : Tile.empty())
            .withStyle(Panel.Style.FIELD);

    assertApproved(
        "large.svg",
        Screen.of(
            field.withTitle("Shrunk"), field.withTitle("Scrolled").withFocus(new Cell(2, 12))));
  }

  private static Tile marked(Cell cell) {
    return Stream.of(Emphasis.values())
        .filter(mark -> mark.ordinal() + 1 == cell.y())
        .findFirst()
        .map(TILES.get(cell.x())::with)
        .orElse(TILES.get(cell.x()));
  }

  private static void assertApproved(String name, Screen screen) throws IOException {
    String svg = SvgPainter.paint(screen);
    Files.writeString(Path.of("target", name), svg);

    try (InputStream approved = SwatchTest.class.getResourceAsStream(name)) {
      assertThat(svg).isEqualTo(new String(approved.readAllBytes(), UTF_8));
    }
  }
}
