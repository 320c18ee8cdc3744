package io.github.movewright.path.internal.grid;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;

class CellIndexTest {
  @Test
  void findsRowsWithoutDividingAtTheLargestSizes() {
    for (int width :
        new int[] {1, 2, 3, 5, 6, 7, 1022, 1023, 8192, 9_999_991, CostMap.MOST_CELLS}) {
      CellIndex index = new CellIndex(width, CostMap.MOST_CELLS / width);
      for (Cell cell :
          List.of(new Cell(0, index.height - 1), new Cell(width - 1, index.height - 1))) {
        assertThat(index.cell(index.checked(cell))).isEqualTo(cell);
      }
    }
  }
}
