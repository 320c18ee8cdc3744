package io.github.movewright.river;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.Step;
import io.github.movewright.game.internal.FirstAnswers;
import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.river.RiverRefusal.Cause;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The user's rules, sorted by kind, and the first objection that they have to something. */
final class RiverRules<T> {
  final List<NamedRule.OnBank<T>> bankRules = new ArrayList<>();
  final List<NamedRule.InBoat<T>> boatRules = new ArrayList<>();
  final List<NamedRule.OnCrew<T>> crewRules = new ArrayList<>();
  final List<NamedRule.OnTrip<T>> tripRules = new ArrayList<>();
  final List<NamedRule.OnHistory<T, ?>> historyRules = new ArrayList<>();

  private final Group<T> cast;

  RiverRules(List<NamedRule<T>> rules, Group<T> cast) {
    this.cast = cast;
    for (NamedRule<T> rule : rules) {
      if (rule instanceof NamedRule.OnBank<T> onBank) {
        bankRules.add(onBank);
      } else if (rule instanceof NamedRule.InBoat<T> inBoat) {
        boatRules.add(inBoat);
      } else if (rule instanceof NamedRule.OnCrew<T> onCrew) {
        crewRules.add(onCrew);
      } else if (rule instanceof NamedRule.OnHistory<T, ?> onHistory) {
        historyRules.add(onHistory);
      } else {
        tripRules.add((NamedRule.OnTrip<T>) rule);
      }
    }
  }

  Optional<RiverRefusal> objectionOnBank(Bank bank, Group<T> group) {
    for (NamedRule.OnBank<T> rule : bankRules) {
      if (rule.holdsOn(bank) && !group.isEmpty() && !rule.allows(group)) {
        return Optional.of(
            RiverRefusal.onBank(Cause.BANK_RULE, rule.name(), bank, group)
                .blaming(() -> involved(group, rule::allows)));
      }
    }
    return Optional.empty();
  }

  Optional<RiverRefusal> objectionInBoat(Group<T> group) {
    for (NamedRule.InBoat<T> rule : boatRules) {
      if (!rule.allows(group)) {
        return Optional.of(
            RiverRefusal.inBoat(Cause.BOAT_RULE, rule.name(), group)
                .blaming(() -> involved(group, rule::allows)));
      }
    }
    return Optional.empty();
  }

  Optional<RiverRefusal> objectionToCrew(Group<T> crew) {
    for (NamedRule.OnCrew<T> rule : crewRules) {
      if (!rule.allows(crew)) {
        return Optional.of(RiverRefusal.inBoat(Cause.CROSSING_RULE, rule.name(), crew));
      }
    }
    return Optional.empty();
  }

  Optional<RiverRefusal> objectionToTrip(Group<T> crew, Bank from, Bank to) {
    for (NamedRule.OnTrip<T> rule : tripRules) {
      if (!rule.allows(crew, from, to)) {
        return Optional.of(RiverRefusal.inBoat(Cause.TRIP_RULE, rule.name(), crew));
      }
    }
    return Optional.empty();
  }

  /** Returns what is remembered after a crossing, or the first history rule's refusal. */
  Step<List<Banks.Memory>> remember(List<Banks.Memory> before, Group<T> crew, Bank from, Bank to) {
    Banks.Memory[] after = new Banks.Memory[historyRules.size()];
    for (int i = 0; i < after.length; i++) {
      NamedRule.OnHistory<T, ?> rule = historyRules.get(i);
      Optional<?> value = rule.after(before.get(i).value(), crew, from, to);
      if (value.isEmpty()) {
        return Step.refused(RiverRefusal.inBoat(Cause.HISTORY_RULE, rule.name(), crew));
      }
      after[i] = new Banks.Memory(rule, value.get(), cast);
    }
    return Step.to(List.of(after));
  }

  /**
   * Asks the history rules twice, and throws unless what they remember are immutable values. Each
   * rule's first answer is added to a list.
   */
  void requireValues(
      List<Banks.Memory> before,
      Group<T> crew,
      Bank from,
      Bank to,
      List<FirstAnswers<Group<T>>> first) {
    for (int i = 0; i < historyRules.size(); i++) {
      NamedRule.OnHistory<T, ?> rule = historyRules.get(i);
      Object known = before.get(i).value();
      int fingerprint = DeepValues.fingerprint(known);
      Optional<?> value = rule.after(known, crew, from, to);
      if (DeepValues.fingerprint(known) != fingerprint) {
        throw slip(
            rule,
            crew,
            "it changed its value in place, into "
                + DeepValues.text(known)
                + ", where it has to return a copy");
      }
      if (first.size() == i) {
        first.add(
            FirstAnswers.sparse(
                rule.name(), same -> rule.after(known, same, from, to).isPresent()));
        first.get(i).note(crew, value.isPresent());
      }
      if (value.isEmpty()) {
        return;
      }
      if (!value.equals(rule.after(known, crew, from, to))) {
        throw slip(
            rule,
            crew,
            "asked twice, it gave "
                + DeepValues.text(value.get())
                + " and a value that equals tells apart, as it does two arrays");
      }
    }
  }

  private static RuleException slip(NamedRule.OnHistory<?, ?> rule, Group<?> crew, String words) {
    return new RuleException(rule.name(), crew, new IllegalStateException(words));
  }

  /**
   * Returns one memory for each history rule. A state may come from a variant or from the user, so
   * its memories are matched by name, and a rule that has none starts afresh.
   */
  List<Banks.Memory> recall(List<Banks.Memory> given) {
    List<Banks.Memory> unused = new ArrayList<>(given);
    List<Banks.Memory> recalled = new ArrayList<>();
    for (NamedRule.OnHistory<T, ?> rule : historyRules) {
      int at = 0;
      while (at < unused.size() && !unused.get(at).rule().equals(rule.name())) {
        at++;
      }
      Object value = at < unused.size() ? unused.remove(at).value() : rule.rule().start();
      recalled.add(new Banks.Memory(rule, value, cast));
    }
    return List.copyOf(recalled);
  }

  /**
   * Returns the kinds whose leaving would mend a rule, or the whole group if no one kind's would.
   */
  private static <T> Group<T> involved(Group<T> group, Predicate<Group<T>> rule) {
    Group<T> bystanders = group;
    for (T member : group.distinct()) {
      Group<T> kind = Group.<T>empty().plus(member, group.count(member));
      Group<T> rest = group.minus(kind);
      if (rest.isEmpty() || rule.test(rest)) {
        bystanders = bystanders.minus(kind);
      }
    }
    return bystanders.equals(group) ? group : group.minus(bystanders);
  }
}
