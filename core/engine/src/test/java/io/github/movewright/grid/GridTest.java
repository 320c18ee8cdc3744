package io.github.movewright.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GridTest {
  @Property(seed = "1")
  void behavesLikeAnArray(
      @ForAll @IntRange(min = 1, max = 70) int width,
      @ForAll @IntRange(min = 1, max = 70) int height,
      @ForAll long seed) {
    Random random = new Random(seed);
    int[][] plain = new int[height][width];
    Grid<Integer> blank = Grid.filled(width, height, 0);
    Grid<Integer> grid = blank;
    for (int change = random.nextInt(30); change > 0; change--) {
      Cell cell = new Cell(random.nextInt(width), random.nextInt(height));
      plain[cell.y()][cell.x()] = 1000 * random.nextInt(3);
      grid = grid.with(cell, plain[cell.y()][cell.x()]);
    }
    Grid<Integer> rebuilt = Grid.of(width, height, cell -> plain[cell.y()][cell.x()]);
    List<Cell> changed = grid.cells().filter(cell -> plain[cell.y()][cell.x()] != 0).toList();

    assertThat(grid).isEqualTo(rebuilt).hasSameHashCodeAs(rebuilt);
    assertThat(grid.cells().map(grid::get))
        .isEqualTo(grid.cells().map(c -> plain[c.y()][c.x()]).toList());
    assertThat(blank.differences(grid)).isEqualTo(changed).isSorted();
    assertThat(rebuilt.differences(blank)).isEqualTo(changed);
    assertThat(grid.equals(blank)).isEqualTo(changed.isEmpty());
  }

  @Test
  void gridsWithEqualHashesCanStillDiffer() {
    assertThat(Grid.filled(2, 2, "Aa"))
        .hasSameHashCodeAs(Grid.filled(2, 2, "BB"))
        .isNotEqualTo(Grid.filled(2, 2, "BB"));
    assertThat(Grid.filled(2, 3, 0)).isNotEqualTo(Grid.filled(3, 2, 0));
  }

  @Test
  void oneMarkHashesDifferentlyInEveryCell() {
    Grid<String> blank = Grid.filled(15, 15, ".");

    assertThat(blank.cells().map(cell -> blank.with(cell, "X").hashCode())).doesNotHaveDuplicates();
  }

  @Test
  void faultsNameTheCellAndTheSize() {
    Grid<Integer> grid = Grid.of(3, 2, cell -> cell.x() + 10 * cell.y());

    assertThat(grid).hasToString("[0 1 2 / 10 11 12]");
    for (Cell outside : List.of(new Cell(3, 0), new Cell(-1, 1), new Cell(0, 2), new Cell(0, -1))) {
      assertThat(grid.contains(outside)).isFalse();
      assertThatThrownBy(() -> grid.get(outside))
          .hasMessage("the cell " + outside + " is outside the grid of 3 by 2");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grid.filled(0, 1, 0))
        .withMessageContaining("0 by 1");
    assertThatIllegalArgumentException().isThrownBy(() -> Grid.filled(65536, 65536, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> grid.differences(Grid.filled(2, 3, 0)))
        .withMessageContaining("2 by 3");
  }

  @Test
  void cellsStepMeasureAndParse() {
    Cell cell = Cell.parse(" 3 , -4");

    assertThat(cell).isEqualTo(new Cell(3, -4)).hasToString("3,-4");
    assertThat(cell.distanceTo(new Cell(6, 0))).isEqualTo(5);
    assertThat(List.of(Direction.values()))
        .map(cell::step)
        .map(Cell::toString)
        .containsExactly("3,-5", "4,-4", "3,-3", "2,-4");
    assertThat(Direction.LEFT.clockwise()).isEqualTo(Direction.UP);
    assertThat(Direction.LEFT.opposite()).isEqualTo(Direction.RIGHT);
    for (String text : List.of("", "3", "3,", ",4", "3,4,5", "a,b")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Cell.parse(text))
          .withMessageContaining("x,y");
    }
  }

  @Test
  void knowsItsSizeAndItsCells() {
    Grid<String> grid = Grid.filled(3, 2, "");

    assertThat(List.of(grid.width(), grid.height())).containsExactly(3, 2);
    assertThat(grid.contains(new Cell(2, 1))).isTrue();
    assertThat(grid.contains(new Cell(1, 2))).isFalse();
    assertThat(new Cell(2, 1)).isNotEqualTo(new Cell(2, 2)).isNotEqualTo(new Cell(1, 1));
  }
}
