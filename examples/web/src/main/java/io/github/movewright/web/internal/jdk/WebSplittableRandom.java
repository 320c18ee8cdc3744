package io.github.movewright.web.internal.jdk;

import java.util.Random;
import java.util.random.RandomGenerator;

/**
 * Stands in for {@code SplittableRandom}, which TeaVM lacks: Steele, Lea and Flood's SplitMix64.
 */
public final class WebSplittableRandom implements RandomGenerator {
  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private final long step;
  private long state;

  /** Takes any seed. */
  public WebSplittableRandom() {
    this(new Random().nextLong());
  }

  /** Takes a seed. */
  public WebSplittableRandom(long seed) {
    this(seed, GOLDEN_RATIO);
  }

  private WebSplittableRandom(long seed, long step) {
    this.state = seed;
    this.step = step;
  }

  /** Returns a generator that shares nothing with this. */
  public WebSplittableRandom split() {
    long seed = nextLong();
    long other =
        fold(fold(fold(advance(), 33) * 0xff51afd7ed558ccdL, 33) * 0xc4ceb9fe1a85ec53L, 33) | 1;
    // A step whose bits seldom change mixes badly.
    return new WebSplittableRandom(
        seed, Long.bitCount(fold(other, 1)) < 24 ? other ^ 0xaaaaaaaaaaaaaaaaL : other);
  }

  @Override
  public long nextLong() {
    return fold(fold(fold(advance(), 30) * 0xbf58476d1ce4e5b9L, 27) * 0x94d049bb133111ebL, 31);
  }

  @Override
  public int nextInt() {
    return (int)
        ((fold(fold(advance(), 33) * 0x62a9d9ed799705f5L, 28) * 0xcb24d0a5c88c35b3L) >>> 32);
  }

  @Override
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  private long advance() {
    state += step;
    return state;
  }

  private static long fold(long bits, int shift) {
    return bits ^ (bits >>> shift);
  }
}
