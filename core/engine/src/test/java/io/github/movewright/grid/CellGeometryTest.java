package io.github.movewright.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CellGeometryTest {
  @Test
  void distanceDependsOnlyOnTheOffset() {
    assertThat(new Cell(7, 9).distanceTo(new Cell(2, 21))).isEqualTo(13);
    assertThat(new Cell(-1, -2).distanceTo(new Cell(2, 2))).isEqualTo(5);
  }

  @Test
  void cellsSortInReadingOrder() {
    assertThat(Stream.of("0,1", "2,0", "1,1", "-1,0").map(Cell::parse).sorted().map(Cell::toString))
        .containsExactly("-1,0", "2,0", "0,1", "1,1");
  }

  @Test
  void theCellsOfALargeGridHaveTheirOwnHashes() {
    assertThat(
            IntStream.range(0, 40_000)
                .map(i -> new Cell(i % 200, i / 200).hashCode())
                .distinct()
                .count())
        .isEqualTo(40_000);
  }
}
