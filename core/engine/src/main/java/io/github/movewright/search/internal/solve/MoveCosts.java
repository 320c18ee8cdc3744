package io.github.movewright.search.internal.solve;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.CostedPacking;
import io.github.movewright.game.Packing;
import io.github.movewright.game.internal.RuleFaults;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What the moves of a puzzle cost, checked so that the algorithms can trust it. */
final class MoveCosts<S, M> implements ToLongBiFunction<S, M> {
  private final @Nullable ToLongBiFunction<? super S, ? super M> cost;
  private final Function<Packing<S, M>, Optional<OnPacked<M>>> packed;

  /** The same costs with no state to unpack, and not yet checked. */
  interface OnPacked<M> {
    long cost(long state, M move);
  }

  private MoveCosts(
      @Nullable ToLongBiFunction<? super S, ? super M> cost,
      Function<Packing<S, M>, Optional<OnPacked<M>>> packed) {
    this.cost = cost;
    this.packed = packed;
  }

  /** Returns the cost of 1 for every move. */
  static <S, M> MoveCosts<S, M> uniform() {
    return new MoveCosts<>(null, packing -> Optional.empty());
  }

  static <S, M> MoveCosts<S, M> of(CostedGame<S, M> game) {
    return new MoveCosts<>(
        game::cost,
        packing ->
            packing instanceof CostedPacking<S, M> costed
                ? Optional.of(costed::packedCost)
                : Optional.empty());
  }

  static <S, M> MoveCosts<S, M> byMove(ToLongFunction<? super M> cost) {
    return new MoveCosts<>(
        (state, move) -> cost.applyAsLong(move),
        packing -> Optional.of((state, move) -> cost.applyAsLong(move)));
  }

  static <S, M> MoveCosts<S, M> byStateAndMove(ToLongBiFunction<? super S, ? super M> cost) {
    return new MoveCosts<>(cost, packing -> Optional.empty());
  }

  boolean isUniform() {
    return cost == null;
  }

  Optional<OnPacked<M>> on(Packing<S, M> packing) {
    return packed.apply(packing);
  }

  @Override
  public long applyAsLong(S state, M move) {
    long value;
    try {
      value = cost == null ? 1 : cost.applyAsLong(state, move);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("cost", move + " in " + state, thrown);
    }
    if (value < 0) {
      throw negative(state, move, value);
    }
    return value;
  }

  static IllegalArgumentException negative(Object state, Object move, long cost) {
    return new IllegalArgumentException(
        "a cost cannot be negative, but " + move + " in " + state + " costs " + cost);
  }

  /** Adds two costs; a sum too large for a {@code long} stays at the largest. */
  static long sum(long one, long other) {
    long sum = one + other;
    return sum < 0 ? Long.MAX_VALUE : sum;
  }

  /** Returns a {@link #sum} that is to be reported or compared for equality. */
  static long exact(long sum) {
    if (sum == Long.MAX_VALUE) {
      throw new ArithmeticException("the cost of the solution does not fit a long");
    }
    return sum;
  }
}
