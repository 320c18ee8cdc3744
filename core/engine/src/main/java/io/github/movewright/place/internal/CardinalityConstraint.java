package io.github.movewright.place.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Bounds on how many of some items stand in each of some regions that do not overlap: a global
 * cardinality constraint. Counting rules are gathered into these, since together they tell more.
 * Ten rooms that each need one of ten items leave none for elsewhere, which no rule sees alone.
 */
final class CardinalityConstraint {
  private static final int ELSEWHERE = 0;

  /** The kinds that are counted. */
  final BitSet kinds;

  final int items;
  final int[] regionOf;
  final List<Region> regions = new ArrayList<>(List.of(new Region(0)));

  /** Some spots, with the tightest bounds of the rules that name just these. */
  static final class Region {
    int least;
    int most = Integer.MAX_VALUE;
    private final int size;
    private final List<String> rules = new ArrayList<>();

    private Region(int size) {
      this.size = size;
    }
  }

  private CardinalityConstraint(BitSet kinds, Domains domains) {
    domains.meter.claim((long) Integer.BYTES * domains.spots);
    this.kinds = kinds;
    items = kinds.stream().map(kind -> domains.counts[kind]).sum();
    regionOf = new int[domains.spots];
  }

  /** Asks the counting rules, and puts each into the first constraint that can take it. */
  static List<CardinalityConstraint> gather(Domains domains) {
    List<CardinalityConstraint> gathered = new ArrayList<>();
    ConstraintChecker<?, ?> checker = domains.checker;
    for (int index = 0; index < checker.problem().quotas.size(); index++) {
      PlacementProblem.Quota<?, ?> rule = checker.problem().quotas.get(index);
      BitSet kinds = checker.kindsOfQuota(index);
      int[] spots = checker.spotsOfQuota(index);
      CardinalityConstraint taker = null;
      for (int i = 0; i < gathered.size() && taker == null; i++) {
        domains.meter.proceed();
        taker = gathered.get(i).canTake(kinds, spots) ? gathered.get(i) : null;
      }
      if (taker == null) {
        taker = new CardinalityConstraint(kinds, domains);
        gathered.add(taker);
      }
      taker.take(rule, spots);
    }
    return gathered;
  }

  /** Returns why these bounds cannot be met on the spots that the items may use, if they cannot. */
  Optional<String> obstacle(Domains domains) {
    int[] usable = new int[regions.size()];
    domains.usableBy(kinds).stream().forEach(spot -> usable[regionOf[spot]]++);
    long needed = 0;
    long room = 0;
    for (int index = 0; index < usable.length; index++) {
      Region region = regions.get(index);
      int fitting = Math.min(region.most, usable[index]);
      if (region.least > fitting) {
        return lack("items needed", region.least, "room for them", fitting, Stream.of(region));
      }
      needed += region.least;
      room += fitting;
    }
    if (needed > items) {
      return lack("items needed", needed, "there are", items, regions.stream());
    }
    return items > room
        ? lack("items", items, "room for them", room, regions.stream())
        : Optional.empty();
  }

  private boolean canTake(BitSet otherKinds, int[] spots) {
    int region = regionAt(spots);
    for (int spot : spots) {
      if (regionOf[spot] != region) {
        return false;
      }
    }
    return kinds.equals(otherKinds)
        && (region == ELSEWHERE || regions.get(region).size == spots.length);
  }

  private void take(PlacementProblem.Quota<?, ?> rule, int[] spots) {
    int index = regionAt(spots);
    if (index == ELSEWHERE) {
      index = regions.size();
      regions.add(new Region(spots.length));
      for (int spot : spots) {
        regionOf[spot] = index;
      }
    }
    Region region = regions.get(index);
    region.least = Math.max(region.least, rule.least());
    region.most = Math.min(region.most, rule.most());
    region.rules.add('"' + rule.name() + '"');
  }

  private int regionAt(int[] spots) {
    return spots.length == 0 ? ELSEWHERE : regionOf[spots[0]];
  }

  private static Optional<String> lack(
      String wanted, long many, String had, long few, Stream<Region> blamed) {
    List<String> rules = blamed.flatMap(region -> region.rules.stream()).distinct().toList();
    String lack = "more " + wanted + " (" + many + ") than " + had + " (" + few + ")";
    return Optional.of(lack + " under " + String.join(" and ", rules));
  }
}
