package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.values.DeepValues;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Notes twins for a {@link TwinTrial} while a search with a key runs. A twin is a state that the
 * search drops for an unequal one with the same key. Twins that differ in the same way mostly have
 * the same gap between their hashes, so a rare sort stands out at little cost.
 */
final class KeyWatch<S> {
  // Mirror images make ever new gaps, and then most merges go by unseen.
  private static final int FIRST_GAPS = 64;
  private static final int MERGES_FOR_A_GAP = 4096;

  /** So many twins of each gap are kept, and fewer are too few to call common. */
  static final int FIRST_TWINS = 32;

  private static final int TWINS_FOR_ONE_KEPT = 256;
  private static final int MERGES_TAKEN_APART = 256;
  private static final int WARY_EXPANSIONS = 16;

  /** Some of the twins that had one gap, and how many there were. */
  static final class Gap<S> {
    private final int width;
    final List<S> twins = new ArrayList<>();
    long count;
    private boolean isCommon;

    Gap(int width) {
      this.width = width;
    }
  }

  private final SearchProblem<S, ?> problem;
  private final boolean trustsEquals;
  private final boolean holdsAnArray;
  private final Map<Integer, Gap<S>> gaps = new LinkedHashMap<>();
  private Gap<S> last = new Gap<>(0);
  private long credit = FIRST_GAPS * MERGES_FOR_A_GAP;
  private long seen;
  // Looking at every merge is dear once twins are common, or if states must be taken apart.
  private boolean isDear;
  private boolean isDone;
  private int node = Integer.MAX_VALUE;
  private int parent = Integer.MAX_VALUE;
  private boolean hasLedBack;
  private int wary;

  KeyWatch(SearchProblem<S, ?> problem) {
    this.problem = problem;
    S start = problem.start;
    this.trustsEquals =
        start instanceof String || start instanceof Number || DeepValues.comparesByParts(start);
    this.holdsAnArray = Differences.holdsAnArray(start);
  }

  /**
   * Returns whether the watch picks its merges by where they lead, and so needs {@link #expands}.
   */
  boolean picks() {
    return isDear && !isDone;
  }

  /** Notes that the search turns to a node's moves. */
  void expands(int node, int parent) {
    wary = hasLedBack ? Math.max(0, wary - 1) : WARY_EXPANSIONS;
    hasLedBack = false;
    this.node = node;
    this.parent = parent;
  }

  /**
   * Returns whether to look at a merge into a node. Where that is dear, only the way back is worth
   * it: a player who picks something up carries it to where the search has been without it. Where
   * moves go one way, any older node may be that place.
   */
  boolean looksAt(int target) {
    if (isDear) {
      hasLedBack |= target == parent;
      if (isDone || (target != node && target > (wary > 0 ? node : parent))) {
        return false;
      }
    }
    return credit++ > 0;
  }

  /**
   * Returns true only if two states are equal. That spares the search comparing their keys, and so
   * pays for the watch. A hand-written equals may leave out what the key holds, so it is not asked.
   */
  boolean isNoTwin(S state, S kept) {
    seen++;
    return !isDear && trustsEquals && state.equals(kept);
  }

  /** Notes that the search takes a state for one that it has kept. */
  void note(S state, S kept) {
    if (holdsAnArray && seen > MERGES_TAKEN_APART) {
      isDear = true;
    }
    int width = gapBetween(kept, state);
    if (width == 0) {
      return;
    }
    if (width != last.width) {
      last = gaps.computeIfAbsent(width, Gap::new);
    }
    if (++last.count <= FIRST_TWINS || last.count % TWINS_FOR_ONE_KEPT == 0) {
      keep(state, kept);
    }
  }

  private void keep(S twin, S kept) {
    last.twins.add(twin);
    credit -= last.count == 1 ? MERGES_FOR_A_GAP : 0;
    if (!last.isCommon && last.count >= FIRST_TWINS && isCommon(last.count)) {
      last.isCommon = true;
      isDear = true;
      isDone = Differences.shareOnly(problem.keyOf(twin), kept, twin);
    }
  }

  /** Returns the gap between two states, which is 0 only if they are the same. */
  int gapBetween(S kept, S state) {
    if (holdsAnArray) {
      return Differences.gapsBetween(kept, state);
    }
    int width = state.hashCode() - kept.hashCode();
    return width != 0 || state.equals(kept) ? width : Integer.MIN_VALUE;
  }

  /** Returns whether two states that have the same gap to a third are the same. */
  boolean areSame(S one, S other) {
    return holdsAnArray || one.equals(other);
  }

  Collection<Gap<S>> gaps() {
    return gaps.values();
  }

  /** Returns whether so many twins are a good share of the merges that were looked at. */
  boolean isCommon(long twins) {
    return twins >= seen / 8;
  }

  /** Returns whether some merges may have gone by unseen. */
  boolean hasMissed() {
    return isDear || gaps.size() >= FIRST_GAPS;
  }
}
