package io.github.movewright.laws;

import io.github.movewright.game.Game;
import io.github.movewright.laws.Check.Scope;
import io.github.movewright.search.Budget;
import io.github.movewright.search.SearchStoppedException;
import java.util.List;
import java.util.Optional;

/** One run of the laws: it looks for a failure, shrinks it and throws it. For one thread. */
final class Examiner<S, M> {
  private static final int PLAYS_OF_A_SWEEP = 64;

  private final Trials<S, M> trials;
  private final Inspector<S, M> inspector;

  Examiner(Game<S, M> game, List<Check<S, M>> checks, List<M> candidates) {
    this.trials = new Trials<>(game, candidates);
    this.inspector = new Inspector<>(game, checks, trials);
  }

  void check(Iterable<Integer> choices) {
    throwIfPresent(inspector.alongChoices(choices));
  }

  long checkEveryState(Budget budget) {
    Sweep<S, M> sweep = new Sweep<>(inspector, Scope.STATE, Scope.STEP);
    throwIfPresent(
        sweep.run(
            position -> {
              if (sweep.hasSeen(position.state)
                  || (budget.descendTo(position.depth) && budget.spend())) {
                return true;
              }
              throw new SearchStoppedException(budget.stopped());
            }));
    // Replaying the way to every state would take quadratic time. The furthest is among these.
    List<Position<S, M>> all = sweep.reached();
    for (Position<S, M> end : Trials.spread(all, PLAYS_OF_A_SWEEP, all.size() - 1)) {
      throwIfPresent(inspector.at(end, Scope.PLAY));
    }
    trials.scout();
    all.forEach(position -> throwIfPresent(inspector.withStrangers(position)));
    return all.size();
  }

  private void throwIfPresent(Optional<Failure<S, M>> failure) {
    if (failure.isPresent()) {
      if (failure.orElseThrow().breach().law.equals(Law.UNLISTED_MOVES)) {
        // More moves to try may show the fault nearer to the start.
        trials.scout();
      }
      Failure<S, M> shortest = new Shrinker<>(failure.orElseThrow(), inspector).shrink();
      Optional<Failure<S, M>> again = inspector.alongChoices(shortest.choices());
      throw again.filter(shortest::isLike).orElse(shortest).report(again.isPresent());
    }
  }
}
