package io.github.movewright.view.internal.advice;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Opponent;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;

/** Shows a user's adviser a state in which all that the mover cannot know is drawn anew. */
public final class FairAdviser<S, M> implements Adviser<S, M> {
  private final Game<S, M> game;
  private final Adviser<S, M> adviser;

  private FairAdviser(Game<S, M> game, Adviser<S, M> adviser) {
    this.game = game;
    this.adviser = adviser;
  }

  /** Returns the adviser itself if the game keeps nothing from its players. */
  public static <S, M> Adviser<S, M> of(Game<S, M> game, Adviser<S, M> adviser) {
    return game instanceof ChanceGame || game instanceof HiddenGame
        ? new FairAdviser<>(game, adviser)
        : adviser;
  }

  @Override
  public Adviser<S, M> withThreads(int threads) {
    return new FairAdviser<>(game, adviser.withThreads(threads));
  }

  @Override
  public Answer<Advice<M>> advise(S state) {
    return advise(state, 0);
  }

  @Override
  public Answer<Advice<M>> advise(S state, long seed) {
    return adviser.advise(Opponent.lookalike(game, state, Chance.seeded(seed).dice()), seed);
  }
}
