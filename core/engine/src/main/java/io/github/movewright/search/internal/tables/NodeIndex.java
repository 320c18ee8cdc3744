package io.github.movewright.search.internal.tables;

import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * An open-addressed table from hashes to node numbers, four bytes a slot. A number needs only the
 * low bits of its slot, so the high bits keep part of the hash, and most mismatches are settled
 * without fetching the state.
 */
public final class NodeIndex {
  /** No node. */
  public static final int NONE = -1;

  private static final int FIRST_CAPACITY = 1 << 8;
  private static final int SMALL_CAPACITY = 1 << 16;
  private static final int MOST_CAPACITY = 1 << 30;

  private int[] slots = new int[FIRST_CAPACITY];
  private int mask = FIRST_CAPACITY - 1;

  /** Spreads a key over all 32 bits; the hashes of records of small numbers need it. */
  public static int mix(long key) {
    long mixed = (key ^ (key >>> 32)) * 0x9E3779B97F4A7C15L;
    return (int) (((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 32);
  }

  /** Returns the first slot that is empty or may hold this hash. */
  public int firstSlot(int hash) {
    return nextSlot(hash - 1, hash);
  }

  /** Returns the slot after this one that is empty or may hold this hash. */
  public int nextSlot(int slot, int hash) {
    int entry;
    int at = slot;
    do {
      at = (at + 1) & mask;
      entry = slots[at];
    } while (entry != 0 && ((entry ^ hash) & ~mask) != 0);
    return at;
  }

  /** Returns the node in a slot, or {@link #NONE}. */
  public int nodeAt(int slot) {
    return (slots[slot] & mask) - 1;
  }

  /**
   * Enters a node, given the empty slot at which the search for it ended. It goes before those with
   * a like hash, of which records of small numbers have many, since a search mostly meets again
   * what it has just met.
   */
  public void put(int emptySlot, int hash, int node) {
    int first = firstSlot(hash);
    slots[emptySlot] = slots[first];
    slots[first] = entry(hash, node);
  }

  /** Forgets every node, and keeps the room that they took. */
  public void clear() {
    Arrays.fill(slots, 0);
  }

  /** Returns whether the table must {@link #grow} to stay quick. */
  public boolean isCrowdedBy(int nodes) {
    return nodes > mask >>> 1;
  }

  /** Moves to a larger table, or stops the budget if there is no room for one. */
  public void grow(int nodes, IntUnaryOperator hashOfNode, Budget budget) {
    if (slots.length == MOST_CAPACITY) {
      budget.stop(Limit.MEMORY);
      return;
    }
    int capacity = slots.length * (slots.length < SMALL_CAPACITY ? 4 : 2);
    if (!budget.reserve((long) Integer.BYTES * capacity)) {
      return;
    }
    slots = new int[capacity];
    mask = capacity - 1;
    enterAll(nodes, hashOfNode);
  }

  /** Enters the nodes anew, after their hashes have changed. */
  public void refill(int nodes, IntUnaryOperator hashOfNode) {
    clear();
    enterAll(nodes, hashOfNode);
  }

  private void enterAll(int nodes, IntUnaryOperator hashOfNode) {
    for (int node = nodes - 1; node >= 0; node--) {
      int hash = hashOfNode.applyAsInt(node);
      int slot = hash & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = entry(hash, node);
    }
  }

  private int entry(int hash, int node) {
    return (hash & ~mask) | (node + 1);
  }
}
