package io.github.movewright.river;

import java.util.ArrayList;
import java.util.List;

/**
 * The crews that the rules allow on one trip, with an index of who needs whom. Those that a bank
 * can man are found by striking out, 64 at a time, the crews that need more of a kind than it has.
 * They are in the order of {@link Subgroups}, so those that agree on the first kinds stand
 * together.
 */
final class PackedCrewIndex<T> {
  private final PackedLayout<T> layout;
  private final List<Crossing<T>> crossings;
  private final long[] crews;
  private final long[] everyCrew;
  private final long[] manned;

  // needsMore[kind][count] holds the crews with more than that many of the kind.
  private final long[][][] needsMore;

  // lastAlike[kind][crew] is the last crew that agrees with this one on every kind up to that one.
  private final int[][] lastAlike;

  PackedCrewIndex(PackedLayout<T> layout, List<Crossing<T>> crossings) {
    this.layout = layout;
    this.crossings = new ArrayList<>(crossings);
    crews = crossings.stream().mapToLong(crossing -> layout.pack(crossing.crew())).toArray();
    everyCrew = new long[(crews.length + Long.SIZE - 1) / Long.SIZE];
    for (int crew = 0; crew < crews.length; crew++) {
      everyCrew[crew / Long.SIZE] |= 1L << crew;
    }
    manned = new long[everyCrew.length];
    needsMore = new long[layout.kinds.size()][][];
    lastAlike = new int[needsMore.length][];
    for (int kind = 0; kind < needsMore.length; kind++) {
      needsMore[kind] = index(kind);
      lastAlike[kind] = runs(kind);
    }
  }

  /** Returns, as bits, the crews that a bank can man. The next call overwrites them. */
  long[] mannedBy(long bank) {
    for (int word = 0; word < manned.length; word++) {
      manned[word] = everyCrew[word];
    }
    for (int kind = 0; kind < needsMore.length; kind++) {
      int count = layout.count(bank, kind);
      if (count < needsMore[kind].length) {
        long[] needy = needsMore[kind][count];
        for (int word = 0; word < manned.length; word++) {
          manned[word] &= ~needy[word];
        }
      }
    }
    return manned;
  }

  long crew(int number) {
    return crews[number];
  }

  Crossing<T> crossing(int number) {
    return crossings.get(number);
  }

  /** Returns the last crew that has as many as this one of every kind up to the one given. */
  int lastAlike(int number, int lastKind) {
    return lastAlike[lastKind][number];
  }

  private int[] runs(int lastKind) {
    int[] last = new int[crews.length];
    for (int crew = crews.length - 1; crew >= 0; crew--) {
      boolean alike =
          crew + 1 < crews.length && layout.firstKindIn(crews[crew] ^ crews[crew + 1]) > lastKind;
      last[crew] = alike ? last[crew + 1] : crew;
    }
    return last;
  }

  private long[][] index(int kind) {
    int most = 0;
    for (long crew : crews) {
      most = Math.max(most, layout.count(crew, kind));
    }
    long[][] needs = new long[most][everyCrew.length];
    for (int crew = 0; crew < crews.length; crew++) {
      for (int count = layout.count(crews[crew], kind) - 1; count >= 0; count--) {
        needs[count][crew / Long.SIZE] |= 1L << crew;
      }
    }
    return needs;
  }
}
