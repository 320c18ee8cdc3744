package io.github.movewright.logic.internal;

/** Domains: sets of up to 64 values, one bit for each. */
final class Bits {
  private Bits() {}

  /** Returns the set of the first so many values, of which there is at least one. */
  static long all(int values) {
    return -1L >>> -values;
  }

  static boolean has(long domain, int value) {
    return (domain & (1L << value)) != 0;
  }

  /** Returns whether a domain that is not empty holds just one value. */
  static boolean isSingle(long domain) {
    return (domain & (domain - 1)) == 0;
  }

  static int first(long domain) {
    return Long.numberOfTrailingZeros(domain);
  }
}
