package io.github.movewright.design;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Packs of a game whose level is one row, so that any row of its symbols is a level. */
class OneRowPackTest {
  private static final LevelFormat<Road> ROADS =
      LevelFormat.of(Road::new).with('-', "road").with('*', "toll");

  /** A step costs 1, or 5 at a toll. Each throws a die, which decides nothing. */
  private record Road(Grid<Character> cells) implements CostedGame<Integer, String> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<String> moves(Integer at) {
      return status(at).isOver() ? List.of() : List.of("on");
    }

    @Override
    public Step<Integer> play(Integer at, String move) {
      return Step.to(at + 1 + Chance.seeded(at).dice().below(1));
    }

    @Override
    public Status status(Integer at) {
      return at == cells.width() ? Status.solved() : Status.playing();
    }

    @Override
    public long cost(Integer at, String move) {
      return cells.get(at, 0) == '*' ? 5 : 1;
    }
  }

  @Test
  void aRowOfOneSymbolIsALevelIfTheGameTakesIt() {
    LevelPack<Road> pack = ROADS.parse("-*-\n\nTolls\n****\n\n---");

    assertThat(pack.levels())
        .extracting(level -> level.name() + level.picture().toText())
        .containsExactly("-*-", "Tolls****", "---");
    assertThat(ROADS.parse(pack.toText()).levels()).isEqualTo(pack.levels());
  }

  @Test
  void aRowOfOneSymbolIsARulerIfTheGameRefusesIt() {
    LevelPack<Road> pack = ROADS.withOne('@', "inn").parse("-@\n\n------\n\n*@\n\n******");

    assertThat(pack.levels())
        .extracting(level -> level.picture().toText())
        .containsExactly("-@", "*@");
  }

  @Test
  void aLevelThatWasRatedWithForesightGetsItsCostAsPar() {
    Level<Grid<Character>> level =
        Generator.of(
                dice -> ROADS.picture("-*-"),
                picture -> Solver.of(ROADS.game(picture)).withForesight())
            .random(1)
            .orElseThrow();

    assertThat(ROADS.pack(List.of(level)).levels().get(0).par()).hasValue(7);
  }
}
