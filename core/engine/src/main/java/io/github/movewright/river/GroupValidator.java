package io.github.movewright.river;

import static java.util.Objects.requireNonNull;

/**
 * A validator that serves on a bank, in the boat and for a crew alike.
 *
 * @param <T> a member of the cast
 */
@FunctionalInterface
@SuppressWarnings("overloads") // a lambda takes the and or the or below, as the most specific
public interface GroupValidator<T>
    extends BankValidator<T>, BoatValidator<T>, CrossingValidator<T> {
  /** Returns whether the group may be together. */
  @Override
  boolean allows(Group<T> group);

  /** Returns a validator that also allows any group in which this member is. */
  default GroupValidator<T> unless(T guard) {
    requireNonNull(guard, "guard");
    return group -> group.has(guard) || allows(group);
  }

  /** Returns a validator that allows what both allow. */
  @SuppressWarnings("FunctionalInterfaceClash")
  default GroupValidator<T> and(GroupValidator<T> other) {
    requireNonNull(other, "other");
    return group -> allows(group) && other.allows(group);
  }

  /** Returns a validator that allows what either allows. */
  @SuppressWarnings("FunctionalInterfaceClash")
  default GroupValidator<T> or(GroupValidator<T> other) {
    requireNonNull(other, "other");
    return group -> allows(group) || other.allows(group);
  }

  @Override
  default GroupValidator<T> negate() {
    return group -> !allows(group);
  }
}
