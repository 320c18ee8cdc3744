package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Packing;
import io.github.movewright.game.Status;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.ObjLongConsumer;
import org.junit.jupiter.api.Test;

/** A packing that differs from the plain rules ends in an error that says where and how. */
class PackingSlipsTest {
  private static final int LAST = 10;

  /** The plain rules count from 0 to 10, and the packing does as it is told. */
  private static final class Counting extends GraphGame
      implements PackedGame<Integer, Integer>, Packing<Integer, Integer> {
    private final LongFunction<List<Long>> exits;
    private final LongPredicate solved;

    Counting(int goal, LongFunction<List<Long>> exits, LongPredicate solved) {
      super(
          n -> n < LAST ? List.of(n + 1) : List.of(),
          n -> n == goal ? Status.solved() : Status.playing());
      this.exits = exits;
      this.solved = solved;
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
    public boolean isSolved(long count) {
      return solved.test(count);
    }

    @Override
    public void successors(long count, ObjLongConsumer<Integer> next) {
      exits.apply(count).forEach(to -> next.accept(to.intValue(), to));
    }
  }

  private static List<Long> upTo(long last, long from) {
    return from < last ? List.of(from + 1) : List.of();
  }

  private static void assertBlamed(Counting game, String words) {
    assertThatIllegalStateException()
        .isThrownBy(Solver.of(game)::shortest)
        .withMessageStartingWith("the packing disagrees with the plain rules about " + words);
  }

  @Test
  void aTruePackingIsNotBlamed() {
    var game = new Counting(10, n -> upTo(10, n), n -> n == 10);

    assertThat(Solver.of(game).shortest().orElseThrow().moves()).hasSize(10);
  }

  @Test
  void aMoveIsLeftOut() {
    assertBlamed(
        new Counting(10, n -> upTo(9, n), n -> n == 10), "9: successors leaves out a move");
  }

  @Test
  void aGoalIsMissedOrMadeUp() {
    assertBlamed(new Counting(10, n -> upTo(10, n), n -> false), "10: isSolved misses a goal");
    assertBlamed(
        new Counting(10, n -> upTo(10, n), n -> n == 7), "7: isSolved takes it for a goal");
  }

  @Test
  void everyStateOfASmallProofIsTested() {
    for (long slip = 0; slip < 10; slip++) {
      long at = slip;
      assertBlamed(
          new Counting(-1, n -> n == at ? List.of(n + 1, 0L) : upTo(10, n), n -> false),
          at + ": successors has a move too many");
    }
  }
}
