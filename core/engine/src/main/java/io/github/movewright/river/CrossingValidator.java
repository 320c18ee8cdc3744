package io.github.movewright.river;

import java.util.Objects;

/**
 * May this crew take the boat across? The same crew must always get the same answer.
 *
 * @param <T> a member of the cast
 */
@FunctionalInterface
public interface CrossingValidator<T> {
  /** Returns whether the crew may take the boat across. */
  boolean allows(Group<T> crew);

  /** Returns a validator that allows what both allow. */
  default CrossingValidator<T> and(CrossingValidator<T> other) {
    Objects.requireNonNull(other, "other");
    return crew -> allows(crew) && other.allows(crew);
  }

  /** Returns a validator that allows what either allows. */
  default CrossingValidator<T> or(CrossingValidator<T> other) {
    Objects.requireNonNull(other, "other");
    return crew -> allows(crew) || other.allows(crew);
  }

  /** Returns a validator that allows what this one does not. */
  default CrossingValidator<T> negate() {
    return crew -> !allows(crew);
  }
}
