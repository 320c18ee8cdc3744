package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.game.Step;
import io.github.movewright.puzzles.river.MissionariesReferee.Member;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One crossing by the plain rules, on rivers of two sizes. */
@State(Scope.Thread)
public class CrossingBenchmark {
  private final River<Member> usual = Rivers.missionaries(3, 3, 2);
  private final River<Member> large = Rivers.missionaries(30, 30, 2);
  private final Crossing<Member> pair = Crossing.of(Group.of(Member.values()));

  @Setup
  public void check() {
    Agreement.require("whether the crossing is accepted", true, of3Pairs().isAccepted());
    Agreement.require("whether the crossing is accepted", true, of30Pairs().isAccepted());
  }

  @Benchmark
  @Row(value = "River: a crossing among 30 pairs", against = "of3Pairs")
  public Step<?> of30Pairs() {
    return large.play(large.start(), pair);
  }

  @Benchmark
  @Baseline("3 pairs")
  public Step<?> of3Pairs() {
    return usual.play(usual.start(), pair);
  }
}
