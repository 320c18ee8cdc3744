package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Lighting 16 lamps one by one, where a state is a record that holds the set of those lit. */
@State(Scope.Benchmark)
public class PoorHashBenchmark {
  private static final int LAMPS = 16;

  private record Pos(int x, int y) {}

  private record Lamps<T>(Set<T> lit) {
    Lamps<T> with(T lamp) {
      Set<T> more = new HashSet<>(lit);
      more.add(lamp);
      return new Lamps<>(more);
    }
  }

  @Benchmark
  @Row(value = "65,536 states that hold a set of numbers", against = "cells")
  public Object numbers() {
    return lightAll(lamp -> lamp);
  }

  @Benchmark
  @Row(value = "65,536 states that hold a set of small records", against = "cells")
  public Object records() {
    return lightAll(lamp -> new Pos(lamp % 4, lamp / 4));
  }

  @Benchmark
  @Baseline("a set of cells")
  public Object cells() {
    return lightAll(lamp -> new Cell(lamp % 4, lamp / 4));
  }

  private static <T> Solution<Lamps<T>, T> lightAll(IntFunction<T> name) {
    List<T> all = IntStream.range(0, LAMPS).mapToObj(name).toList();
    Solution<Lamps<T>, T> solution =
        Solver.of(
                new Lamps<T>(Set.of()),
                lamps -> all.stream().filter(lamp -> !lamps.lit.contains(lamp)).toList(),
                Lamps::with,
                lamps -> lamps.lit.size() == LAMPS)
            .shortest()
            .orElseThrow();
    Agreement.require("states", 1L << LAMPS, solution.progress().states());
    return solution;
  }
}
