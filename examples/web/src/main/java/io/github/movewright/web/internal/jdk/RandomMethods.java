package io.github.movewright.web.internal.jdk;

import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;

/** The bounded draws that all generators share, which TeaVM makes in another way. */
public final class RandomMethods {
  private RandomMethods() {}

  /** Draws from a range. */
  @Supplies(RandomGenerator.class)
  public static int nextInt(RandomGenerator random, int origin, int bound) {
    requireRange(origin, bound);
    int size = bound - origin;
    if (Integer.bitCount(size) == 1) {
      return origin + (random.nextInt() & (size - 1));
    } else if (size > 0) {
      return origin + below(size, () -> random.nextInt() >>> 1);
    }
    return random
        .ints()
        .filter(drawn -> drawn >= origin && drawn < bound)
        .findFirst()
        .orElseThrow();
  }

  /** Draws from 0 up to a bound. */
  @Supplies(RandomGenerator.class)
  public static long nextLong(RandomGenerator random, long bound) {
    return nextLong(random, 0, bound);
  }

  /** Draws from a range. */
  @Supplies(RandomGenerator.class)
  public static long nextLong(RandomGenerator random, long origin, long bound) {
    requireRange(origin, bound);
    long size = bound - origin;
    while (true) {
      long drawn = random.nextLong();
      if (Long.bitCount(size) == 1) {
        return origin + (drawn & (size - 1));
      } else if (size < 0 && drawn >= origin && drawn < bound) {
        return drawn;
      } else if (size > 0 && (drawn >>> 1) - (drawn >>> 1) % size + (size - 1) >= 0) {
        return origin + (drawn >>> 1) % size;
      }
    }
  }

  /** Draws 31 bits, and again while they would favour small numbers. */
  static int below(int bound, IntSupplier bits) {
    while (true) {
      int drawn = bits.getAsInt();
      // The sum overflows if the draw lies in the last, incomplete run of numbers.
      if (drawn - drawn % bound + (bound - 1) >= 0) {
        return drawn % bound;
      }
    }
  }

  private static void requireRange(long origin, long bound) {
    if (origin >= bound) {
      throw new IllegalArgumentException("bound must be greater than origin");
    }
  }
}
