package io.github.movewright.search.internal.solve;

import io.github.movewright.game.Packing;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The user's estimate of the cost to go, on states or on packed states; at most one is set. */
record Heuristic<S>(
    @Nullable ToLongFunction<? super S> onStates, @Nullable LongUnaryOperator onPacked) {
  static <S> Heuristic<S> none() {
    return new Heuristic<>(null, null);
  }

  boolean isNone() {
    return onStates == null && onPacked == null;
  }

  /** Returns the estimate for a search on objects, which packs them if the estimate needs that. */
  ToLongFunction<? super S> forStates(PuzzleRules<S, ?> rules) {
    if (onPacked == null) {
      return onStates == null ? state -> 0 : onStates;
    }
    Packing<S, ?> packing = rules.packing().orElseThrow();
    return state -> onPacked.applyAsLong(packing.pack(state));
  }

  /** Returns the estimate for a packed search, which unpacks if the estimate needs that. */
  LongUnaryOperator forPacked(LongFunction<S> unpack) {
    if (onStates == null) {
      return onPacked == null ? state -> 0 : onPacked;
    }
    return state -> onStates.applyAsLong(unpack.apply(state));
  }
}
