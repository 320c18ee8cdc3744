package io.github.movewright.river;

import java.util.Objects;

/**
 * May this group be together on a bank? An empty bank is never asked about. The same group must
 * always get the same answer.
 *
 * @param <T> a member of the cast
 */
@FunctionalInterface
public interface BankValidator<T> {
  /** Returns whether the group may be together on a bank. */
  boolean allows(Group<T> group);

  /** Returns a validator that allows what both allow. */
  default BankValidator<T> and(BankValidator<T> other) {
    Objects.requireNonNull(other, "other");
    return group -> allows(group) && other.allows(group);
  }

  /** Returns a validator that allows what either allows. */
  default BankValidator<T> or(BankValidator<T> other) {
    Objects.requireNonNull(other, "other");
    return group -> allows(group) || other.allows(group);
  }

  /** Returns a validator that allows what this one does not. */
  default BankValidator<T> negate() {
    return group -> !allows(group);
  }
}
