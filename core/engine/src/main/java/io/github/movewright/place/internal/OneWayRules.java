package io.github.movewright.place.internal;

import io.github.movewright.place.internal.PlacementProblem.Pair;
import java.util.List;
import java.util.Optional;

/**
 * Explains a problem that is impossible because a rule for every two items, such as {@code p < q},
 * was meant to put them in order. Such a rule has to hold both ways round, and so never does.
 */
final class OneWayRules {
  private static final int MOST_SPOTS = 256;

  private OneWayRules() {}

  /** Returns words about a rule that allows the first two items their spots only one way round. */
  static <I, S> Optional<String> blame(PlacementProblem<I, S> problem) {
    if (problem.spots.size() > MOST_SPOTS
        || problem.counts.length == 0
        || (problem.counts.length == 1 && problem.counts[0] == 1)) {
      return Optional.empty();
    }
    I item = problem.kinds.get(0);
    I other = problem.kinds.get(problem.counts.length == 1 ? 0 : 1);
    return problem.pairs.stream()
        .filter(pair -> pair.seesItems() && holdsOnlyOneWay(problem, pair, item, other))
        .findFirst()
        .map(
            pair ->
                "\""
                    + pair.name()
                    + "\" never holds for "
                    + item
                    + " and "
                    + other
                    + " in both orders; to order items, use pair(name, items, others, rule)");
  }

  private static <I, S> boolean holdsOnlyOneWay(
      PlacementProblem<I, S> problem, Pair<I, S> pair, I item, I other) {
    boolean holdsOneWay = false;
    List<S> otherSpots = spotsOf(problem, other);
    for (S spot : spotsOf(problem, item)) {
      for (S otherSpot : otherSpots) {
        if (!spot.equals(otherSpot)) {
          boolean forwards = pair.allows(item, spot, other, otherSpot);
          boolean backwards = pair.allows(other, otherSpot, item, spot);
          if (forwards && backwards) {
            return false;
          }
          holdsOneWay |= forwards || backwards;
        }
      }
    }
    return holdsOneWay;
  }

  private static <I, S> List<S> spotsOf(PlacementProblem<I, S> problem, I item) {
    var rules = problem.wheres.stream().filter(where -> where.items().test(item)).toList();
    return problem.spots.stream()
        .filter(spot -> rules.stream().allMatch(where -> where.allows(item, spot)))
        .toList();
  }
}
