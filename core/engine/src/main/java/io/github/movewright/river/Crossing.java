package io.github.movewright.river;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A river's move: a crew takes the boat from where it is to another bank.
 *
 * @param crew who is in the boat
 * @param destination where to, if it is named; a river with an island lists its moves with one
 * @param <T> a member of the cast
 */
public record Crossing<T>(Group<T> crew, Optional<Bank> destination) {
  /** Checks that no part is null. */
  public Crossing {
    requireNonNull(crew, "crew");
    requireNonNull(destination, "destination");
  }

  /** Returns a crossing to the only bank that the boat can go to. */
  public static <T> Crossing<T> of(Group<T> crew) {
    return new Crossing<>(crew, Optional.empty());
  }

  /** Returns this crossing with its destination named, as it must be where there is a choice. */
  public Crossing<T> to(Bank destination) {
    return new Crossing<>(crew, Optional.of(requireNonNull(destination, "destination")));
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Crossing<?> that
        && destination.equals(that.destination)
        && crew.equals(that.crew);
  }

  // An enum's own hash differs from run to run.
  @Override
  public int hashCode() {
    return Objects.hash(crew, destination.map(Bank::ordinal).orElse(-1));
  }

  @Override
  public String toString() {
    return "(" + crew + ")" + destination.map(bank -> " to the " + bank).orElse("");
  }
}
