package io.github.movewright.place.internal;

import java.math.BigInteger;
import java.util.Optional;

/** Counts placements: by a formula where there is one, and otherwise by a {@link Backtracker}. */
final class PlacementCounter {
  private PlacementCounter() {}

  static BigInteger count(Domains domains) {
    if (domains.obstacle().isPresent()) {
      return BigInteger.ZERO;
    }
    Optional<InterchangeableItems> alike = InterchangeableItems.among(domains);
    return alike.isPresent()
        ? count(alike.get().merged).multiply(alike.get().ways())
        : Backtracker.count(new OptionIndex(domains));
  }

  /** Returns in how many ways some can be chosen from among so many. */
  static BigInteger choose(int among, int some, PlacementMeter meter) {
    BigInteger ways = BigInteger.ONE;
    for (int i = 0; i < Math.min(some, among - some); i++) {
      meter.ask(1 + ways.bitLength() / Long.SIZE);
      ways = ways.multiply(BigInteger.valueOf(among - i)).divide(BigInteger.valueOf(i + 1));
    }
    return ways;
  }
}
