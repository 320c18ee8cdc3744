package io.github.movewright.place.internal;

import io.github.movewright.game.Dice;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Unequal items that no rule can tell apart, such as four named players. They are searched as one
 * kind and sorted out afterwards, which spares the search all their permutations.
 */
final class InterchangeableItems {
  /** The same problem with each family of such items as one kind. */
  final Domains merged;

  private final int[] counts;
  private final List<List<Integer>> families;

  private InterchangeableItems(Domains domains, Collection<List<Integer>> families) {
    this.families = List.copyOf(families);
    counts = domains.counts;
    merged = new Domains(domains.checker.problem().merged(this.families), domains.meter);
  }

  /** Finds them, unless a pair rule sees the items and so might tell any two apart. */
  static Optional<InterchangeableItems> among(Domains domains) {
    if (domains.checker.problem().pairs.stream().anyMatch(PlacementProblem.Pair::seesItems)) {
      return Optional.empty();
    }
    // A set that many kinds share is hashed only once.
    IdentityHashMap<BitSet, Integer> numberOfSet = new IdentityHashMap<>();
    Map<BitSet, Integer> numberOfSpots = new HashMap<>();
    Map<List<?>, List<Integer>> families = new LinkedHashMap<>();
    for (int kind = 0; kind < domains.counts.length; kind++) {
      domains.meter.proceed();
      int set =
          numberOfSet.computeIfAbsent(
              domains.of(kind),
              spots -> numberOfSpots.computeIfAbsent(spots, first -> numberOfSet.size()));
      List<Boolean> counted = countedBy(domains, kind);
      List<?> looks = List.of(set, domains.checker.rolesOf(kind), counted);
      families.computeIfAbsent(looks, first -> new ArrayList<>()).add(kind);
    }
    return families.size() < domains.counts.length
        ? Optional.of(new InterchangeableItems(domains, families.values()))
        : Optional.empty();
  }

  private static List<Boolean> countedBy(Domains domains, int kind) {
    return domains.cardinalities.stream().map(constraint -> constraint.kinds.get(kind)).toList();
  }

  /** Deals out the spots of each family among its members, at random. */
  Assignment sortOut(Assignment asFamilies, Dice dice) {
    List<Iterator<Integer>> decks = new ArrayList<>();
    for (List<Integer> family : families) {
      List<Integer> deck = new ArrayList<>();
      family.forEach(kind -> deck.addAll(Collections.nCopies(counts[kind], kind)));
      decks.add(dice.shuffled(deck).iterator());
    }
    Assignment assignment = new Assignment(asFamilies.spots.length);
    for (int item = 0; item < assignment.spots.length; item++) {
      assignment.kinds[item] = decks.get(asFamilies.kinds[item]).next();
      assignment.spots[item] = asFamilies.spots[item];
    }
    return assignment;
  }

  /** Returns in how many ways one placement of the families can be sorted out. */
  BigInteger ways() {
    BigInteger ways = BigInteger.ONE;
    for (List<Integer> family : families) {
      int members = 0;
      for (int kind : family) {
        members += counts[kind];
        merged.meter.ask(ways.bitLength() / Long.SIZE);
        ways = ways.multiply(PlacementCounter.choose(members, counts[kind], merged.meter));
      }
    }
    return ways;
  }
}
