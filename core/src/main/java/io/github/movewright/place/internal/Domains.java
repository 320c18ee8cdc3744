package io.github.movewright.place.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/** Where every search begins: the spots that each kind may use, before any pair rule is asked. */
final class Domains {
  final ConstraintChecker<?, ?> checker;
  final PlacementMeter meter;
  final int[] counts;
  final int spots;
  private final long items;
  private final BitSet[] allowed;
  private final BitSet usable = new BitSet();

  Domains(PlacementProblem<?, ?> problem, PlacementMeter meter) {
    checker = new ConstraintChecker<>(problem, meter);
    this.meter = meter;
    counts = problem.counts;
    spots = problem.spots.size();
    long sum = 0;
    for (int count : counts) {
      sum += count;
    }
    items = sum;
    allowed = new BitSet[items > spots ? 0 : counts.length];
    for (int kind = 0; kind < allowed.length; kind++) {
      allowed[kind] = checker.spotsFor(kind);
      usable.or(allowed[kind]);
    }
  }

  /** Returns why there is no placement, if that is plain. Only without one may a search go on. */
  Optional<String> obstacle() {
    if (items > spots) {
      return Optional.of("more items (" + items + ") than spots (" + spots + ")");
    }
    for (int kind = 0; kind < counts.length; kind++) {
      if (allowed[kind].cardinality() < counts[kind]) {
        return Optional.of(shortage(kind));
      }
    }
    return items > usableSpots()
        ? Optional.of("more items (" + items + ") than spots they may use (" + usableSpots() + ")")
        : Optional.empty();
  }

  int items() {
    return Math.toIntExact(items);
  }

  int usableSpots() {
    return usable.cardinality();
  }

  /** Returns a kind's spots, which the caller must not change. */
  BitSet of(int kind) {
    return allowed[kind];
  }

  /** Returns a kind's spots as a new array, in order. */
  int[] listOf(int kind) {
    int[] list = new int[allowed[kind].cardinality()];
    long[] words = allowed[kind].toLongArray();
    int size = 0;
    for (int word = 0; word < words.length; word++) {
      for (long bits = words[word]; bits != 0; bits &= bits - 1) {
        list[size++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      }
    }
    return list;
  }

  /** Returns the kinds, those with the fewest spots first. */
  int[] scarcestFirst() {
    long[] sizeThenKind = new long[counts.length];
    for (int kind = 0; kind < counts.length; kind++) {
      sizeThenKind[kind] = (long) allowed[kind].cardinality() << 32 | kind;
    }
    Arrays.sort(sizeThenKind);
    int[] kinds = new int[counts.length];
    Arrays.setAll(kinds, rank -> (int) sizeThenKind[rank]);
    return kinds;
  }

  private String shortage(int kind) {
    Object item = checker.problem().kinds.get(kind);
    int left = allowed[kind].cardinality();
    String lack =
        left == 0
            ? "no spot for " + item
            : "more of " + item + " (" + counts[kind] + ") than spots for it (" + left + ")";
    return lack + " under " + String.join(" and ", checker.rulesAgainst(kind));
  }
}
