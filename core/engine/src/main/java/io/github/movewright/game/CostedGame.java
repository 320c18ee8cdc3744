package io.github.movewright.game;

/**
 * A puzzle whose best solution is the cheapest rather than the shortest. Hints follow its costs.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface CostedGame<S, M> extends Game<S, M> {
  /** Returns what a legal move costs in this state; never negative. */
  long cost(S state, M move);

  /** Returns the sum of the costs, named "cost". Override it to name a unit, such as minutes. */
  @Override
  default Measure<S, M> measure() {
    return new Measure<>("cost", this::cost);
  }
}
