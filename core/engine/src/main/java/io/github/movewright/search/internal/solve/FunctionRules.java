package io.github.movewright.search.internal.solve;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.internal.RuleFaults;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Rules with no game, given as functions. The name is that of {@code moves} in reports. */
record FunctionRules<S, M>(
    String name,
    Function<? super S, ? extends Iterable<? extends M>> moves,
    BiFunction<? super S, ? super M, ? extends S> play,
    Predicate<? super S> goal,
    boolean dropsRepeats)
    implements PuzzleRules<S, M> {
  /** Returns rules with no move and no goal. */
  static <S, M> PuzzleRules<S, M> stuck() {
    return new FunctionRules<S, M>(
        "moves", state -> List.of(), (state, move) -> state, state -> false, false);
  }

  @Override
  public void successors(S state, BooleanSupplier afterRefusal, Successor<S, M> successor) {
    Iterator<? extends M> rest;
    try {
      rest = moves.apply(state).iterator();
    } catch (RuntimeException thrown) {
      throw RuleFaults.of(name, state, thrown);
    }
    Set<M> listed = dropsRepeats ? new HashSet<>() : null;
    for (M move = advance(rest, state); move != null; move = advance(rest, state)) {
      boolean repeats = listed != null && !listed.add(move);
      if (!(repeats ? afterRefusal.getAsBoolean() : successor.take(move, after(state, move)))) {
        return;
      }
    }
  }

  @Override
  public PuzzleRules<S, M> withoutRepeats() {
    return new FunctionRules<>(name, moves, play, goal, true);
  }

  @Override
  public boolean isGoal(S state) {
    try {
      return goal.test(state);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("goal", state, thrown);
    }
  }

  // A lazy iterator runs the user's code too.
  private @Nullable M advance(Iterator<? extends M> rest, S state) {
    try {
      return rest.hasNext() ? requireNonNull(rest.next(), "it listed null") : null;
    } catch (RuntimeException thrown) {
      throw RuleFaults.of(name, state, thrown);
    }
  }

  private S after(S state, M move) {
    try {
      return requireNonNull(play.apply(state, move), "it returned null");
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("play", move + " in " + state, thrown);
    }
  }
}
