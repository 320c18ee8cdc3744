package io.github.movewright.search.internal.solve;

import io.github.movewright.game.RuleException;
import java.util.function.ToLongBiFunction;

/** Cost functions, checked once so that the algorithms can trust them. */
final class MoveCosts {
  private MoveCosts() {}

  /** Returns the cost of 1 for every move. */
  static <S, M> ToLongBiFunction<S, M> uniform() {
    return new Uniform<>();
  }

  static boolean isUniform(ToLongBiFunction<?, ?> cost) {
    return cost instanceof Uniform;
  }

  static <S, M> ToLongBiFunction<S, M> checked(ToLongBiFunction<? super S, ? super M> cost) {
    return (state, move) -> {
      long value =
          RuleException.call(
              "cost", () -> move + " in " + state, () -> cost.applyAsLong(state, move));
      if (value < 0) {
        throw new IllegalArgumentException(
            "a cost cannot be negative, but " + move + " in " + state + " costs " + value);
      }
      return value;
    };
  }

  /** Adds two costs; a sum too large for a {@code long} stays at the largest. */
  static long sum(long one, long other) {
    long sum = one + other;
    return sum < 0 ? Long.MAX_VALUE : sum;
  }

  private static final class Uniform<S, M> implements ToLongBiFunction<S, M> {
    @Override
    public long applyAsLong(S state, M move) {
      return 1;
    }
  }
}
