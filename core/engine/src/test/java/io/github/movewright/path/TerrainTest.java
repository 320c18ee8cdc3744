package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import org.junit.jupiter.api.Test;

class TerrainTest {
  private static final Cell CELL = new Cell(1, 0);

  @Test
  void aChangeLeavesTheOriginalAsItWas() {
    Terrain terrain = Terrain.parse("..\r\n#.\r\n");
    assertThat(terrain.withBlocked(CELL).isOpen(CELL)).isFalse();
    assertThat(terrain.withCost(CELL, 2.5).cost(CELL)).isEqualTo(2.5);
    assertThat(terrain.cost(CELL)).isEqualTo(1);
    assertThat(terrain.cost(new Cell(0, 1))).isInfinite();
    assertThat(terrain.withCost(CELL, 2.5).withOpen(CELL)).isEqualTo(terrain);
    assertThat(terrain.withCost(CELL, -0.0)).isEqualTo(terrain.withCost(CELL, 0));
    assertThat(terrain).isNotEqualTo(Terrain.parse("..#."));
  }

  @Test
  void refusesEmptyRaggedAndHugeMaps() {
    assertThatThrownBy(() -> Terrain.parse("")).hasMessageEndingWith("the picture is empty");
    assertThatThrownBy(() -> Terrain.parse("..\n."))
        .hasMessage("row 1, \".\", has a length of 1, but row 0 has 2");
    assertThatThrownBy(() -> Terrain.of(-1, 3, (x, y) -> true)).hasMessageEndingWith("-1 by 3");
    assertThatThrownBy(() -> Terrain.of(65_536, 65_536, (x, y) -> true))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("a terrain has from 1 to 67108864 cells, but got 65536 by 65536");
  }

  @Test
  void refusesCostsThatMakeNoSense() {
    for (double cost : new double[] {-1, Double.NaN, Double.NEGATIVE_INFINITY, Double.MAX_VALUE}) {
      assertThatThrownBy(() -> Terrain.ofCosts(2, 1, (x, y) -> x == 1 ? cost : 1))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageEndingWith("the cost of 1,0 is " + cost);
      assertThatThrownBy(() -> Terrain.parse("..").withCost(CELL, cost))
          .hasMessageEndingWith("the cost of 1,0 is " + cost);
    }
  }

  @Test
  void namesTheFunctionThatThrew() {
    assertThatThrownBy(() -> Terrain.of(3, 1, (x, y) -> "..".charAt(x) == '.'))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"open\"", "2,0");
    assertThatThrownBy(() -> Terrain.ofCosts(3, 1, (x, y) -> "12".charAt(x)))
        .hasMessageContainingAll("\"cost\"", "2,0");
  }
}
