package io.github.movewright.search.internal.solve;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.RuleException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Rules with no game: a move is simply the state that it leads to. */
record FunctionRules<S>(
    Function<? super S, ? extends Iterable<? extends S>> next,
    Predicate<? super S> goal,
    boolean dropsRepeats)
    implements PuzzleRules<S, S> {
  @Override
  public void successors(S state, BooleanSupplier afterRefusal, Successor<S, S> successor) {
    Iterator<? extends S> states;
    try {
      states = next.apply(state).iterator();
    } catch (RuntimeException thrown) {
      throw RuleException.of("successors", state, thrown);
    }
    Set<S> listed = dropsRepeats ? new HashSet<>() : null;
    for (S one = advance(states, state); one != null; one = advance(states, state)) {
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
    try {
      return goal.test(state);
    } catch (RuntimeException thrown) {
      throw RuleException.of("goal", state, thrown);
    }
  }

  // A lazy iterator runs the user's code too.
  private @Nullable S advance(Iterator<? extends S> states, S state) {
    try {
      return states.hasNext() ? requireNonNull(states.next(), "a successor is null") : null;
    } catch (RuntimeException thrown) {
      throw RuleException.of("successors", state, thrown);
    }
  }
}
