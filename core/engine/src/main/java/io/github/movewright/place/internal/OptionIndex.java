package io.github.movewright.place.internal;

import java.util.Arrays;

/**
 * Numbers every option, which is a kind on a spot that it may use. A kind's options are one run of
 * numbers, and within it so is each of its {@link CliqueCover}.
 */
final class OptionIndex {
  final Domains domains;
  final int size;
  private final ConflictCache conflicts;
  private final int[] kindStart;
  private final int[] spotOf;
  private final int[] cliqueEnd;

  OptionIndex(Domains domains) {
    this.domains = domains;
    int kinds = domains.counts.length;
    kindStart = new int[kinds + 1];
    long total = domains.options();
    // Two ints each here, and a bit in each of a few sets.
    domains.meter.claim(total * (2 * Integer.BYTES + 1));
    size = Math.toIntExact(total);
    spotOf = new int[size];
    cliqueEnd = new int[size];
    int next = 0;
    for (int kind = 0; kind < kinds; kind++) {
      domains.meter.proceed();
      for (int[] clique : new CliqueCover(domains, kind, size).cover()) {
        System.arraycopy(clique, 0, spotOf, next, clique.length);
        Arrays.fill(cliqueEnd, next, next + clique.length, next + clique.length);
        next += clique.length;
      }
      kindStart[kind + 1] = next;
    }
    conflicts = new ConflictCache(size, domains.meter);
  }

  int kinds() {
    return kindStart.length - 1;
  }

  int start(int kind) {
    return kindStart[kind];
  }

  int end(int kind) {
    return kindStart[kind + 1];
  }

  int kindOf(int option) {
    int found = Arrays.binarySearch(kindStart, option);
    return found >= 0 ? found : -found - 2;
  }

  int spotOf(int option) {
    return spotOf[option];
  }

  int cliqueEnd(int option) {
    return cliqueEnd[option];
  }

  /** Returns the options that clash with one, itself included. */
  ConflictCache.SparseRow conflictsOf(int option) {
    ConflictCache.SparseRow known = conflicts.recall(option);
    return known != null ? known : conflicts.keep(option, askAbout(option));
  }

  private long[] askAbout(int option) {
    long[] clashing = new long[(size >>> 6) + 1];
    int kind = kindOf(option);
    for (int otherKind = 0; otherKind < kinds(); otherKind++) {
      // A lone item never meets an equal one, so the rules need not be ready for that question.
      boolean lone = otherKind == kind && domains.counts[kind] == 1;
      for (int other = start(otherKind); other < end(otherKind); other++) {
        if (lone || domains.checker.clash(kind, spotOf[option], otherKind, spotOf[other])) {
          clashing[other >>> 6] |= 1L << other;
        }
      }
    }
    return clashing;
  }
}
