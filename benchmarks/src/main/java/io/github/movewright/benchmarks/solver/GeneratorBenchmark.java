package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.design.Generator;
import io.github.movewright.design.Level;
import io.github.movewright.design.Rating;
import io.github.movewright.game.Dice;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** A pack of twenty rivers, on each of which a farmer ferries cargo with feuds among it. */
@State(Scope.Benchmark)
public class GeneratorBenchmark {
  private final Generator<River<Integer>> ferries =
      Generator.of(GeneratorBenchmark::ferry).where("long enough", rating -> rating.moves() >= 5);

  @Setup
  public void check(BenchmarkParams run) {
    if (run.getBenchmark().endsWith("twoThreads")) {
      Agreement.require("the pack", oneThread(), twoThreads());
    }
  }

  @Benchmark
  @Row(value = "Generating a pack of 20 levels on two threads", against = "oneThread")
  public List<?> twoThreads() {
    return pack(ferries.withThreads(2));
  }

  @Benchmark
  @Baseline("one thread")
  public List<?> oneThread() {
    return pack(ferries);
  }

  private static List<Rating> pack(Generator<?> generator) {
    return generator.pack(20, 7).orElseThrow().stream().map(Level::rating).toList();
  }

  private static River<Integer> ferry(Dice dice) {
    int farmer = 4 + dice.below(4);
    List<Integer> cast = IntStream.rangeClosed(0, farmer).boxed().toList();
    var river =
        River.builder(Group.copyOf(cast))
            .seats(2 + dice.below(2))
            .crossing("only the farmer can row", crew -> crew.has(farmer));
    for (int feuds = 1 + dice.below(5); feuds > 0; feuds--) {
      List<Integer> foes = dice.shuffled(cast.subList(0, farmer));
      river.bank(
          "feud " + feuds, bank -> bank.has(farmer) || !bank.hasAll(foes.get(0), foes.get(1)));
    }
    return river.build();
  }
}
