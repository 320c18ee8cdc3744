package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpponentSlipsTest {
  @Test
  void aStateThatIsChangedInPlaceIsNamed() {
    Scribble game = new Scribble();
    for (Opponent<List<Integer>, Integer> opponent :
        List.of(AlphaBeta.of(game), MonteCarlo.of(game, 1).within(Limits.states(500)))) {
      assertThatThrownBy(() -> opponent.choose(game.start()))
          .hasMessageStartingWith("a state was changed in place");
    }
  }

  /** Writes each move into the state that it was given. */
  private static final class Scribble implements Game<List<Integer>, Integer> {
    @Override
    public List<Integer> start() {
      return new ArrayList<>();
    }

    @Override
    public List<Integer> moves(List<Integer> made) {
      return status(made).isOver() ? List.of() : List.of(1, 2);
    }

    @Override
    public Step<List<Integer>> play(List<Integer> made, Integer move) {
      if (status(made).isOver()) {
        return Step.refused("it is over");
      }
      made.add(move);
      return Step.to(made);
    }

    @Override
    public Status status(List<Integer> made) {
      return made.size() == 5 ? Status.wonBy(made.get(4)) : Status.turnOf(made.size() % 2 + 1);
    }
  }
}
