package io.github.movewright.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** States that hold a few pieces on a board must not collide, however users write them. */
class HashesTest {
  private static final Grid<Boolean> BOARD = Grid.filled(8, 8, false);
  private static final List<List<Cell>> TRIPLES = new ArrayList<>();

  static {
    List<Cell> cells = BOARD.cells().toList();
    for (int a = 0; a < 64; a++) {
      for (int b = 0; b < a; b++) {
        for (int c = 0; c < b; c++) {
          TRIPLES.add(List.of(cells.get(a), cells.get(b), cells.get(c)));
        }
      }
    }
  }

  @Test
  void nearlyAllSetsListsAndGridsOfThreeCellsDifferInTheirHashes() {
    assertThat(TRIPLES).hasSize(41_664);
    assertThat(hashesOf(Set::copyOf)).isGreaterThan(41_650);
    assertThat(hashesOf(cells -> cells)).isGreaterThan(41_650);
    assertThat(hashesOf(HashesTest::marked)).isGreaterThan(41_650);
  }

  @Test
  void theCornerCountsInASet() {
    assertThat(Set.of(new Cell(0, 0)).hashCode()).isNotEqualTo(Set.of().hashCode());
  }

  private static Grid<Boolean> marked(List<Cell> cells) {
    return BOARD.with(cells.get(0), true).with(cells.get(1), true).with(cells.get(2), true);
  }

  private static long hashesOf(Function<List<Cell>, Object> state) {
    return TRIPLES.stream().map(state).mapToInt(Object::hashCode).distinct().count();
  }
}
