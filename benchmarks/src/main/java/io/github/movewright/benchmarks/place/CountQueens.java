package io.github.movewright.benchmarks.place;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.place.Placer;
import java.util.List;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * All placements of 12 queens. The placer gets 144 cells and one rule, and is built inside the
 * timing. Choco gets the textbook model, a variable for each row, built outside it.
 */
@State(Scope.Thread)
public class CountQueens {
  private static final int QUEENS = 12;
  private static final long PLACEMENTS = 14_200;

  private final List<Cell> board = Grid.filled(QUEENS, QUEENS, 0).cells().toList();

  @Benchmark
  @Row(value = "Counting the ways to place 12 queens", against = "choco")
  public void placer() {
    Placer<String, Cell> queens =
        Placer.<String, Cell>builder(board)
            .add("queen", QUEENS)
            .pair("no two attack each other", (a, p, b, q) -> !attacks(p, q))
            .build();
    Agreement.require("placements", PLACEMENTS, queens.count().orElseThrow().longValue());
  }

  @Benchmark
  @Baseline("Choco")
  public void choco(Fresh fresh) {
    long placements = 0;
    while (fresh.solver.solve()) {
      placements++;
    }
    Agreement.require("placements", PLACEMENTS, placements);
  }

  private static boolean attacks(Cell p, Cell q) {
    return p.x() == q.x() || p.y() == q.y() || Math.abs(p.x() - q.x()) == Math.abs(p.y() - q.y());
  }

  /** A model that has not yet been solved. */
  @State(Scope.Thread)
  @SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
  public static class Fresh {
    private Solver solver;

    @Setup(Level.Invocation)
    public void build() {
      Model model = new Model();
      IntVar[] columns = model.intVarArray(QUEENS, 0, QUEENS - 1, false);
      for (int slope : new int[] {0, 1, -1}) {
        IntVar[] lines =
            IntStream.range(0, QUEENS)
                .mapToObj(row -> model.offset(columns[row], slope * row))
                .toArray(IntVar[]::new);
        model.allDifferent(lines, "FC").post();
      }
      solver = model.getSolver();
      solver.setSearch(Search.minDomLBSearch(columns));
    }
  }
}
