package io.github.movewright.river;

import java.util.Objects;

/**
 * May this group be together in the boat? An empty boat is never asked about. The same group must
 * always get the same answer.
 *
 * @param <T> a member of the cast
 */
@FunctionalInterface
public interface BoatValidator<T> {
  /** Returns whether the group may be together in the boat. */
  boolean allows(Group<T> group);

  /** Returns a validator that allows what both allow. */
  default BoatValidator<T> and(BoatValidator<T> other) {
    Objects.requireNonNull(other, "other");
    return group -> allows(group) && other.allows(group);
  }

  /** Returns a validator that allows what either allows. */
  default BoatValidator<T> or(BoatValidator<T> other) {
    Objects.requireNonNull(other, "other");
    return group -> allows(group) || other.allows(group);
  }

  /** Returns a validator that allows what this one does not. */
  default BoatValidator<T> negate() {
    return group -> !allows(group);
  }
}
