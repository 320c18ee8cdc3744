package io.github.movewright.puzzles.hunt;

import static io.github.movewright.grid.Direction.LEFT;
import static io.github.movewright.grid.Direction.RIGHT;
import static io.github.movewright.puzzles.hunt.ElementKind.TREASURE;
import static io.github.movewright.puzzles.hunt.ElementKind.WALL;
import static io.github.movewright.puzzles.hunt.Hunts.cell;
import static io.github.movewright.puzzles.hunt.Hunts.on;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.grid.Cell;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class SightTest {
  @Test
  void memoryKeepsCellsApartAndInOrder() {
    List<Cell> ordered =
        List.of(
            cell(4, -1),
            cell(-7, 0),
            cell(0, 0),
            cell(0, 1),
            cell(3, 2),
            cell(2, 3),
            cell(1, 6),
            cell(0, 7),
            cell(0, Integer.MAX_VALUE));
    Memory memory = Memory.empty();
    for (int index = ordered.size() - 1; index >= 0; index--) {
      memory = memory.add(ordered.get(index), index % 2 == 0 ? WALL : TREASURE);
    }

    assertThat(memory.cells()).isEqualTo(ordered);
    assertThat(memory.size()).isEqualTo(9);
    assertThat(memory.cellsOf(TREASURE))
        .containsExactly(cell(-7, 0), cell(0, 1), cell(2, 3), cell(0, 7));
    assertThat(memory.cellsOf(WALL)).hasSize(5);
  }

  @Test
  void memoryIgnoresKnownCellsAndRefusesToForgetUnknownOnes() {
    Memory memory = Memory.empty().add(cell(2, 3), WALL);

    assertThat(memory.add(cell(2, 3), TREASURE)).isEqualTo(memory).hasToString("[wall at 2,3]");
    assertThat(memory.remove(cell(2, 3))).isEqualTo(Memory.empty());
    assertThatThrownBy(() -> memory.remove(cell(3, 2)))
        .isInstanceOf(NoSuchElementException.class)
        .hasMessageContaining("3,2");
  }

  @Test
  void seesThroughWallsUpToFive() {
    Hunt hunt = on("@#...$$/......./......./....$$.");

    assertThat(hunt.view(hunt.start(), 1).memory().cellsOf(TREASURE))
        .containsExactly(cell(6, 1), cell(5, 4));
  }

  @Test
  void remembersWhatItNoLongerSeesUntilAnyoneTakesIt() {
    Hunt hunt = on(".@....$b#$");
    HuntState away = hunt.play(hunt.start(), LEFT).orElseThrow();
    PlayerView view = hunt.view(away, 1);

    assertThat(view.sees(cell(7, 1))).isFalse();
    assertThat(view.seen()).noneMatch(element -> element.kind().equals(TREASURE));
    assertThat(view.memory().at(cell(7, 1))).contains(TREASURE);
    assertThat(hunt.view(Hunts.after(hunt, away, 2), 1).memory().at(cell(7, 1))).isEmpty();
  }

  @Test
  void wallsBlockLineOfSight() {
    Hunt hunt = on("@....$/#####./.$....", "line-of-sight", true);
    PlayerView view = hunt.view(hunt.start(), 1);

    assertThat(view.memory().cellsOf(TREASURE)).containsExactly(cell(6, 1));
    assertThat(view.memory().cellsOf(WALL))
        .contains(cell(5, 0), cell(5, 2), cell(0, 2))
        .doesNotContain(cell(1, 4), cell(0, 3));
  }

  @Test
  void lineOfSightIsMutual() {
    HuntField field = Hunts.hunt("loops", 70).start().field();
    Visibility sight = new Visibility(8, true);
    List<Cell> free = StartState.freeCells(FieldText.read(field.toString(), List.of()));

    assertThat(free)
        .allMatch(
            a -> free.stream().allMatch(b -> sight.sees(field, a, b) == sight.sees(field, b, a)));
  }

  @Test
  void stepWithNothingNewToSeeKeepsTheSameMemory() {
    Hunt hunt = on("@.$");
    HuntState next = hunt.play(hunt.start(), RIGHT).orElseThrow();

    assertThat(hunt.view(next, 1).memory()).isSameAs(hunt.view(hunt.start(), 1).memory());
  }
}
