package io.github.movewright.path.internal.grid;

/** Reads a row of bits from any position. */
final class BitWindow {
  private BitWindow() {}

  /** Returns 64 bits, the first lowest. The array must go on for a word after the first's. */
  static long window(long[] words, int first) {
    return (words[first >> 6] >>> first) | ((words[(first >> 6) + 1] << 1) << ~first);
  }
}
