package io.github.movewright.river;

import io.github.movewright.game.RuleException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A validator with its name. Asking through here puts that name on whatever it throws. */
sealed interface NamedRule<T> {
  String name();

  static String named(String name) {
    if (Objects.requireNonNull(name, "a rule needs a name").isBlank()) {
      throw new IllegalArgumentException("a rule needs a name, which is what a refusal says");
    }
    return name;
  }

  /** Holds on every bank, or on {@code only} one. */
  record OnBank<T>(String name, BankValidator<T> validator, @Nullable Bank only)
      implements NamedRule<T> {
    boolean holdsOn(Bank bank) {
      return only == null || only == bank;
    }

    boolean allows(Group<T> group) {
      return RuleException.call(name, () -> group + " on a bank", () -> validator.allows(group));
    }
  }

  record InBoat<T>(String name, BoatValidator<T> validator) implements NamedRule<T> {
    boolean allows(Group<T> group) {
      return RuleException.call(name, () -> group + " in the boat", () -> validator.allows(group));
    }
  }

  record OnCrew<T>(String name, CrossingValidator<T> validator) implements NamedRule<T> {
    boolean allows(Group<T> crew) {
      return RuleException.call(name, () -> crew + " crossing", () -> validator.allows(crew));
    }
  }

  record OnTrip<T>(String name, TripValidator<T> validator) implements NamedRule<T> {
    boolean allows(Group<T> crew, Bank from, Bank to) {
      return RuleException.call(
          name,
          () -> crew + " from the " + from + " to the " + to,
          () -> validator.allows(crew, from, to));
    }
  }
}
