package io.github.movewright.search.internal;

import io.github.movewright.game.Status;
import io.github.movewright.search.Candidate;
import java.util.List;
import java.util.Optional;

/** One choice of an opponent, which has a move whenever its search ends. */
public interface AnytimeSearch<M> {
  /** Searches until there is no more to learn, or the budget is spent. */
  void run();

  /** Returns the best move so far, and then the others that it has rated, in any order. */
  List<Candidate<M>> candidates();

  /** Returns how perfect play ends, if that is proved. */
  Optional<Status> outcome();
}
