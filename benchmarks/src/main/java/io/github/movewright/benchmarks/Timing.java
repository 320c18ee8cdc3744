package io.github.movewright.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;

/** One benchmark's mean time, with JMH's 99.9% error as a fraction of it. */
record Timing(String type, String method, List<String> params, double nanos, double error) {
  private static final List<String> UNITS = List.of("ns", "µs", "ms", "s");

  static Timing of(RunResult result) {
    BenchmarkParams run = result.getParams();
    int dot = run.getBenchmark().lastIndexOf('.');
    double nanos = result.getPrimaryResult().getScore();
    return new Timing(
        run.getBenchmark().substring(0, dot),
        run.getBenchmark().substring(dot + 1),
        run.getParamsKeys().stream().map(run::getParam).toList(),
        nanos,
        result.getPrimaryResult().getScoreError() / nanos);
  }

  static String rounded(double value, int digits) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value)
            .round(new MathContext(digits))
            .stripTrailingZeros()
            .toPlainString()
        : "?";
  }

  boolean isPeerOf(Timing ours, List<String> peerMethods) {
    return type.equals(ours.type) && params.equals(ours.params) && peerMethods.contains(method);
  }

  String time() {
    int unit = Math.min(Math.max((int) (Math.log10(nanos) / 3), 0), UNITS.size() - 1);
    return rounded(nanos / Math.pow(1000, unit), 3) + " " + UNITS.get(unit);
  }
}
