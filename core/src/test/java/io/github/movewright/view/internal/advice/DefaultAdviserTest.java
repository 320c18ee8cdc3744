package io.github.movewright.view.internal.advice;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.movewright.game.Game;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;

class DefaultAdviserTest {
  private record Faulty(String rule) implements Game<Integer, Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer state) {
      return unless("moves", List.of(1));
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      return unless("play", Step.to(state + move));
    }

    @Override
    public Status status(Integer state) {
      return unless("status", Status.playing());
    }

    private <T> T unless(String called, T answer) {
      if (called.equals(rule)) {
        throw new ArithmeticException("oops");
      }
      return answer;
    }
  }

  @Test
  void aRuleThatThrowsIsReportedAsTheSolverReportsIt() {
    for (String rule : List.of("moves", "play", "status")) {
      Faulty game = new Faulty(rule);
      Throwable bySolver = catchThrowable(() -> Solver.of(game).hint());

      assertThatThrownBy(() -> new DefaultAdviser<>(game).advise(0))
          .isInstanceOf(RuleException.class)
          .hasMessage(bySolver.getMessage())
          .hasMessageContaining(rule);
    }
  }
}
