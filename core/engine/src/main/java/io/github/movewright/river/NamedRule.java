package io.github.movewright.river;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.internal.RuleFaults;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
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
      try {
        return validator.allows(group);
      } catch (RuntimeException thrown) {
        throw RuleFaults.of(name, group + " on a bank", thrown);
      }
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

  /** A state holds the values of all history rules in one list, and so not their types. */
  @SuppressWarnings("unchecked")
  record OnHistory<T, H>(String name, HistoryRule<T, H> rule) implements NamedRule<T> {
    Optional<H> after(Object remembered, Group<T> crew, Bank from, Bank to) {
      return RuleException.call(
          name,
          () -> crew + " from the " + from + " to the " + to + ", remembering " + remembered,
          () -> rule.validator().after((H) remembered, crew, from, to));
    }

    String describe(Object remembered, Group<?> cast) {
      BiFunction<H, Function<T, String>, String> words = rule.words;
      if (words == null) {
        return name + ": " + (remembered instanceof Group<?> group ? group.inWords() : remembered);
      }
      Function<T, String> names = member -> Group.of(member).orderedAs((Group<T>) cast).inWords();
      return RuleException.call(
          name, () -> "the words for " + remembered, () -> words.apply((H) remembered, names));
    }
  }
}
