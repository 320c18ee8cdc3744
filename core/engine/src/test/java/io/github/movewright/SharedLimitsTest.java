package io.github.movewright;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Plane;
import io.github.movewright.path.Terrain;
import io.github.movewright.place.Placer;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.MonteCarlo;
import io.github.movewright.search.Progress;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every engine promises about limits, beyond the solver's own tests. */
class SharedLimitsTest {
  private static final Cell CORNER = new Cell(0, 0);

  /** Two players take turns for ever, and no state comes twice. */
  private record Endless() implements Game<Long, Integer> {
    @Override
    public Long start() {
      return 1L;
    }

    @Override
    public List<Integer> moves(Long state) {
      return List.of(1, 3, 5);
    }

    @Override
    public Step<Long> play(Long state, Integer move) {
      return Step.to(7 * state + move);
    }

    @Override
    public Status status(Long state) {
      return Status.turnOf(state % 2 == 0 ? 2 : 1);
    }
  }

  /** Runs in a JVM of its own, whose heap is too small for any of these. */
  static final class SmallHeap {
    public static void main(String[] args) {
      Terrain vast = Terrain.of(3500, 3500, (x, y) -> true);
      System.out.println(Pathfinder.of(vast, Movement.FOUR_WAY).distances(List.of(CORNER)));
      System.out.println(
          Plane.of((x, y) -> true).within(Limits.none()).nearest(CORNER, (x, y) -> false));
    }
  }

  static Stream<Named<Function<Limits, Answer<?>>>> longSearches() {
    Placer<String, Integer> queens =
        Placer.<String, Integer>builder(IntStream.range(0, 400).boxed().toList())
            .add("queen", 20)
            .pair("attack", (one, a, other, b) -> !attack(a % 20 - b % 20, a / 20 - b / 20))
            .build();
    LogicPuzzle<Integer, Boolean> bits =
        LogicPuzzle.builder(IntStream.range(0, 60).boxed().toList(), List.of(false, true)).build();
    Plane maze = Plane.of((x, y) -> y == 0 && IntStream.range(0, 2_000).sum() > 0);
    return Stream.of(
        Named.of("plane", limits -> maze.within(limits).nearest(CORNER, (x, y) -> false)),
        Named.of("placer", limits -> queens.within(limits).count()),
        Named.of("logic", limits -> bits.within(limits).count()),
        Named.of("alpha-beta", limits -> AlphaBeta.of(new Endless()).within(limits).choose(1L)),
        Named.of(
            "Monte Carlo", limits -> MonteCarlo.of(new Endless(), 1).within(limits).choose(1L)));
  }

  @ParameterizedTest
  @MethodSource("longSearches")
  void aLongSearchReportsItsProgressAndCanBeInterrupted(Function<Limits, Answer<?>> search) {
    List<Progress> heard = new ArrayList<>();

    search.apply(
        Limits.time(Duration.ofMinutes(1))
            .onProgress(heard::add)
            .onProgress(progress -> Thread.currentThread().interrupt()));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(heard).singleElement().matches(progress -> progress.states() > 0);
  }

  @Test
  @Tag("slow")
  void thePathfinderStopsBeforeTheHeapDoes() throws IOException, InterruptedException {
    assertThat(SmallJvm.run(SmallHeap.class))
        .hasSize(2)
        .allMatch(line -> line.startsWith("stopped") && line.contains("memory"));
  }

  @Test
  void aStoppedPathfinderCountsOnlyTheCellsThatItLookedAt() {
    Pathfinder corridor = Pathfinder.of(Terrain.parse("....."), Movement.FOUR_WAY);

    Answer<?> answer =
        corridor.within(Limits.depth(2)).nearest(CORNER, List.of(new Cell(4, 0), new Cell(3, 0)));

    assertThat(answer)
        .isInstanceOfSatisfying(
            Answer.Stopped.class,
            stopped -> {
              assertThat(stopped.limit()).isEqualTo(Limit.DEPTH);
              assertThat(stopped.progress().states()).isBetween(1L, 5L);
            });
  }

  private static boolean attack(int across, int down) {
    return across == 0 || down == 0 || Math.abs(across) == Math.abs(down);
  }
}
