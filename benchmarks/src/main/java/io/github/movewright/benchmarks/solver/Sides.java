package io.github.movewright.benchmarks.solver;

import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Lets a set-up call the very method that is about to be timed. */
final class Sides {
  private Sides() {}

  static List<?> answer(Object benchmark, BenchmarkParams run) throws ReflectiveOperationException {
    String method = run.getBenchmark().substring(run.getBenchmark().lastIndexOf('.') + 1);
    return (List<?>) benchmark.getClass().getMethod(method).invoke(benchmark);
  }
}
