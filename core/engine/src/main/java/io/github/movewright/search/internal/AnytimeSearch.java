package io.github.movewright.search.internal;

/** One choice of an opponent, which has a move whenever its search ends. */
public interface AnytimeSearch<M> {
  /** Searches until there is no more to learn, or the budget is spent. */
  void run();

  /** Returns the best move so far. */
  Decision<M> decision();
}
