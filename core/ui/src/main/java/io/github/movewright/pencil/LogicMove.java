package io.github.movewright.pencil;

import java.util.Objects;
import java.util.Optional;

/**
 * Writing a value on a spot, in place of any other, or erasing what is there.
 *
 * @param <S> a spot
 * @param <V> a value
 * @param spot where
 * @param value what is written, or nothing to erase
 */
public record LogicMove<S, V>(S spot, Optional<V> value) {
  /** Refuses null. */
  public LogicMove {
    Objects.requireNonNull(spot, "spot");
    Objects.requireNonNull(value, "value");
  }

  /** Returns the move that writes a value. */
  public static <S, V> LogicMove<S, V> of(S spot, V value) {
    return new LogicMove<>(spot, Optional.of(value));
  }

  /** Returns the move as it is saved, such as {@code 2,0=4}, or {@code 2,0=} to erase. */
  @Override
  public String toString() {
    return spot + "=" + value.map(Object::toString).orElse("");
  }
}
