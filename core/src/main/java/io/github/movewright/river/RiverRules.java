package io.github.movewright.river;

import io.github.movewright.river.RiverRefusal.Cause;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The user's rules, sorted by kind, and the first objection that they have to something. */
final class RiverRules<T> {
  final List<NamedRule.OnBank<T>> bankRules = new ArrayList<>();
  final List<NamedRule.InBoat<T>> boatRules = new ArrayList<>();
  final List<NamedRule.OnCrew<T>> crewRules = new ArrayList<>();
  final List<NamedRule.OnTrip<T>> tripRules = new ArrayList<>();

  RiverRules(List<NamedRule<T>> rules) {
    for (NamedRule<T> rule : rules) {
      if (rule instanceof NamedRule.OnBank<T> onBank) {
        bankRules.add(onBank);
      } else if (rule instanceof NamedRule.InBoat<T> inBoat) {
        boatRules.add(inBoat);
      } else if (rule instanceof NamedRule.OnCrew<T> onCrew) {
        crewRules.add(onCrew);
      } else {
        tripRules.add((NamedRule.OnTrip<T>) rule);
      }
    }
  }

  Optional<RiverRefusal> objectionOnBank(Bank bank, Group<T> group) {
    for (NamedRule.OnBank<T> rule : bankRules) {
      if (rule.holdsOn(bank) && !group.isEmpty() && !rule.allows(group)) {
        return Optional.of(RiverRefusal.onBank(Cause.BANK_RULE, rule.name(), bank, group));
      }
    }
    return Optional.empty();
  }

  Optional<RiverRefusal> objectionInBoat(Group<T> group) {
    for (NamedRule.InBoat<T> rule : boatRules) {
      if (!rule.allows(group)) {
        return Optional.of(RiverRefusal.inBoat(Cause.BOAT_RULE, rule.name(), group));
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
}
