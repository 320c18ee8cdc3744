package io.github.movewright.place;

import static io.github.movewright.place.Problems.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.grid.Cell;
import org.junit.jupiter.api.Test;

class CellRulesTest {
  private static final Cell ORIGIN = new Cell(0, 0);

  @Test
  void distancesAreExactAtTheBound() {
    for (Cell cell : cells(40, 40)) {
      int square = cell.x() * cell.x() + cell.y() * cell.y();
      assertThat(CellRules.apartAtLeast(Math.sqrt(square)).test(ORIGIN, cell)).isTrue();
      assertThat(CellRules.apartAtLeast(Math.sqrt(square + 1)).test(ORIGIN, cell)).isFalse();
      assertThat(CellRules.apartMoreThan(Math.sqrt(square)).test(cell, ORIGIN)).isFalse();
      assertThat(CellRules.apartMoreThan(5).test(cell, ORIGIN)).isEqualTo(square > 25);
    }
  }

  @Test
  void refusesWhatIsNoDistance() {
    for (double distance : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThatIllegalArgumentException().isThrownBy(() -> CellRules.apartAtLeast(distance));
      assertThatIllegalArgumentException().isThrownBy(() -> CellRules.apartMoreThan(distance));
    }
  }

  @Test
  void rowsAndColumnsAreKeptApart() {
    assertThat(cells(2, 2).stream().filter(c -> CellRules.notInOneRowOrColumn().test(ORIGIN, c)))
        .containsExactly(new Cell(1, 1));
  }

  @Test
  void rectanglesIncludeTheirEdgeFromEitherPairOfCorners() {
    assertThat(cells(5, 5).stream().filter(CellRules.inside(new Cell(2, 1), new Cell(1, 2))))
        .containsExactly(new Cell(1, 1), new Cell(2, 1), new Cell(1, 2), new Cell(2, 2));
  }
}
