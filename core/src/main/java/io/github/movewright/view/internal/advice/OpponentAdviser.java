package io.github.movewright.view.internal.advice;

import io.github.movewright.game.Game;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Choice;
import io.github.movewright.search.Limits;
import io.github.movewright.search.MonteCarlo;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import java.time.Duration;

/** Advises in a game for two: by alpha-beta where that proves a result, else by Monte Carlo. */
final class OpponentAdviser<S, M> implements Adviser<S, M> {
  private static final Limits TO_CHOOSE =
      Limits.states(200_000).and(Limits.time(Duration.ofMillis(600)));

  private final Game<S, M> game;

  OpponentAdviser(Game<S, M> game) {
    this.game = game;
  }

  @Override
  public Answer<Advice<M>> advise(S state) {
    return choice(state).map(choice -> Advice.of(choice.move()));
  }

  // With no evaluation, alpha-beta is worth hearing only where it sees to the end.
  private Answer<Choice<M>> choice(S state) {
    Answer<Choice<M>> exact = AlphaBeta.of(game).within(TO_CHOOSE).choose(state);
    return exact.found().filter(Choice::isProved).isPresent()
        ? exact
        : MonteCarlo.of(game, 0).within(TO_CHOOSE).choose(state);
  }
}
