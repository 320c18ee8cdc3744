package io.github.movewright.laws.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.river.Group;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The check that a validator's answer depends on the group and on nothing else. */
public final class ValidatorChecks {
  private static final int MOST_GROUPS = 4096;
  private static final int MOST_PICKS = 32;
  private static final Law LAW =
      new Law(
          "the same group always gets the same answer",
          "Read only who is in the group: no field that changes, and not the members' order.");

  private ValidatorChecks() {}

  /** Throws an {@link AssertionError} if the answer for some group of the cast varies. */
  public static <T> void check(Group<T> cast, Predicate<Group<T>> validator) {
    List<Group<T>> groups = groupsOf(cast);
    List<Boolean> first = groups.stream().map(group -> ask(validator, group)).toList();
    // Going backwards gives each question another predecessor, which shows up a memory.
    Boolean[] second = new Boolean[groups.size()];
    for (int index = groups.size() - 1; index >= 0; index--) {
      second[index] = ask(validator, groups.get(index));
    }
    for (int index = 0; index < groups.size(); index++) {
      Group<T> group = groups.get(index);
      boolean answer = first.get(index);
      String was = "it answered " + answer + ", but " + !answer;
      if (second[index] != answer || ask(validator, group) != answer) {
        throw report(LAW.broken(was + " when asked again"), group);
      }
      Group<T> reversed = reversed(group);
      if (ask(validator, reversed) != answer) {
        throw report(LAW.broken(was + " for the equal group " + reversed), group);
      }
    }
  }

  /** Returns every group that is not empty, or of a large cast a fixed sample; smallest first. */
  private static <T> List<Group<T>> groupsOf(Group<T> cast) {
    double count = 1;
    for (T member : cast.distinct()) {
      count *= cast.count(member) + 1.0;
    }
    return (count <= MOST_GROUPS ? allOf(cast) : sampleOf(cast))
        .stream()
            .filter(group -> !group.isEmpty())
            .sorted(Comparator.comparingInt(Group::size))
            .toList();
  }

  private static <T> List<Group<T>> allOf(Group<T> cast) {
    List<Group<T>> groups = new ArrayList<>(List.of(Group.empty()));
    for (T member : cast.distinct()) {
      List<Group<T>> without = List.copyOf(groups);
      for (int count = 1; count <= cast.count(member); count++) {
        for (Group<T> group : without) {
          groups.add(group.plus(member, count));
        }
      }
    }
    return groups;
  }

  // Rules are mostly about a few members, so small groups are the likeliest.
  private static <T> List<Group<T>> sampleOf(Group<T> cast) {
    Dice dice = Chance.seeded(0).dice();
    List<T> members = cast.distinct();
    Set<Group<T>> groups = new LinkedHashSet<>(List.of(cast));
    for (int draw = 0; draw < MOST_GROUPS; draw++) {
      Group<T> group = Group.empty();
      for (int picks = skewed(dice, MOST_PICKS); picks > 0; picks--) {
        T member = dice.pick(members);
        if (!group.has(member)) {
          group = group.plus(member, skewed(dice, cast.count(member)));
        }
      }
      groups.add(group);
    }
    return List.copyOf(groups);
  }

  /** Draws from 1 to the most, with each order of magnitude as likely as the others. */
  private static int skewed(Dice dice, int most) {
    return Math.min(most, (int) StrictMath.pow(most + 1.0, dice.fraction()));
  }

  private static <T> Group<T> reversed(Group<T> group) {
    List<T> members = new ArrayList<>(group.distinct());
    Collections.reverse(members);
    // Each member once fixes the order, and then the others like it follow.
    Group<T> oneOfEach = Group.copyOf(members);
    return oneOfEach.plus(group.minus(oneOfEach));
  }

  private static <T> boolean ask(Predicate<Group<T>> validator, Group<T> group) {
    try {
      return validator.test(group);
    } catch (RuntimeException thrown) {
      throw report(Law.NO_EXCEPTIONS.broken("the validator threw " + thrown, thrown), group);
    }
  }

  private static AssertionError report(Violation violation, Group<?> group) {
    return Counterexample.report(
        violation,
        Counterexample.line("group", Counterexample.clipped(group.toString())),
        "the same call, which always asks about the same groups");
  }
}
