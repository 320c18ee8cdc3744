package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Packing;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolverChoicesTest {
  /** Counts up to 6 by ones and twos, and notes which form of its rules is asked. */
  private static class Count implements PackedGame<Integer, Integer>, Packing<Integer, Integer> {
    private int packedExpansions;

    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer count) {
      return legalAmong(count, List.of(1, 2));
    }

    @Override
    public Step<Integer> play(Integer count, Integer more) {
      return count + more <= 6 ? Step.to(count + more) : Step.refused("too far");
    }

    @Override
    public Status status(Integer count) {
      return isSolved(count) ? Status.solved() : Status.playing();
    }

    @Override
    public Optional<Packing<Integer, Integer>> packing() {
      return Optional.of(this);
    }

    @Override
    public long pack(Integer count) {
      return count;
    }

    @Override
    public Integer unpack(long count) {
      return (int) count;
    }

    @Override
    public void successors(long count, ObjLongConsumer<Integer> next) {
      packedExpansions++;
      moves((int) count).forEach(more -> next.accept(more, count + more));
    }

    @Override
    public boolean isSolved(long count) {
      return count == 6;
    }
  }

  private final Count game = new Count();

  @Test
  void aPackedFormIsUsed() {
    assertThat(Solver.of(game).shortest().orElseThrow().moves()).containsExactly(2, 2, 2);
    assertThat(game.packedExpansions).isPositive();
  }

  @Test
  void aPackingIsNotAskedToUnpackWhileItListsSuccessors() {
    Count withScratch =
        new Count() {
          private long scratch;

          @Override
          public Integer unpack(long count) {
            scratch = count;
            return (int) scratch;
          }

          @Override
          public void successors(long count, ObjLongConsumer<Integer> next) {
            scratch = count;
            moves((int) count).forEach(more -> next.accept(more, scratch + more));
          }
        };
    Solver<Integer, Integer> solver = Solver.of(withScratch);

    assertThat(solver.withEstimate(count -> 0).cheapest()).isEqualTo(solver.shortest());
    assertThat(solver.withPruning(count -> false).countShortest().orElseThrow()).isOne();
  }

  @Test
  void aKeyIsHonouredAlthoughThereIsAPackedForm() {
    Set<Integer> keyed = new HashSet<>();
    Solver<Integer, Integer> solver = Solver.of(game).withKey(count -> noted(count, keyed));

    assertThat(solver.shortest().orElseThrow().moves()).containsExactly(2, 2, 2);
    assertThat(keyed).contains(0, 2, 4);
  }

  @Test
  void theGraphNeedsJustTheDepthOfItsFarthestState() {
    assertThat(Solver.of(game).within(Limits.depth(3)).graph().orElseThrow().states()).hasSize(7);
    assertThat(Solver.of(game).within(Limits.depth(2)).graph().isStopped()).isTrue();
  }

  private static Integer noted(Integer count, Set<Integer> seen) {
    seen.add(count);
    return count;
  }

  @Test
  void aSuccessorThatIsListedTwiceIsOneMove() {
    Solver<Integer, Integer> doubling =
        Solver.of(1, n -> n < 4 ? List.of(n + 1, 2 * n) : List.of(), n -> n == 4);

    assertThat(doubling.countShortest().orElseThrow()).isOne();
    assertThat(doubling.allShortest()).map(Solution::states).containsExactly(List.of(1, 2, 4));
    assertThat(doubling.graph().orElseThrow().toDot()).containsOnlyOnce("0 -> 1 ");
  }

  @Test
  void timeRunsOutWhileCountingPastEndlessRepeats() {
    Solver<Integer, Integer> stuck =
        Solver.of(0, n -> () -> Stream.generate(() -> 1).iterator(), n -> false);

    assertThat(stuck.within(Limits.time(Duration.ofMillis(1))).countShortest().isStopped())
        .isTrue();
  }

  @Test
  void aPackingThatCannotBeMadeIsNamed() {
    Count broken =
        new Count() {
          @Override
          public Optional<Packing<Integer, Integer>> packing() {
            throw new IllegalStateException("no table");
          }
        };

    assertThatThrownBy(Solver.of(broken)::shortest)
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"packing\"", "no table");
  }
}
