package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.CostedPacking;
import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Packing;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the solver holds and makes as it searches. */
class SolverMemoryTest {
  private static final Limits MEGABYTE = Limits.memory(1_000_000);

  /** An endless tree of numbers, in which each has 20 children. It counts its unpackings. */
  private static final class Tree
      implements PackedGame<Long, Integer>,
          CostedGame<Long, Integer>,
          CostedPacking<Long, Integer> {
    private static final List<Integer> MOVES = IntStream.rangeClosed(1, 20).boxed().toList();

    private final long goal;
    private int unpacked;

    Tree(long goal) {
      this.goal = goal;
    }

    @Override
    public Long start() {
      return 0L;
    }

    @Override
    public List<Integer> moves(Long state) {
      return MOVES;
    }

    @Override
    public Step<Long> play(Long state, Integer move) {
      return Step.to(20 * state + move);
    }

    @Override
    public Status status(Long state) {
      return isSolved(state) ? Status.solved() : Status.playing();
    }

    @Override
    public long cost(Long state, Integer move) {
      return 2;
    }

    @Override
    public Optional<Packing<Long, Integer>> packing() {
      return Optional.of(this);
    }

    @Override
    public long pack(Long state) {
      return state;
    }

    @Override
    public Long unpack(long state) {
      unpacked++;
      return state;
    }

    @Override
    public void successors(long state, ObjLongConsumer<Integer> next) {
      MOVES.forEach(move -> next.accept(move, 20 * state + move));
    }

    @Override
    public boolean isSolved(long state) {
      return state == goal;
    }

    @Override
    public long packedCost(long state, Integer move) {
      return 2;
    }
  }

  @Test
  void packedCostsAndEstimatesUnpackOnlyTheSolutionAndASample() {
    Tree tree = new Tree(20 * 20 * 17 + 20 * 18 + 19);
    Solver<Long, Integer> solver = Solver.of(tree).withPackedEstimate(state -> 0);

    assertThat(solver.cheapest().orElseThrow().moves()).containsExactly(17, 18, 19);
    assertThat(solver.cheapest(move -> 3L).orElseThrow().cost()).isEqualTo(9);
    assertThat(tree.unpacked).isLessThanOrEqualTo(2 * (4 + 64));
  }

  @Test
  void aPackedStateTakesTwelveBytesAndItsShareOfTheIndex() {
    assertThat(statesUntilFull(Solver.of(new Tree(-1)).within(MEGABYTE).shortest()))
        .isBetween(1_000_000L / 40, 1_000_000L / 16);
  }

  @Test
  void keysAndTheEdgesOfAGraphAreCounted() {
    Solver<Integer, Integer> endless =
        Solver.of(0, n -> List.of(n + 1), n -> false).within(MEGABYTE);
    List<Integer> many = IntStream.range(0, 300).boxed().toList();

    assertThat(statesUntilFull(endless.withKey("%02000d"::formatted).shortest()))
        .isBetween(400L, 500L);
    assertThat(statesUntilFull(Solver.of(0, n -> many, n -> false).within(MEGABYTE).graph()))
        .isEqualTo(300);
  }

  @Test
  void theQueueOfAStarIsCounted() {
    // No two states are as far from the start, so each needs a place of its own in the queue.
    Solver<Long, Integer> tree =
        Solver.of(new Tree(-1)).withCost((state, move) -> 20 * state + move).within(MEGABYTE);

    assertThat(statesUntilFull(tree.cheapest())).isBetween(4_000L, 1_000_000L / 64);
  }

  private static long statesUntilFull(Answer<?> answer) {
    Answer.Stopped<?> stopped = (Answer.Stopped<?>) answer;
    assertThat(stopped.limit()).isEqualTo(Limit.MEMORY);
    return stopped.progress().states();
  }
}
