package io.github.movewright.place.internal;

import io.github.movewright.game.Dice;
import java.util.BitSet;

/**
 * Places items one by one and never takes one back. It asks only about the spots that it tries,
 * where looking ahead asks about every spot for every item, so it settles a roomy problem long
 * before a real search has started. Its failure proves nothing.
 */
final class GreedyPlacer {
  private static final int WALK_STEPS_A_SPOT = 4;
  private static final int FEWEST_WALK_STEPS = 2_000;

  private final Domains domains;
  private final Dice dice;
  private final int[] kinds;
  private final boolean hasPairRules;
  private final BitSet taken;
  private final CardinalityTally[] tallies;
  private final Assignment assignment;

  /** For each item placed, where the items of its kind begin: they are placed together. */
  private final int[] firstOfKind;

  private int placed;
  private int lastPacked;
  private int[] pool = {};
  private BitSet spotsInPool = new BitSet();

  GreedyPlacer(Domains domains, Dice dice) {
    this.domains = domains;
    this.dice = dice;
    kinds = domains.scarcestFirst();
    hasPairRules = !domains.checker.problem().pairs.isEmpty();
    taken = new BitSet(domains.spots);
    tallies = CardinalityTally.allOf(domains);
    assignment = new Assignment(domains.items());
    firstOfKind = new int[domains.items()];
  }

  /** Returns the placement, after an attempt that succeeded. */
  Assignment assignment() {
    return assignment;
  }

  /** Tries every item on random spots. */
  boolean scatter() {
    return attempt(Integer.MAX_VALUE);
  }

  /** Tries the most numerous items side by side, which takes less room, and scatters the rest. */
  boolean pack() {
    int most = 0;
    for (int count : domains.counts) {
      most = Math.max(most, count);
    }
    return attempt(most);
  }

  /** Spreads out a placement that was built from one end, by random moves that keep the rules. */
  Assignment randomWalk(Assignment huddled) {
    int[][] spotsByKind = huddled.spotsByKind(domains.counts);
    clear();
    for (int kind : kinds) {
      for (int spot : spotsByKind[kind]) {
        put(kind, spot);
      }
    }
    for (long left = FEWEST_WALK_STEPS + (long) WALK_STEPS_A_SPOT * domains.spots;
        left > 0;
        left--) {
      int item = dice.below(placed);
      int spot = dice.below(domains.spots);
      if (domains.of(assignment.kinds[item]).get(spot)) {
        moveIfItFits(item, spot);
      } else {
        domains.meter.proceed();
      }
    }
    return assignment;
  }

  private void moveIfItFits(int item, int spot) {
    tally(item, -1);
    if (fits(item, assignment.kinds[item], spot)) {
      taken.clear(assignment.spots[item]);
      taken.set(spot);
      assignment.spots[item] = spot;
    }
    tally(item, 1);
  }

  private boolean attempt(int fewestToPack) {
    clear();
    for (int kind : kinds) {
      int goal = placed + domains.counts[kind];
      if (domains.counts[kind] >= fewestToPack) {
        packUpTo(goal, kind);
      } else {
        scatterUpTo(goal, kind);
      }
      if (placed < goal) {
        return false;
      }
    }
    return true;
  }

  // Each kind carries on where the last one stopped, since what lies behind is mostly full.
  private void packUpTo(int goal, int kind) {
    BitSet spots = domains.of(kind);
    for (int untried = domains.sizeOf(kind); untried > 0 && placed < goal; untried--) {
      int next = spots.nextSetBit(lastPacked + 1);
      lastPacked = next >= 0 ? next : spots.nextSetBit(0);
      offer(kind, lastPacked);
    }
  }

  // Shuffles only as much of the pool as it draws.
  private void scatterUpTo(int goal, int kind) {
    domains.meter.proceed();
    if (!spotsInPool.equals(domains.of(kind))) {
      pool = domains.listOf(kind);
    }
    spotsInPool = domains.of(kind);
    for (int untried = pool.length; untried > 0 && placed < goal; untried--) {
      int drawn = dice.below(untried);
      int spot = pool[drawn];
      pool[drawn] = pool[untried - 1];
      pool[untried - 1] = spot;
      offer(kind, spot);
    }
  }

  private void clear() {
    placed = 0;
    lastPacked = -1;
    taken.clear();
    for (CardinalityTally tally : tallies) {
      tally.clear();
    }
  }

  private void offer(int kind, int spot) {
    if (fits(placed, kind, spot)) {
      domains.meter.step();
      domains.meter.descendTo(placed + 1);
      put(kind, spot);
    }
  }

  private void put(int kind, int spot) {
    boolean startsKind = placed == 0 || assignment.kinds[placed - 1] != kind;
    firstOfKind[placed] = startsKind ? placed : firstOfKind[placed - 1];
    assignment.kinds[placed] = kind;
    assignment.spots[placed] = spot;
    taken.set(spot);
    tally(placed++, 1);
  }

  private void tally(int item, int change) {
    for (CardinalityTally tally : tallies) {
      tally.count(assignment.kinds[item], assignment.spots[item], change);
    }
  }

  // The latest items are asked first: when packing, they are the ones in the way.
  private boolean fits(int item, int kind, int spot) {
    domains.meter.ask(1);
    for (CardinalityTally tally : tallies) {
      if (!tally.admits(kind, spot)) {
        return false;
      }
    }
    return !taken.get(spot)
        && (!hasPairRules || (suits(kind, spot, item + 1, placed) && suits(kind, spot, 0, item)));
  }

  /** Returns whether a spot keeps the pair rules with a run of the items placed. */
  private boolean suits(int kind, int spot, int from, int to) {
    for (int end = to; end > from; end = firstOfKind[end - 1]) {
      int start = Math.max(from, firstOfKind[end - 1]);
      if (domains.checker.clashesWithAny(
          kind, spot, assignment.kinds[start], assignment.spots, start, end)) {
        return false;
      }
    }
    return true;
  }
}
