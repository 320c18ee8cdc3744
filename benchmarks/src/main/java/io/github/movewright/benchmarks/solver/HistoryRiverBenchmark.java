package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.benchmarks.solver.CouplesByHand.NearBank;
import io.github.movewright.puzzles.river.CouplesReferee.Spouse;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.river.Bank;
import io.github.movewright.river.Group;
import io.github.movewright.river.HistoryRule;
import io.github.movewright.river.River;
import io.github.movewright.river.Validators;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Ten couples with four seats, of whom nobody rows twice in a row. Hipster gets the couples in
 * bits, which is quicker than asking the river's bank rule, and the history rule in two forms.
 */
@State(Scope.Benchmark)
public class HistoryRiverBenchmark {
  private static final int COUPLES = 10;
  private static final int SEATS = 4;

  private final HistoryRule<Spouse, Group<Spouse>> turns = Validators.nobodyRowsTwiceInARow();
  private final River<Spouse> river =
      Rivers.couples(COUPLES, SEATS).toBuilder().history("rowed last", turns).build();
  private final CouplesByHand couples = new CouplesByHand(COUPLES, SEATS);
  private final Map<Integer, Group<Spouse>> crews = new HashMap<>();

  @Setup
  public void check(BenchmarkParams run) throws ReflectiveOperationException {
    int crossings = 2 * COUPLES - 3;
    Agreement.require("couples who take turns", crossings + 1, Sides.answer(this, run).size());
  }

  @Benchmark
  @Row(value = "Solving 10 couples, where nobody rows twice in a row", against = "hipster")
  @Row(value = "Solving 10 couples, where nobody rows twice in a row", against = "hipsterInBits")
  public List<?> movewright() {
    return Solver.of(river).shortest().orElseThrow().states();
  }

  /** Calls the very lambda that the river does. */
  @Benchmark
  @Baseline("Hipster")
  public List<?> hipster() {
    return Peers.hipster(
        new Remembering<>(
            couples,
            turns.start(),
            (last, crew, back) ->
                turns
                    .validator()
                    .after(
                        last,
                        crews.computeIfAbsent(crew, HistoryRiverBenchmark::group),
                        back ? Bank.FAR : Bank.NEAR,
                        back ? Bank.NEAR : Bank.FAR)));
  }

  @Benchmark
  @Baseline("Hipster, with the rule in bits")
  public List<?> hipsterInBits() {
    return Peers.hipster(
        new Remembering<>(
            couples,
            0,
            (last, crew, back) -> {
              int rested = crew & ~last;
              return rested == 0
                  ? Optional.empty()
                  : Optional.of(Integer.bitCount(rested) == 1 ? rested : 0);
            }));
  }

  private static Group<Spouse> group(int people) {
    return Group.copyOf(
        IntStream.range(0, 2 * COUPLES)
            .filter(bit -> ((people >> bit) & 1) == 1)
            .mapToObj(bit -> new Spouse(1 + bit % COUPLES, bit >= COUPLES))
            .toList());
  }

  private interface Memory<H> {
    Optional<H> after(H last, int crew, boolean back);
  }

  private record Position<H>(NearBank near, H last) {}

  private record Remembering<H>(CouplesByHand couples, H first, Memory<H> memory)
      implements Model<Position<H>> {
    @Override
    public Position<H> start() {
      return new Position<>(couples.start(), first);
    }

    @Override
    public List<Position<H>> successors(Position<H> now) {
      List<Position<H>> next = new ArrayList<>();
      for (NearBank near : couples.successors(now.near)) {
        memory
            .after(now.last, near.people() ^ now.near.people(), near.boat())
            .ifPresent(last -> next.add(new Position<>(near, last)));
      }
      return next;
    }

    @Override
    public boolean isGoal(Position<H> now) {
      return couples.isGoal(now.near);
    }
  }
}
