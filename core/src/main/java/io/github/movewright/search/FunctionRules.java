package io.github.movewright.search;

import static java.util.Objects.requireNonNull;

import io.github.movewright.internal.Blame;
import java.util.Iterator;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Rules with no game: a move is simply the state that it leads to. */
record FunctionRules<S>(
    Function<? super S, ? extends Iterable<? extends S>> next, Predicate<? super S> goal)
    implements Rules<S, S> {
  @Override
  public void successors(S state, BooleanSupplier afterRefusal, Successor<S, S> successor) {
    Iterator<? extends S> states;
    try {
      states = next.apply(state).iterator();
    } catch (RuntimeException thrown) {
      throw Blame.on("successors", state, thrown);
    }
    S one = advance(states, state);
    while (one != null && successor.take(one, one)) {
      one = advance(states, state);
    }
  }

  @Override
  public boolean isGoal(S state) {
    try {
      return goal.test(state);
    } catch (RuntimeException thrown) {
      throw Blame.on("goal", state, thrown);
    }
  }

  // A lazy iterator runs the user's code too.
  private @Nullable S advance(Iterator<? extends S> states, S state) {
    try {
      return states.hasNext() ? requireNonNull(states.next(), "a successor is null") : null;
    } catch (RuntimeException thrown) {
      throw Blame.on("successors", state, thrown);
    }
  }
}
