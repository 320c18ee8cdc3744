package io.github.movewright.view.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallRoomsTest {
  private static final Screen WELL =
      Screen.of(
          field(4, 2).withTitle("Hold"),
          field(10, 20).withFocus(new Cell(5, 0)),
          field(4, 8).withTitle("Next"));

  @ParameterizedTest
  @CsvSource({"320, 330", "300, 286", "390, 235", "170, 300"})
  void theSidePanelsGiveWaySoThatTheBoardIsWhole(int width, int height) {
    Viewport board = ScreenLayout.of(WELL, new Box(0, 0, width, height)).get(1);

    assertThat(board.shown()).isEqualTo(new Box(0, 0, 10, 20));
    assertThat(board.area().height()).isBetween(180, height);
  }

  @Test
  void aTrimmedRoomLeavesTheBoardAsLarge() {
    Box whole = new Box(0, 0, 1000, 700);
    Box less = ScreenLayout.trimmed(WELL, whole, true);

    assertThat(less.width()).isLessThan(720);
    assertThat(ScreenLayout.of(WELL, less).get(1).area().height()).isEqualTo(660);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "290, 0", "140, 150", "0, 270", "290, 270"})
  void aCalloutStaysInTheRoomAndOffItsCell(int x, int y) {
    Box room = new Box(0, 0, 320, 300);
    Box bubble =
        Callout.at(new Box(x, y, 30, 30), "Without the farmer, the wolf would eat the goat", room)
            .bubble();

    assertThat(room.plus(bubble)).isEqualTo(room);
    assertThat(Math.max(y - bubble.bottom(), bubble.y() - y - 30)).isBetween(1, 10);
  }

  @Test
  void aFlourishEndsSoonAndRespectsMotion() {
    ScreenRenderer renderer = new ScreenRenderer(Palette.LIGHT);
    renderer.show(WELL, 320, 400, 0);
    renderer.celebrate(0);
    assertThat(renderer.advance(1000)).isEqualTo(renderer.room());
    assertThat(renderer.advance(2000)).as("the last scraps are wiped").isEqualTo(renderer.room());
    assertThat(renderer.isMoving()).isFalse();

    renderer.setMotion(false);
    renderer.celebrate(2000);
    assertThat(renderer.advance(2100).isEmpty()).isTrue();
  }

  @Test
  void aFlourishDoesNotFallOnTheNextGame() {
    ScreenRenderer renderer = new ScreenRenderer(Palette.LIGHT);
    renderer.show(WELL.withNotice("Solved!"), 320, 400, 0);
    renderer.celebrate(0);

    assertThat(renderer.show(WELL, 320, 400, 500)).isEqualTo(renderer.room());
    assertThat(renderer.isMoving()).isFalse();
  }

  private static Panel field(int width, int height) {
    return Panel.of(width, height, cell -> Tile.empty()).withStyle(Panel.Style.FIELD);
  }
}
