package io.github.movewright.place.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where every search begins: the spots that each kind may use, before any pair rule is asked. */
final class Domains {
  // What every search holds: its flags for each kind, and a pool of spots and a placement or two.
  private static final long BYTES_A_KIND = 64;
  private static final long BYTES_A_SPOT = 24;

  final ConstraintChecker<?, ?> checker;
  final PlacementMeter meter;
  final int[] counts;
  final int spots;
  final List<CardinalityConstraint> cardinalities;
  private final long items;
  private final BitSet[] allowed;
  private final int[] sizes;
  private final int usableSpots;

  Domains(PlacementProblem<?, ?> problem, PlacementMeter meter) {
    this.meter = meter;
    counts = problem.counts;
    spots = problem.spots.size();
    long sum = 0;
    for (int count : counts) {
      sum += count;
    }
    items = sum;
    meter.reserve(BYTES_A_KIND * counts.length + BYTES_A_SPOT * spots);
    checker = new ConstraintChecker<>(problem, meter);
    allowed = new BitSet[items > spots ? 0 : counts.length];
    sizes = new int[allowed.length];
    // Many kinds share one set, and going through it for each would take kinds times spots.
    IdentityHashMap<BitSet, Integer> sizeOfSet = new IdentityHashMap<>(4);
    for (int kind = 0; kind < allowed.length; kind++) {
      meter.proceed();
      allowed[kind] = checker.spotsFor(kind);
      sizes[kind] = sizeOfSet.computeIfAbsent(allowed[kind], BitSet::cardinality);
    }
    checker.samplePairRules(allowed);
    usableSpots = unionOf(sizeOfSet.keySet()).cardinality();
    cardinalities = items > spots ? List.of() : CardinalityConstraint.gather(this);
  }

  /** Returns why there is no placement, if that is plain. Only without one may a search go on. */
  Optional<String> obstacle() {
    if (items > spots) {
      return Optional.of("more items (" + items + ") than spots (" + spots + ")");
    }
    for (int kind = 0; kind < counts.length; kind++) {
      if (sizes[kind] < counts[kind]) {
        return Optional.of(shortage(kind));
      }
    }
    if (items > usableSpots) {
      return Optional.of(
          "more items (" + items + ") than spots they may use (" + usableSpots + ")");
    }
    for (CardinalityConstraint constraint : cardinalities) {
      Optional<String> obstacle = constraint.obstacle(this);
      if (obstacle.isPresent()) {
        return obstacle;
      }
    }
    return Optional.empty();
  }

  int items() {
    return Math.toIntExact(items);
  }

  int usableSpots() {
    return usableSpots;
  }

  /** Returns the spots that any of some kinds may use. */
  BitSet usableBy(BitSet kinds) {
    Set<BitSet> sets = Collections.newSetFromMap(new IdentityHashMap<>());
    kinds.stream().forEach(kind -> sets.add(allowed[kind]));
    return unionOf(sets);
  }

  /** Returns a kind's spots, which the caller must not change. */
  BitSet of(int kind) {
    return allowed[kind];
  }

  int sizeOf(int kind) {
    return sizes[kind];
  }

  /** Returns the number of options: of each kind on each of its spots. */
  long options() {
    return Arrays.stream(sizes).asLongStream().sum();
  }

  /** Returns whether a counting rule is for a kind. */
  boolean isCounted(int kind) {
    return !cardinalities.isEmpty() && cardinalities.stream().anyMatch(one -> one.kinds.get(kind));
  }

  /** Returns a kind's spots as a new array, in order. */
  int[] listOf(int kind) {
    int[] list = new int[sizes[kind]];
    for (int i = 0; i < list.length; i++) {
      list[i] = allowed[kind].nextSetBit(i == 0 ? 0 : list[i - 1] + 1);
    }
    return list;
  }

  /** Returns the kinds, those with the fewest spots first. */
  int[] scarcestFirst() {
    long[] sizeThenKind = new long[counts.length];
    for (int kind = 0; kind < counts.length; kind++) {
      sizeThenKind[kind] = (long) sizes[kind] << 32 | kind;
    }
    Arrays.sort(sizeThenKind);
    int[] kinds = new int[counts.length];
    Arrays.setAll(kinds, rank -> (int) sizeThenKind[rank]);
    return kinds;
  }

  private BitSet unionOf(Set<BitSet> sets) {
    BitSet union = new BitSet();
    for (BitSet set : sets) {
      meter.proceed();
      union.or(set);
    }
    return union;
  }

  private String shortage(int kind) {
    Object item = checker.problem().kinds.get(kind);
    int left = sizes[kind];
    String lack =
        left == 0
            ? "no spot for " + item
            : "more of " + item + " (" + counts[kind] + ") than spots for it (" + left + ")";
    return lack + " under " + String.join(" and ", checker.rulesAgainst(kind));
  }
}
