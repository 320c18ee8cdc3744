package io.github.movewright.place.internal;

import java.util.Arrays;

/** Sets of small numbers as bare words, which unlike a BitSet can be undone and hashed cheaply. */
public final class BitWords {
  private BitWords() {}

  /** Returns the set of 0 to {@code size - 1}. */
  static long[] full(int size) {
    long[] words = new long[(size >>> 6) + 1];
    Arrays.fill(words, -1L);
    words[size >>> 6] = below(size);
    return words;
  }

  static boolean has(long[] words, int bit) {
    return (words[bit >>> 6] & 1L << bit) != 0;
  }

  /** Returns the first member from here on. There must be one. */
  static int next(long[] words, int from) {
    int word = from >>> 6;
    long bits = words[word] & ~below(from);
    while (bits == 0) {
      bits = words[++word];
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
  }

  /** Counts the members from one number up to, but not including, another. */
  static int count(long[] words, int from, int to) {
    int word = from >>> 6;
    long bits = words[word] & ~below(from);
    int count = 0;
    while (word < to >>> 6) {
      count += Long.bitCount(bits);
      bits = words[++word];
    }
    return count + Long.bitCount(bits & below(to));
  }

  /** Returns the mask of what comes before a bit in its word. */
  static long below(int bit) {
    return (1L << bit) - 1;
  }

  /** Scrambles a word, so that each bit of the result depends on all of its bits. */
  public static long mix(long word) {
    long mixed = (word ^ word >>> 32) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
    return mixed ^ mixed >>> 32;
  }
}
