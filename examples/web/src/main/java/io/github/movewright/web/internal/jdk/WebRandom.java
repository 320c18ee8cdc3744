package io.github.movewright.web.internal.jdk;

import java.util.random.RandomGenerator;

/**
 * Stands in for {@code Random}, whose specification gives each algorithm. TeaVM's draws bounded
 * numbers in another way.
 */
public class WebRandom implements RandomGenerator {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long MASK = (1L << 48) - 1;

  private long state;

  /** The second of a pair of normal numbers, or NaN if there is none. */
  private double spare = Double.NaN;

  /** Takes any seed. */
  public WebRandom() {
    this((long) (Math.random() * MASK));
  }

  /** Takes a seed. */
  public WebRandom(long seed) {
    state = (seed ^ MULTIPLIER) & MASK;
  }

  /** Begins again from a seed. */
  public void setSeed(long seed) {
    state = (seed ^ MULTIPLIER) & MASK;
    spare = Double.NaN;
  }

  /** Draws so many bits. */
  protected int next(int bits) {
    state = (state * MULTIPLIER + 0xB) & MASK;
    return (int) (state >>> (48 - bits));
  }

  @Override
  public int nextInt() {
    return next(32);
  }

  @Override
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    return Integer.bitCount(bound) == 1
        ? (int) ((bound * (long) next(31)) >> 31)
        : RandomMethods.below(bound, () -> next(31));
  }

  @Override
  public long nextLong() {
    return ((long) next(32) << 32) + next(32);
  }

  @Override
  public double nextDouble() {
    return (((long) next(26) << 27) + next(27)) * 0x1p-53;
  }

  /** Draws by Marsaglia's polar method, which gives two numbers at a time. */
  @Override
  public double nextGaussian() {
    double drawn = spare;
    spare = Double.NaN;
    while (Double.isNaN(drawn)) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double square = x * x + y * y;
      if (square > 0 && square < 1) {
        double scale = Math.sqrt(-2 * StrictMath.log(square) / square);
        drawn = x * scale;
        spare = y * scale;
      }
    }
    return drawn;
  }
}
