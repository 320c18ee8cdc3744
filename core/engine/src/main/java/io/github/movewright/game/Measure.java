package io.github.movewright.game;

import java.util.Objects;
import java.util.function.ToLongBiFunction;

/**
 * What play is counted in, for a level's par and a player's best: {@code new Measure<>("minutes",
 * this::cost)}.
 *
 * @param unit its name beside a figure, as in "Your crossings: 7"
 * @param amount what a legal move from a state adds. It is 0 for a move that only prepares another,
 *     such as boarding a boat
 * @param <S> a state
 * @param <M> a move
 */
public record Measure<S, M>(String unit, ToLongBiFunction<? super S, ? super M> amount) {
  @SuppressWarnings("UnnecessaryLambda") // only one shared function makes the measures equal
  private static final ToLongBiFunction<Object, Object> ONE = (state, move) -> 1;

  /** Refuses a null unit or amount. */
  public Measure {
    Objects.requireNonNull(unit, "unit");
    Objects.requireNonNull(amount, "amount");
  }

  /** Returns the measure that counts every move as one. All of these are equal. */
  public static <S, M> Measure<S, M> moves() {
    return new Measure<>("moves", ONE);
  }
}
