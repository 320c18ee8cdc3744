package io.github.movewright.river;

import java.util.List;

/**
 * What some bank rules said of each packed group, so that none is asked twice. A small cast has a
 * byte for every possible group; a larger one has a hash table of those that came up.
 */
final class Verdicts<T> {
  private static final int WIDEST_DIRECT = 20;
  private static final int FIRST_CAPACITY = 1 << 10;
  private static final byte UNASKED = 0;
  private static final byte ALLOWED = 1;
  private static final byte FORBIDDEN = 2;

  private final BitFields<T> fields;
  private final List<Rule.OnBank<T>> rules;
  private final boolean direct;
  private byte[] verdicts;
  private long[] groups;
  private int size;

  Verdicts(BitFields<T> fields, List<Rule.OnBank<T>> rules) {
    this.fields = fields;
    this.rules = rules;
    direct = fields.width() <= WIDEST_DIRECT;
    verdicts = new byte[rules.isEmpty() ? 0 : direct ? 1 << fields.width() : FIRST_CAPACITY];
    groups = new long[direct ? 0 : verdicts.length];
  }

  boolean allows(long group) {
    if (verdicts.length == 0) {
      return true;
    }
    int slot = direct ? (int) group : slotOf(group);
    byte verdict = verdicts[slot];
    return verdict == UNASKED ? ask(group, slot) : verdict == ALLOWED;
  }

  private boolean ask(long group, int slot) {
    boolean allowed = true;
    for (int i = 0; i < rules.size() && allowed && group != 0; i++) {
      allowed = rules.get(i).allows(fields.unpack(group));
    }
    verdicts[slot] = allowed ? ALLOWED : FORBIDDEN;
    if (!direct) {
      groups[slot] = group;
      if (++size > groups.length / 2) {
        grow();
      }
    }
    return allowed;
  }

  private int slotOf(long group) {
    int slot =
        (int) ((group * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(groups.length - 1L));
    while (verdicts[slot] != UNASKED && groups[slot] != group) {
      slot = (slot + 1) & (groups.length - 1);
    }
    return slot;
  }

  private void grow() {
    long[] oldGroups = groups;
    byte[] oldVerdicts = verdicts;
    if (oldGroups.length == 1 << 30) {
      throw new OutOfMemoryError("more groups than an array can hold");
    }
    groups = new long[2 * oldGroups.length];
    verdicts = new byte[groups.length];
    for (int old = 0; old < oldGroups.length; old++) {
      if (oldVerdicts[old] != UNASKED) {
        int slot = slotOf(oldGroups[old]);
        groups[slot] = oldGroups[old];
        verdicts[slot] = oldVerdicts[old];
      }
    }
  }
}
