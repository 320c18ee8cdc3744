package io.github.movewright.benchmarks.opponents;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.laws.Laws;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Limits;
import io.github.movewright.search.MonteCarlo;
import java.time.Duration;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The engines on a game that is written the plainest way, with {@code legalAmong}. */
@State(Scope.Thread)
public class ConnectFourBenchmark {
  /** About 50,000 playouts from the empty board. */
  private static final long MOVES = 1_100_000;

  private static final int MIDDLE = 3;

  private final ConnectFour derived = new ConnectFour();
  private final ConnectFour listed = new ConnectFour.Listed();

  // The set-up leaves out the game with listed moves, whose class would slow the other's calls.
  @Setup
  public void check(BenchmarkParams run) {
    if (run.getBenchmark().endsWith("lookAheadOnTwoThreads")) {
      Agreement.require("the value", lookAhead(), lookAheadOnTwoThreads());
    }
    for (int column : List.of(monteCarlo(), monteCarloOnTwoThreads(), plainUct())) {
      Agreement.require("the first move", MIDDLE, column);
    }
  }

  @Benchmark
  @Row(value = "Monte Carlo plays 50,000 games of Connect Four", against = "plainUct")
  @Row(value = "Monte Carlo plays 50,000 games of Connect Four", against = "monteCarloListed")
  @Baseline("one thread")
  public int monteCarlo() {
    return sample(derived, 1);
  }

  @Benchmark
  @Row(value = "The same on two threads", against = "monteCarlo")
  public int monteCarloOnTwoThreads() {
    return sample(derived, 2);
  }

  @Benchmark
  @Baseline("moves listed by hand")
  public int monteCarloListed() {
    return sample(listed, 1);
  }

  @Benchmark
  @Baseline("a search by hand, on one array")
  public int plainUct() {
    return new PlainUct().choose(MOVES);
  }

  @Benchmark
  @Row(value = "Alpha-beta follows 500,000 moves of Connect Four", against = "alphaBetaListed")
  public int alphaBeta() {
    return search(derived);
  }

  @Benchmark
  @Baseline("moves listed by hand")
  public int alphaBetaListed() {
    return search(listed);
  }

  @Benchmark
  @Row(value = "Alpha-beta looks 12 moves ahead on two threads", against = "lookAhead")
  public double lookAheadOnTwoThreads() {
    return valueAhead(2);
  }

  @Benchmark
  @Baseline("one thread")
  public double lookAhead() {
    return valueAhead(1);
  }

  @Benchmark
  @Row(value = "The laws check 100 random games of Connect Four", against = "lawsListed")
  public void laws() {
    Laws.of(derived).checkRandomPlay(1, 100, 42);
  }

  @Benchmark
  @Baseline("moves listed by hand")
  public void lawsListed() {
    Laws.of(listed).checkRandomPlay(1, 100, 42);
  }

  private double valueAhead(int threads) {
    return AlphaBeta.of(derived)
        .withEvaluation(ConnectFour::rating)
        .withThreads(threads)
        .within(Limits.depth(12).and(Limits.time(Duration.ofMinutes(1))))
        .choose(derived.start())
        .orElseThrow()
        .value();
  }

  private static int sample(ConnectFour game, int threads) {
    return MonteCarlo.of(game, 1)
        .withThreads(threads)
        .within(Limits.states(MOVES))
        .choose(game.start())
        .orElseThrow()
        .move();
  }

  private static int search(ConnectFour game) {
    return AlphaBeta.of(game)
        .within(Limits.states(500_000))
        .choose(game.start())
        .orElseThrow()
        .move();
  }
}
