package io.github.movewright.view.internal.advice;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Advice;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class PuzzleAdviserTest {
  /** Counts up by 2 or 5 to 19, and is lost once it has gone past its end. */
  private static class Count implements Game<Integer, Integer> {
    final int end;
    int plays;

    Count(int end) {
      this.end = end;
    }

    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer count) {
      return status(count).isOver() ? List.of() : List.of(2, 5);
    }

    @Override
    public Step<Integer> play(Integer count, Integer more) {
      plays++;
      return Step.to(count + more);
    }

    @Override
    public Status status(Integer count) {
      if (count == 19) {
        return Status.solved();
      }
      return count > end ? Status.lost() : Status.playing();
    }
  }

  private static final class Costed extends Count implements CostedGame<Integer, Integer> {
    Costed() {
      super(19);
    }

    @Override
    public long cost(Integer count, Integer more) {
      return more;
    }
  }

  @Test
  void aSmallPuzzleIsSolvedOnceAndKnowsWhatIsLeft() {
    Count game = new Count(19);
    PuzzleAdviser<Integer, Integer> adviser = new PuzzleAdviser<>(game);
    assertThat(adviser.advise(0).orElseThrow().movesToGo()).hasValue(5);
    game.plays = 0;

    assertThat(adviser.advise(4).orElseThrow().movesToGo()).hasValue(3);
    assertThat(adviser.advise(16)).hasToString("impossible: this can no longer be won");
    assertThat(game.plays).isEqualTo(2);
    assertThat(adviser.advise(19)).hasToString("impossible: already solved");
  }

  @Test
  void theMoveIsTheSolversHintInAndOutOfTheTable() {
    for (Count game : List.of(new Count(19), new Costed())) {
      PuzzleAdviser<Integer, Integer> adviser = new PuzzleAdviser<>(game);
      for (int count = -6; count < 22; count++) {
        assertThat(adviser.advise(count).map(Advice::move).found())
            .isEqualTo(Solver.of(game).from(count).hint().found());
      }
    }
  }

  @Test
  void aPuzzleTooLargeOrFaultyForATableIsSearched() {
    Count faulty =
        new Count(Integer.MAX_VALUE) {
          @Override
          public Step<Integer> play(Integer count, Integer more) {
            return Step.to(Objects.checkIndex(count + more, 100));
          }
        };
    for (Count game : List.of(new Count(Integer.MAX_VALUE), faulty)) {
      PuzzleAdviser<Integer, Integer> adviser = new PuzzleAdviser<>(game);
      adviser.advise(0);
      game.plays = 0;

      assertThat(adviser.advise(4).orElseThrow().movesToGo()).hasValue(3);
      assertThat(game.plays).isLessThan(50);
    }
  }
}
