package io.github.movewright.benchmarks.path;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.CellCost;
import io.github.movewright.path.DistanceField;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A unit's eight-way range of 6 on the same ground, as part of a small map and of a large one. */
@State(Scope.Benchmark)
public class RangeBenchmark {
  private static final Cell UNIT = new Cell(50, 50);

  private final Pathfinder small = onSquare(100);
  private final Pathfinder large = onSquare(1000);

  @Setup
  public void check() {
    Agreement.require("the range", range(small).cells(), range(large).cells());
  }

  @Benchmark
  @Row(value = "The cells within 6 steps, on 1000 by 1000", against = "on100By100")
  public Object on1000By1000() {
    return range(large);
  }

  @Benchmark
  @Baseline("100 by 100")
  public Object on100By100() {
    return range(small);
  }

  private static DistanceField range(Pathfinder paths) {
    return paths.reachable(UNIT, 6).orElseThrow();
  }

  private static Pathfinder onSquare(int side) {
    CellCost cost =
        (x, y) -> x % 7 == 3 && y % 3 > 0 ? Double.POSITIVE_INFINITY : 1 + x * y % 5 / 4;
    return MoveRules.EIGHT_WAY.on(Terrain.ofCosts(side, side, cost));
  }
}
