package io.github.movewright.view.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Screens;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.internal.picture.Bounds;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ScreenLayoutProperties {
  @Property(seed = "6")
  void viewportsLieApartWithinTheRoomAndShowTheCursor(
      @ForAll long seed,
      @ForAll @IntRange(min = 340, max = 1600) int width,
      @ForAll @IntRange(min = 240, max = 1000) int height) {
    List<Box> taken = new ArrayList<>();
    for (Viewport viewport : ScreenLayout.of(Screens.random(seed), new Box(0, 0, width, height))) {
      assertThat(viewport.area().x()).isPositive();
      assertThat(viewport.area().right()).isLessThan(width);
      assertThat(viewport.area().y()).isPositive();
      assertThat(viewport.area().bottom()).isLessThan(height);
      assertThat(taken).allMatch(other -> Bounds.of(viewport.area()).partOf(other).isEmpty());
      taken.add(viewport.area());
      viewport
          .cursor()
          .ifPresent(
              cell -> {
                Box box = viewport.boxOf(cell);
                assertThat(viewport.cellAt(box.x(), box.y())).contains(cell);
                assertThat(viewport.cellAt(box.right() - 1, box.bottom() - 1)).contains(cell);
              });
    }
  }

  @Test
  void aPictureThatServesABoardIsNoLargerThanIt() {
    Picture dot = Picture.circle(0, 0, 1);
    Panel pad = Panel.of(1, 1, cell -> Tile.empty()).withPicture(1, 3, dot).orPicture(3, 1, dot);
    Screen screen = Screen.of(Panel.of(3, 3, cell -> Tile.empty()), pad);
    List<Viewport> desktop = ScreenLayout.of(screen, new Box(0, 0, 1300, 490));
    List<Viewport> phone = ScreenLayout.of(screen, new Box(0, 0, 360, 640));

    assertThat(desktop.get(0).area().height()).isEqualTo(450);
    assertThat(desktop.get(1).area().width()).isEqualTo(150);
    assertThat(phone.get(0).area().width()).isGreaterThan(340);
    assertThat(phone.get(1).area().y()).isGreaterThan(phone.get(0).area().bottom());
    assertThat(phone.get(1).area().height()).isLessThan(120);
  }

  @Test
  void aLargePanelScrollsToItsFocusAndWithoutOneShrinks() {
    Panel whole = Panel.of(210, 110, cell -> Tile.empty()).withStyle(Panel.Style.FIELD);
    Cell focus = new Cell(200, 50);
    List<Viewport> viewports =
        ScreenLayout.of(Screen.of(whole.withFocus(focus), whole), new Box(0, 0, 1100, 600));
    Box box = viewports.get(0).boxOf(focus);
    assertThat(box.height()).isEqualTo(20);
    assertThat(viewports.get(0).cellAt(box.x(), box.y())).contains(focus);
    assertThat(viewports.get(1).shown()).isEqualTo(new Box(0, 0, 210, 110));
  }

  @Test
  void onAPhoneTheFirstFieldIsLargeAndTheOthersAreWholeBelowIt() {
    Panel field =
        Panel.of(21, 11, cell -> Tile.empty())
            .withStyle(Panel.Style.FIELD)
            .withFocus(new Cell(19, 9));
    List<Viewport> phone = ScreenLayout.of(Screen.of(field, field, field), new Box(0, 0, 360, 320));

    assertThat(phone).allMatch(each -> each.shown().equals(new Box(0, 0, 21, 11)));
    assertThat(phone.get(0).area().width()).isGreaterThan(300);
    assertThat(phone.get(1).area().y()).isGreaterThan(phone.get(0).area().bottom());
    assertThat(phone.get(2).area().y()).isEqualTo(phone.get(1).area().y());
  }

  @Test
  void aViewportEndsExactlyAtItsEdges() {
    Viewport viewport = viewportOf(Panel.of(3, 3, cell -> Tile.empty()), 400);
    Box area = viewport.area();

    assertThat(viewport.cellAt(area.right(), area.y())).isEmpty();
    assertThat(viewport.cellAt(area.x(), area.bottom())).isEmpty();
    assertThat(cellsIn(viewport, viewport.boxOf(new Cell(1, 1)))).containsExactly(new Cell(1, 1));
    for (Cell outside : List.of(new Cell(-1, 1), new Cell(3, 1), new Cell(1, -1), new Cell(1, 3))) {
      assertThat(cellsIn(viewport, viewport.boxOf(outside))).isEmpty();
    }
  }

  private static Viewport viewportOf(Panel panel, int room) {
    return ScreenLayout.of(Screen.of(panel), new Box(0, 0, room, room)).get(0);
  }

  private static List<Cell> cellsIn(Viewport viewport, Box pixels) {
    List<Cell> cells = new ArrayList<>();
    viewport.forEachCellIn(pixels, cells::add);
    return cells;
  }
}
