package io.github.movewright.view.internal.advice;

import io.github.movewright.game.Game;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import java.time.Duration;

/** Advises in a puzzle for one player, by the solver. */
final class PuzzleAdviser<S, M> implements Adviser<S, M> {
  private static final Limits TO_SOLVE = Limits.time(Duration.ofSeconds(10));

  private final Game<S, M> game;

  PuzzleAdviser(Game<S, M> game) {
    this.game = game;
  }

  @Override
  public Answer<Advice<M>> advise(S state) {
    return Solver.of(game).from(state).within(TO_SOLVE).hint().map(Advice::of);
  }
}
