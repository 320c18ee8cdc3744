package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Solver;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What {@code legalAmong} costs the solver, on the tutorial's lamps. */
@State(Scope.Thread)
public class LampsBenchmark {
  private static final int WIDTH = 4;
  private static final int HEIGHT = 3;

  @Setup
  public void check() {
    Agreement.require("the solution", listed(), derived());
  }

  @Benchmark
  @Row(value = "The solver puts out the tutorial's lamps, on 4 by 3", against = "listed")
  public List<Cell> derived() {
    return Solver.of(new Lamps(false)).shortest().orElseThrow().moves();
  }

  @Benchmark
  @Baseline("moves listed by hand")
  public List<Cell> listed() {
    return Solver.of(new Lamps(true)).shortest().orElseThrow().moves();
  }

  private record Lamps(boolean listsByHand) implements Game<Grid<Boolean>, Cell> {
    @Override
    public Grid<Boolean> start() {
      return Grid.filled(WIDTH, HEIGHT, true);
    }

    @Override
    public List<Cell> moves(Grid<Boolean> lit) {
      if (listsByHand) {
        return status(lit).isOver() ? List.of() : lit.cells().toList();
      }
      return legalAmong(lit, lit.cells().toList());
    }

    @Override
    public Step<Grid<Boolean>> play(Grid<Boolean> lit, Cell pressed) {
      if (status(lit).isOver() || !lit.contains(pressed)) {
        return Step.refused("press a lamp while any is lit");
      }
      return Step.to(
          Grid.of(WIDTH, HEIGHT, cell -> lit.get(cell) ^ (cell.distanceTo(pressed) <= 1)));
    }

    @Override
    public Status status(Grid<Boolean> lit) {
      return lit.cells().anyMatch(lit::get) ? Status.playing() : Status.solved();
    }
  }
}
