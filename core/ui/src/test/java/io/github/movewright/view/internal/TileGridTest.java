package io.github.movewright.view.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.grid.Grid;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The reports that only a change of size, or several failures, bring out. */
class TileGridTest {
  private final TileGrid grid = new TileGrid();
  private final Grid<Tile> larger = Grid.filled(3, 2, Tile.empty());

  @Test
  void aNewSizeChangesEverything() {
    List<Box> heard = new ArrayList<>();
    grid.addGridListener((source, x, y, width, height) -> heard.add(new Box(x, y, width, height)));

    grid.show(larger, grid);

    assertThat(heard).containsExactly(new Box(0, 0, 3, 2));
  }

  @Test
  void noListenersFailureIsLost() {
    for (String name : List.of("first", "second")) {
      grid.addGridListener(
          (source, x, y, width, height) -> {
            throw new IllegalArgumentException(name);
          });
    }

    assertThatThrownBy(() -> grid.show(larger, grid))
        .hasRootCauseMessage("first")
        .hasSuppressedException(new IllegalArgumentException("second"));
  }
}
