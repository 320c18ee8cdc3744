package io.github.movewright.river;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A river's move: a crew takes the boat from where it is to another bank.
 *
 * @param <T> a member of the cast
 */
public final class Crossing<T> {
  private final Group<T> crew;
  private final @Nullable Bank destination;

  private Crossing(Group<T> crew, @Nullable Bank destination) {
    this.crew = requireNonNull(crew, "crew");
    this.destination = destination;
  }

  /** Returns a crossing to the only bank that the boat can go to. */
  public static <T> Crossing<T> of(Group<T> crew) {
    return new Crossing<>(crew, null);
  }

  /** Returns this crossing with its destination named, as it must be where there is a choice. */
  public Crossing<T> to(Bank destination) {
    return new Crossing<>(crew, requireNonNull(destination, "destination"));
  }

  /** Returns who is in the boat. */
  public Group<T> crew() {
    return crew;
  }

  /** Returns the destination, if it is named. A river with an island lists its moves with one. */
  public Optional<Bank> destination() {
    return Optional.ofNullable(destination);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Crossing<?> that
        && destination == that.destination
        && crew.equals(that.crew);
  }

  @Override
  public int hashCode() {
    return Objects.hash(crew, destination == null ? -1 : destination.ordinal());
  }

  @Override
  public String toString() {
    return "(" + crew + ")" + (destination == null ? "" : " to the " + destination);
  }
}
