package io.github.movewright.grid;

/** Hashes that look random, so that sums of them collide no more often than chance has it. */
final class Hashes {
  private Hashes() {}

  // One step of SplitMix64. With a round less, sums of two neighbours' hashes already collide.
  static int of(int first, int second) {
    long mixed = (((long) first << 32) + second + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return (int) (mixed >>> 32);
  }
}
