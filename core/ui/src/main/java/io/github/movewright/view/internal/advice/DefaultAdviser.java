package io.github.movewright.view.internal.advice;

import io.github.movewright.game.Game;
import io.github.movewright.search.Answer;
import io.github.movewright.search.ForesightException;
import io.github.movewright.search.MonteCarlo;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Advises in any turn-based game, by choosing the engine that suits it. */
public final class DefaultAdviser<S, M> implements Adviser<S, M> {
  private final Game<S, M> game;
  private final Adviser<S, M> bySolver;
  private final Adviser<S, M> byBothOpponents;
  private final Adviser<S, M> byMonteCarlo;

  /** Makes the adviser, which asks the game nothing until it is asked itself. */
  public DefaultAdviser(Game<S, M> game) {
    this(game, new PuzzleAdviser<>(game), seed -> MonteCarlo.of(game, seed));
  }

  private DefaultAdviser(
      Game<S, M> game, Adviser<S, M> bySolver, LongFunction<MonteCarlo<S, M>> monteCarlo) {
    this.game = game;
    this.bySolver = bySolver;
    this.byBothOpponents = new OpponentAdviser<>(game, true, monteCarlo);
    this.byMonteCarlo = new OpponentAdviser<>(game, false, monteCarlo);
  }

  @Override
  public Adviser<S, M> withThreads(int threads) {
    return new DefaultAdviser<>(
        game, bySolver, seed -> MonteCarlo.of(game, seed).withThreads(threads));
  }

  @Override
  public Answer<Advice<M>> advise(S state) {
    return ask(state, adviser -> adviser.advise(state));
  }

  @Override
  public Answer<Advice<M>> advise(S state, long seed) {
    return ask(state, adviser -> adviser.advise(state, seed));
  }

  private Answer<Advice<M>> ask(S state, Function<Adviser<S, M>, Answer<Advice<M>>> question) {
    return switch (GameKind.of(game, state)) {
      case PUZZLE -> inPuzzle(question);
      case MINIMAX -> question.apply(byBothOpponents);
      case OTHER -> question.apply(byMonteCarlo);
    };
  }

  // A game that rolls only now and then looks like a puzzle until the solver meets a roll.
  private Answer<Advice<M>> inPuzzle(Function<Adviser<S, M>, Answer<Advice<M>>> question) {
    try {
      return question.apply(bySolver);
    } catch (ForesightException rolls) {
      return question.apply(byBothOpponents);
    }
  }

  /**
   * Returns the adviser for a level's par and its solution. Those are about this very deal, so in a
   * puzzle that rolls it sees the dice, which a hint never does.
   */
  public Adviser<S, M> forSolutions() {
    Adviser<S, M> byForesight = new PuzzleAdviser<>(game, Solver::withForesight);
    return state -> {
      if (GameKind.of(game, state) != GameKind.PUZZLE) {
        return advise(state);
      }
      try {
        return bySolver.advise(state);
      } catch (ForesightException rolls) {
        return byForesight.advise(state);
      }
    };
  }
}
