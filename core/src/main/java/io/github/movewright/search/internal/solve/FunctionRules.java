package io.github.movewright.search.internal.solve;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.RuleException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;

/** Rules with no game: a move is simply the state that it leads to. */
record FunctionRules<S>(
    Function<? super S, ? extends Iterable<? extends S>> next,
    Predicate<? super S> goal,
    boolean dropsRepeats)
    implements PuzzleRules<S, S> {
  @Override
  public void successors(S state, BooleanSupplier afterRefusal, Successor<S, S> successor) {
    Iterator<? extends S> states =
        RuleException.call("successors", () -> state, () -> next.apply(state).iterator());
    Set<S> listed = dropsRepeats ? new HashSet<>() : null;
    // A lazy iterator runs the user's code too.
    while (RuleException.call("successors", () -> state, states::hasNext)) {
      S one =
          RuleException.call(
              "successors",
              () -> state,
              () -> requireNonNull(states.next(), "a successor is null"));
      boolean repeats = listed != null && !listed.add(one);
      if (!(repeats ? afterRefusal.getAsBoolean() : successor.take(one, one))) {
        return;
      }
    }
  }

  @Override
  public PuzzleRules<S, S> withoutRepeats() {
    return new FunctionRules<>(next, goal, true);
  }

  @Override
  public boolean isGoal(S state) {
    return RuleException.call("goal", () -> state, () -> goal.test(state));
  }
}
