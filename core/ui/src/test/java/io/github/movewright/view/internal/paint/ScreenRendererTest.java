package io.github.movewright.view.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ScreenRendererTest {
  private static final Cell LEFT = new Cell(0, 0);
  private static final Cell RIGHT = new Cell(1, 0);

  private final ScreenRenderer renderer = new ScreenRenderer(Palette.LIGHT);

  private static Panel named() {
    return Panel.of(2, 1, cell -> Tile.empty().withLabel(cell.equals(LEFT) ? "sun" : "moon"));
  }

  /** In a room of 540 by 540, one unit of this picture is five pixels from 20,20 on. */
  private static Screen sky(double moonX) {
    Picture sun = Picture.circle(30, 50, 20).withCell(LEFT);
    Picture moon = Picture.circle(moonX, 50, 10).withCell(RIGHT).withId("moon");
    return Screen.of(
        named().withPicture(100, 100, Picture.of(Picture.rectangle(0, 0, 100, 100), sun, moon)));
  }

  private Optional<Cell> cellAt(double x, double y) {
    return renderer.cursorAt((int) (20 + 5 * x), (int) (20 + 5 * y)).map(Cursor::cell);
  }

  @Test
  void aClickFindsTheTopmostPartByItsShape() {
    renderer.show(sky(50), 540, 540, 0);

    assertThat(cellAt(30, 50)).contains(LEFT);
    assertThat(cellAt(45, 50)).contains(RIGHT);
    assertThat(cellAt(12, 32)).isEmpty();
    assertThat(renderer.tipAt(170, 270)).contains("sun");
  }

  @Test
  void aGlidingPartCanBeClickedAtOnceWhereItIsGoing() {
    renderer.show(sky(60), 540, 540, 0);
    renderer.show(sky(90), 540, 540, 0);

    assertThat(renderer.isMoving()).isTrue();
    assertThat(cellAt(60, 50)).isEmpty();
    assertThat(cellAt(90, 50)).contains(RIGHT);
    assertThat(renderer.advance(5000).isEmpty()).isFalse();
    assertThat(renderer.isMoving()).isFalse();
    assertThat(renderer.advance(6000).isEmpty()).isTrue();
  }

  @Test
  void nothingGlidesWithMotionOffOrWhenTheRoomChanges() {
    renderer.show(sky(60), 540, 540, 0);
    renderer.show(sky(90), 600, 540, 0);
    assertThat(renderer.isMoving()).isFalse();

    renderer.setMotion(false);
    renderer.show(sky(60), 600, 540, 0);
    assertThat(renderer.isMoving()).isFalse();
  }

  @Test
  void theLayoutNearestInShapeIsShown() {
    Screen screen =
        Screen.of(
            named()
                .withPicture(2, 1, Picture.rectangle(0, 0, 2, 1).withCell(LEFT))
                .orPicture(1, 2, Picture.rectangle(0, 0, 1, 2).withCell(RIGHT)));

    renderer.show(screen, 600, 400, 0);
    assertThat(renderer.cursorAt(200, 200).map(Cursor::cell)).contains(LEFT);
    renderer.show(screen, 400, 600, 0);
    assertThat(renderer.cursorAt(200, 200).map(Cursor::cell)).contains(RIGHT);
  }

  @Test
  void panelsAreStackedOnAPhoneAndAListBesideAFieldStaysReadable() {
    Panel board = Panel.of(9, 9, cell -> Tile.empty());
    List<Viewport> phone = ScreenLayout.of(Screen.of(board, board), new Box(0, 0, 360, 700));
    assertThat(phone.get(1).area().y()).isGreaterThan(phone.get(0).area().bottom());
    assertThat(phone.get(0).area().width()).isGreaterThan(300);

    for (int side : List.of(40, 400)) {
      Panel field = Panel.of(side, side, cell -> Tile.empty()).withStyle(Panel.Style.FIELD);
      Screen screen = Screen.of(field, named().withStyle(Panel.Style.LIST));
      assertThat(ScreenLayout.of(screen, new Box(0, 0, 1200, 600)).get(1).area().height())
          .isGreaterThanOrEqualTo(30);
    }
  }
}
