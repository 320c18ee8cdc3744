package io.github.movewright.river;

import io.github.movewright.game.RuleException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A validator with its name. Asking through here puts that name on whatever it throws. */
sealed interface Rule<T> {
  String name();

  static String named(String name) {
    if (Objects.requireNonNull(name, "a rule needs a name").isBlank()) {
      throw new IllegalArgumentException("a rule needs a name, which is what a refusal says");
    }
    return name;
  }

  /** Holds on every bank, or on {@code only} one. */
  record OnBank<T>(String name, BankValidator<T> validator, @Nullable Bank only)
      implements Rule<T> {
    boolean holdsOn(Bank bank) {
      return only == null || only == bank;
    }

    boolean allows(Group<T> group) {
      try {
        return validator.allows(group);
      } catch (RuntimeException thrown) {
        throw new RuleException(name, group + " on a bank", thrown);
      }
    }
  }

  record InBoat<T>(String name, BoatValidator<T> validator) implements Rule<T> {
    boolean allows(Group<T> group) {
      try {
        return validator.allows(group);
      } catch (RuntimeException thrown) {
        throw new RuleException(name, group + " in the boat", thrown);
      }
    }
  }

  record OnCrew<T>(String name, CrossingValidator<T> validator) implements Rule<T> {
    boolean allows(Group<T> crew) {
      try {
        return validator.allows(crew);
      } catch (RuntimeException thrown) {
        throw new RuleException(name, crew + " crossing", thrown);
      }
    }
  }

  record OnTrip<T>(String name, TripValidator<T> validator) implements Rule<T> {
    boolean allows(Group<T> crew, Bank from, Bank to) {
      try {
        return validator.allows(crew, from, to);
      } catch (RuntimeException thrown) {
        throw new RuleException(name, crew + " from the " + from + " to the " + to, thrown);
      }
    }
  }
}
