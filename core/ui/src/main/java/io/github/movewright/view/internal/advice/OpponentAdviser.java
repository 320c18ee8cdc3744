package io.github.movewright.view.internal.advice;

import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Choice;
import io.github.movewright.search.Limits;
import io.github.movewright.search.MonteCarlo;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import java.time.Duration;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Advises by alpha-beta where that sees to the end, and otherwise by Monte Carlo. */
final class OpponentAdviser<S, M> implements Adviser<S, M> {
  private static final Limits TO_CHOOSE =
      Limits.states(200_000).and(Limits.time(Duration.ofMillis(600)));

  private final Game<S, M> game;
  private final boolean triesAlphaBeta;
  private final LongFunction<MonteCarlo<S, M>> monteCarlo;
  private @Nullable MonteCarlo<S, M> forUnseeded;

  OpponentAdviser(
      Game<S, M> game, boolean triesAlphaBeta, LongFunction<MonteCarlo<S, M>> monteCarlo) {
    this.monteCarlo = monteCarlo;
    this.game = game;
    this.triesAlphaBeta = triesAlphaBeta;
  }

  @Override
  public Answer<Advice<M>> advise(S state) {
    return choice(state, forUnseeded()).map(choice -> Advice.of(choice.move()));
  }

  @Override
  public Answer<Advice<M>> advise(S state, long seed) {
    return choice(state, monteCarlo.apply(seed).within(TO_CHOOSE))
        .map(choice -> Advice.of(choice.move()));
  }

  // With no seed to vary its choices, only an opponent's memory keeps them from circling.
  private synchronized MonteCarlo<S, M> forUnseeded() {
    if (forUnseeded == null) {
      forUnseeded = monteCarlo.apply(0).within(TO_CHOOSE);
    }
    return forUnseeded;
  }

  private Answer<Choice<M>> choice(S state, MonteCarlo<S, M> sampler) {
    if (!triesAlphaBeta) {
      return sampler.choose(state);
    }
    Answer<Choice<M>> exact = AlphaBeta.of(game).within(TO_CHOOSE).choose(state);
    if (exact.found().filter(OpponentAdviser::sawTheEnd).isEmpty()) {
      return sampler.choose(state);
    }
    // Alpha-beta may have skipped an end that is good for both, which Monte Carlo's proof cannot.
    if (game instanceof ScoredGame<S, M> scored
        && !(game instanceof ChanceGame)
        && scored.players() == 2) {
      Answer<Choice<M>> sampled = sampler.choose(state);
      return sampled.orElseThrow().isProved() ? sampled : exact;
    }
    return exact;
  }

  // With no evaluation, alpha-beta is good only if it saw to the end. With dice or scores it proves
  // nothing even then, so a search that no limit stopped counts too.
  private static boolean sawTheEnd(Choice<?> choice) {
    return choice.isProved() || choice.limit().isEmpty();
  }
}
