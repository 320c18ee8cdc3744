package io.github.movewright.river;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The different members of a group, numbered. All the groups of one river share one of these, so
 * they differ only in their counts.
 */
final class KindIndex<T> {
  static final int ABSENT = -1;

  private static final int FEW = 4;

  final Map<T, Noun> names;

  private final Object[] members;
  private volatile int @Nullable [] table;

  /** What people call one member, and several. */
  record Noun(String singular, String plural) {}

  KindIndex(List<? extends T> members) {
    this(members, Map.of());
  }

  KindIndex(List<? extends T> members, Map<T, Noun> names) {
    this.members = members.toArray();
    this.names = names;
  }

  int size() {
    return members.length;
  }

  @SuppressWarnings("unchecked") // the array came from a list of T
  T get(int kind) {
    return (T) members[kind];
  }

  /** Returns a member's number, or {@link #ABSENT}. Validators call this more than anything. */
  int indexOf(Object member) {
    if (members.length <= FEW) {
      return scanFor(member);
    }
    int[] slots = table;
    if (slots == null) {
      slots = buildTable();
    }
    for (int slot = slotOf(member, slots); ; slot = (slot + 1) & (slots.length - 1)) {
      int kind = slots[slot] - 1;
      if (kind == ABSENT || members[kind] == member || member.equals(members[kind])) {
        return kind;
      }
    }
  }

  private int scanFor(Object member) {
    for (int kind = 0; kind < members.length; kind++) {
      if (members[kind] == member) {
        return kind;
      }
    }
    for (int kind = 0; kind < members.length; kind++) {
      if (member.equals(members[kind])) {
        return kind;
      }
    }
    return ABSENT;
  }

  // Two threads may both build it; they build the same.
  private int[] buildTable() {
    int[] slots = new int[Integer.highestOneBit(members.length) * 8];
    for (int kind = 0; kind < members.length; kind++) {
      int slot = slotOf(members[kind], slots);
      while (slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = kind + 1;
    }
    table = slots;
    return slots;
  }

  private static int slotOf(Object member, int[] slots) {
    return (member.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }
}
