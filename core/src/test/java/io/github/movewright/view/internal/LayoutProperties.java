package io.github.movewright.view.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Screens;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LayoutProperties {
  @Property(seed = "6")
  void panesLieApartWithinTheRoomAndShowTheCursor(
      @ForAll long seed,
      @ForAll @IntRange(min = 560, max = 1600) int width,
      @ForAll @IntRange(min = 150, max = 1000) int height) {
    int left = 0;
    for (Pane pane : Layout.of(Screens.random(seed), new Box(0, 0, width, height))) {
      assertThat(pane.area().x()).isGreaterThan(left);
      assertThat(pane.area().right()).isLessThan(width);
      assertThat(pane.area().y()).isPositive();
      assertThat(pane.area().bottom()).isLessThan(height);
      left = pane.area().right();
      pane.cursor()
          .ifPresent(
              cell -> {
                Box box = pane.boxOf(cell);
                assertThat(pane.cellAt(box.x(), box.y())).contains(cell);
                assertThat(pane.cellAt(box.right() - 1, box.bottom() - 1)).contains(cell);
              });
    }
  }

  @Test
  void aLargePanelScrollsToItsFocusAndWithoutOneShrinks() {
    Panel whole = Panel.of(210, 110, cell -> Tile.empty()).withStyle(Panel.Style.FIELD);
    Cell focus = new Cell(200, 50);
    List<Pane> panes =
        Layout.of(Screen.of(whole.withFocus(focus), whole), new Box(0, 0, 1100, 600));
    Box box = panes.get(0).boxOf(focus);
    assertThat(box.height()).isEqualTo(20);
    assertThat(panes.get(0).cellAt(box.x(), box.y())).contains(focus);
    assertThat(panes.get(1).shown()).isEqualTo(new Box(0, 0, 210, 110));
  }

  @Test
  void aPaneEndsExactlyAtItsEdges() {
    Pane pane = paneOf(Panel.of(3, 3, cell -> Tile.empty()), 400);
    Box area = pane.area();

    assertThat(pane.cellAt(area.right(), area.y())).isEmpty();
    assertThat(pane.cellAt(area.x(), area.bottom())).isEmpty();
    assertThat(cellsIn(pane, pane.boxOf(new Cell(1, 1)))).containsExactly(new Cell(1, 1));
    for (Cell outside : List.of(new Cell(-1, 1), new Cell(3, 1), new Cell(1, -1), new Cell(1, 3))) {
      assertThat(cellsIn(pane, pane.boxOf(outside))).isEmpty();
    }
  }

  @Test
  void onlyOtherTilesLeaveAPanePlacedAsItWas() {
    Panel panel = Panel.of(3, 3, cell -> Tile.empty()).withTitle("A");
    Pane pane = paneOf(panel, 400);

    assertThat(pane.isPlacedAs(paneOf(Panel.of(3, 3, cell -> Tile.of("X")).withTitle("A"), 400)))
        .isTrue();
    assertThat(pane.isPlacedAs(paneOf(panel, 300))).isFalse();
    assertThat(pane.isPlacedAs(paneOf(panel.withTitle("B"), 400))).isFalse();
  }

  private static Pane paneOf(Panel panel, int room) {
    return Layout.of(Screen.of(panel), new Box(0, 0, room, room)).get(0);
  }

  private static List<Cell> cellsIn(Pane pane, Box pixels) {
    List<Cell> cells = new ArrayList<>();
    pane.forEachCellIn(pixels, cells::add);
    return cells;
  }
}
