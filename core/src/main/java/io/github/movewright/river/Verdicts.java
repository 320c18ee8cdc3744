package io.github.movewright.river;

import java.util.ArrayList;
import java.util.List;

/**
 * What some bank rules said of each packed group, so that none is asked twice. A small cast has two
 * bits for every possible group; a larger one has a hash table of those that came up.
 */
final class Verdicts<T> {
  private static final int UNASKED = 0;
  private static final int ALLOWED = 1;
  private static final int FORBIDDEN = 2;
  private static final int PER_WORD = Long.SIZE / 2;
  private static final int WIDEST_DIRECT = 22;
  private static final int FIRST_CAPACITY = 1 << 10;

  private final BitFields<T> fields;
  private final List<Rule.OnBank<T>> rules;
  private final boolean direct;
  private final boolean allowsAll;
  private long[] verdicts;
  private long[] groups;
  private int size;

  Verdicts(BitFields<T> fields, List<Rule.OnBank<T>> rules) {
    this.fields = fields;
    this.rules = new ArrayList<>(rules);
    allowsAll = rules.isEmpty();
    direct = fields.width() <= WIDEST_DIRECT && !allowsAll;
    groups = new long[direct ? 0 : FIRST_CAPACITY];
    verdicts = new long[(direct ? 1 << fields.width() : FIRST_CAPACITY) / PER_WORD + 1];
  }

  boolean allows(long group) {
    int slot = slotOf(group);
    int verdict = verdictIn(verdicts, slot);
    return verdict == UNASKED ? ask(group, slot) : verdict == ALLOWED;
  }

  /** Asks nothing if either is known to fail, and else the sparser first, which is the quicker. */
  boolean allowsBoth(long one, long other) {
    if (allowsAll) {
      return true;
    }
    int known = verdictIn(verdicts, slotOf(one));
    if (known != UNASKED) {
      return known == ALLOWED && allows(other);
    }
    if (verdictIn(verdicts, slotOf(other)) == FORBIDDEN) {
      return false;
    }
    long first = Long.bitCount(one) <= Long.bitCount(other) ? one : other;
    return allows(first) && allows(one ^ other ^ first);
  }

  private boolean ask(long group, int slot) {
    boolean allowed = true;
    for (int i = 0; i < rules.size() && allowed && group != 0; i++) {
      allowed = rules.get(i).allows(fields.unpack(group));
    }
    record(slot, group, allowed ? ALLOWED : FORBIDDEN);
    if (!direct && ++size > groups.length / 2) {
      grow();
    }
    return allowed;
  }

  private void record(int slot, long group, int verdict) {
    verdicts[slot / PER_WORD] |= (long) verdict << (2 * slot);
    if (!direct) {
      groups[slot] = group;
    }
  }

  private int slotOf(long group) {
    return direct ? (int) group : probe(group);
  }

  private int probe(long group) {
    int mask = groups.length - 1;
    int slot = (int) ((group * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
    while (groups[slot] != group && verdictIn(verdicts, slot) != UNASKED) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldGroups = groups;
    long[] oldVerdicts = verdicts;
    if (oldGroups.length == 1 << 30) {
      throw new OutOfMemoryError("more groups than an array can hold");
    }
    groups = new long[2 * oldGroups.length];
    verdicts = new long[groups.length / PER_WORD];
    for (int old = 0; old < oldGroups.length; old++) {
      if (verdictIn(oldVerdicts, old) != UNASKED) {
        record(probe(oldGroups[old]), oldGroups[old], verdictIn(oldVerdicts, old));
      }
    }
  }

  // A long's shift counts only modulo 64, which picks the pair of bits within the word.
  private static int verdictIn(long[] verdicts, int slot) {
    return (int) (verdicts[slot >>> 5] >>> (2 * slot)) & 3;
  }
}
