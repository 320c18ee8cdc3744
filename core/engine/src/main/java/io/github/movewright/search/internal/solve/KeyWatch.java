package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.internal.tables.NodeIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Notes what a {@link TwinTrial} needs, while a search with a key runs: some twins, which are the
 * states that it drops for unequal ones with the same key, and signatures of the nodes' moves.
 *
 * <p>The high half of a signature is a hash of where the moves lead and what they cost. The low
 * half is a hash of their order, above two flags.
 */
final class KeyWatch<S, M> {
  /** The signature of a state with no moves. */
  static final long NO_MOVES = 2;

  /** Stands for a signature that is not known. */
  static final long UNSIGNED = 0;

  private static final long MAY_LEAD_TO_A_TWIN = 1;

  // Each merge earns one credit, and a twin costs many. So every merge is looked at while twins are
  // rare, and only a sample once they are common.
  private static final int CREDIT_TO_LOOK = 128;
  private static final int CREDIT_TO_KEEP = 4096;
  private static final int FIRST_CREDIT = 24 * CREDIT_TO_KEEP;

  final List<S> twins = new ArrayList<>();
  private final ObjectStateSpace<S, M> space;
  private final ValueMap<Integer, int[]> twinsOfGap = new ValueMap<>();
  private final boolean trustsEquals;
  private long credit = FIRST_CREDIT;
  private int signsUpTo = TwinTrial.SMALL_SIZE;
  private long[] signatures = new long[Long.SIZE];
  private long signature = NO_MOVES;

  KeyWatch(ObjectStateSpace<S, M> space) {
    this.space = space;
    S start = space.problem.start;
    this.trustsEquals =
        start instanceof String || start instanceof Number || DeepValues.comparesByParts(start);
  }

  /** Returns a signature with one more move. */
  static long with(long signature, int node, long cost) {
    long move = NodeIndex.mix(cost << Integer.SIZE ^ (node + 1));
    int order = 31 * ((int) signature >> 2) + node + 1;
    return ((signature >> Integer.SIZE) + move) << Integer.SIZE
        | Integer.toUnsignedLong(order << 2)
        | (signature & 3);
  }

  /** Returns whether two signatures are of the same moves, in any order. */
  static boolean leadAlike(long one, long other) {
    return one >> Integer.SIZE == other >> Integer.SIZE;
  }

  /**
   * Returns true only if a state equals a node's. That spares the search comparing their keys, and
   * so pays for the watch. A hand-written equals may leave out what the key holds, so it is not
   * asked.
   */
  boolean isNoTwin(S state, int node) {
    if (credit > 0 && trustsEquals && state.equals(space.state(node))) {
      credit++;
      return true;
    }
    return false;
  }

  /** Notes that the search takes a state for a node's. */
  void noteMerge(S state, int node) {
    if (credit++ > 0 && !state.equals(space.state(node))) {
      noteTwin(state, node);
    }
  }

  // Twins that differ in the same way mostly have the same gap between their hashes. Of each gap,
  // the first, second, fourth, eighth pair and so on are kept.
  private void noteTwin(S state, int node) {
    signature |= MAY_LEAD_TO_A_TWIN;
    credit -= CREDIT_TO_LOOK;
    int gap = state.hashCode() - space.state(node).hashCode();
    if (Integer.bitCount(++twinsOfGap.computeIfAbsent(gap, unmet -> new int[1])[0]) == 1) {
      credit -= CREDIT_TO_KEEP;
      twins.add(state);
    }
  }

  /**
   * Returns whether to sign the next expansion. A signature costs a twentieth of one, and pays only
   * if its node is tested. That is likely in a small search, and in one of middle size whose twins
   * are common and differ in a few ways, as they do if the key leaves something out.
   */
  boolean signs() {
    if (signsUpTo > 0 && space.size() > signsUpTo) {
      boolean omits = !areTwinsRare() && 2 * twinsOfGap.size() < twins.size();
      signsUpTo = omits && signsUpTo == TwinTrial.SMALL_SIZE ? TwinTrial.MIDDLE_SIZE : 0;
    }
    return signsUpTo > 0;
  }

  /** Notes a move of the node that is being expanded, as if it cost 1. */
  void noteMove(int target) {
    if (target != StateSpace.NONE) {
      signature = with(signature, target, 1);
    }
  }

  /** Gives a node the moves that have been noted since the last one. */
  void sign(int node) {
    if (node >= signatures.length) {
      signatures = Arrays.copyOf(signatures, 2 * node);
    }
    signatures[node] = signature;
    signature = NO_MOVES | (credit > 0 ? 0 : MAY_LEAD_TO_A_TWIN);
  }

  /** Returns a node's signature, or {@link #UNSIGNED}. */
  long signatureOf(int node) {
    return node < signatures.length ? signatures[node] & ~MAY_LEAD_TO_A_TWIN : UNSIGNED;
  }

  /** Returns true only if the search has not expanded a node. */
  boolean isUnexpanded(int node) {
    return node >= space.size() || (signsUpTo > 0 && signatureOf(node) == UNSIGNED);
  }

  /** Returns true only if twins are rare, and a move of this node may have led to one. */
  boolean leadsToARareTwin(int node) {
    return areTwinsRare() && signatureOf(node) != UNSIGNED && mayLeadToATwin(node);
  }

  private boolean areTwinsRare() {
    return credit > FIRST_CREDIT / 2;
  }

  boolean mayLeadToATwin(int node) {
    return signatureOf(node) == UNSIGNED
        ? !isUnexpanded(node)
        : (signatures[node] & MAY_LEAD_TO_A_TWIN) != 0;
  }
}
