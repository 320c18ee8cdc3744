package io.github.movewright.place;

import java.math.BigInteger;
import java.util.Optional;

/** Counts placements: by a formula where there is one, and otherwise by a {@link Walk}. */
final class Counter {
  private Counter() {}

  static BigInteger count(Domains domains) {
    if (domains.obstacle().isPresent()) {
      return BigInteger.ZERO;
    }
    Optional<Twins> twins = Twins.among(domains);
    return twins.isPresent()
        ? count(twins.get().merged).multiply(twins.get().ways())
        : Walk.count(new Options(domains));
  }

  /** Returns in how many ways some can be chosen from among so many. */
  static BigInteger choose(int among, int some, Meter meter) {
    BigInteger ways = BigInteger.ONE;
    for (int i = 0; i < Math.min(some, among - some); i++) {
      meter.ask(1 + ways.bitLength() / Long.SIZE);
      ways = ways.multiply(BigInteger.valueOf(among - i)).divide(BigInteger.valueOf(i + 1));
    }
    return ways;
  }
}
