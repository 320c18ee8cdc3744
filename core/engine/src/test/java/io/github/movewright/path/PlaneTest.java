package io.github.movewright.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlaneTest {
  private static final Cell ORIGIN = new Cell(0, 0);
  private static final Plane EMPTY = Plane.of((x, y) -> true);

  @Test
  void walksRoundWallsThroughNegativeCells() {
    Plane plane = Plane.of((x, y) -> x != 1 || y < -1);
    assertThat(plane.nearest(ORIGIN, List.of(new Cell(2, 0))).orElseThrow().cells())
        .hasToString("[0,0, 0,-1, 0,-2, 1,-2, 2,-2, 2,-1, 2,0]");
    assertThat(plane.firstStep(ORIGIN, (x, y) -> x == 2).orElseThrow()).isEqualTo(new Cell(0, -1));
  }

  @Test
  void staysOnAGoal() {
    assertThat(EMPTY.firstStep(ORIGIN, List.of(ORIGIN)).orElseThrow()).isEqualTo(ORIGIN);
  }

  @Test
  void theCapCountsOpenCellsWithTheStartAndTheGoal() {
    Plane corridor = Plane.of((x, y) -> y == 0 && x >= 0).within(Limits.states(1000));
    assertThat(corridor.nearest(ORIGIN, (x, y) -> x == 999).orElseThrow().steps()).isEqualTo(999);
    assertThat(corridor.nearest(ORIGIN, (x, y) -> x == 1000))
        .isInstanceOfSatisfying(
            Answer.Stopped.class,
            stopped -> {
              assertThat(stopped.limit()).isEqualTo(Limit.STATES);
              assertThat(stopped.progress().states()).isEqualTo(1000);
            });
  }

  @Test
  void stopsAtADepth() {
    Plane near = EMPTY.within(Limits.depth(3));
    assertThat(near.nearest(ORIGIN, (x, y) -> x == -3).isFound()).isTrue();
    assertThat(near.nearest(ORIGIN, (x, y) -> x == -4).isStopped()).isTrue();
  }

  @Test
  void provesWhatIsImpossible() {
    Plane room = Plane.of((x, y) -> Math.abs(x) < 20 && Math.abs(y) < 20);
    assertThat(room.nearest(ORIGIN, List.of(new Cell(20, 0))))
        .hasToString("impossible: no goal can be reached from 0,0");
    assertThat(room.nearest(new Cell(20, 0), List.of(ORIGIN)))
        .hasToString("impossible: the start 20,0 is blocked");
    assertThat(EMPTY.nearest(ORIGIN, List.of())).hasToString("impossible: there is no goal");
  }

  @Test
  void asksAboutEachCellOnce() {
    List<Cell> asked = new ArrayList<>();
    Plane.of((x, y) -> asked.add(new Cell(x, y)) && (x % 3 != 1 || y % 2 == 0))
        .within(Limits.states(5000))
        .nearest(ORIGIN, (x, y) -> false);
    assertThat(asked).hasSizeGreaterThan(5000).doesNotHaveDuplicates();
  }

  @Test
  void doesNotWrapRoundAtTheEndOfTheIntegers() {
    Cell corner = new Cell(Integer.MAX_VALUE, Integer.MIN_VALUE);
    Plane near = EMPTY.within(Limits.states(100));
    assertThat(near.nearest(corner, (x, y) -> x < 0 || y > 0).isStopped()).isTrue();
    assertThat(near.nearest(corner, List.of(corner.plus(-1, 1))).orElseThrow().cells())
        .containsExactly(corner, corner.plus(0, 1), corner.plus(-1, 1));
  }

  @Test
  void namesTheRuleThatThrew() {
    assertThatThrownBy(() -> Plane.of((x, y) -> 1 / (x - 1) < 5).nearest(ORIGIN, (x, y) -> false))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"open\"", "1,0");
  }
}
