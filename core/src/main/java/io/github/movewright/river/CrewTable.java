package io.github.movewright.river;

import java.util.List;

/**
 * The crews that the rules allow on one trip, with an index of who needs whom. Those that a bank
 * can man are found by striking out, 64 at a time, the crews that need more of a kind than it has.
 */
final class CrewTable<T> {
  final Bank destination;

  private final BitFields<T> fields;
  private final List<Crossing<T>> crossings;
  private final long[] crews;
  private final long[] everyCrew;

  // needsMore[kind][count] holds the crews with more than that many of the kind.
  private final long[][][] needsMore;

  CrewTable(BitFields<T> fields, Bank destination, List<Crossing<T>> crossings) {
    this.fields = fields;
    this.destination = destination;
    this.crossings = crossings;
    crews = crossings.stream().mapToLong(crossing -> fields.pack(crossing.crew())).toArray();
    everyCrew = new long[(crews.length + Long.SIZE - 1) / Long.SIZE];
    for (int crew = 0; crew < crews.length; crew++) {
      everyCrew[crew / Long.SIZE] |= 1L << crew;
    }
    needsMore = new long[fields.kinds.size()][][];
    for (int kind = 0; kind < needsMore.length; kind++) {
      needsMore[kind] = index(kind);
    }
  }

  /** Returns, as bits, which of the crews numbered from {@code 64 * word} a bank can man. */
  long mannedBy(long bank, int word) {
    long manned = everyCrew[word];
    for (int kind = 0; kind < needsMore.length && manned != 0; kind++) {
      int count = fields.count(bank, kind);
      if (count < needsMore[kind].length) {
        manned &= ~needsMore[kind][count][word];
      }
    }
    return manned;
  }

  int words() {
    return everyCrew.length;
  }

  long crew(int number) {
    return crews[number];
  }

  Crossing<T> crossing(int number) {
    return crossings.get(number);
  }

  private long[][] index(int kind) {
    int most = 0;
    for (long crew : crews) {
      most = Math.max(most, fields.count(crew, kind));
    }
    long[][] needs = new long[most][everyCrew.length];
    for (int crew = 0; crew < crews.length; crew++) {
      for (int count = fields.count(crews[crew], kind) - 1; count >= 0; count--) {
        needs[count][crew / Long.SIZE] |= 1L << crew;
      }
    }
    return needs;
  }
}
