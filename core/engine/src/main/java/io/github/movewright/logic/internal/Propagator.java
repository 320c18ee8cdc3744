package io.github.movewright.logic.internal;

import java.util.Arrays;

/**
 * The domains of one search, kept consistent with the rules that are switched on. Every change goes
 * on a trail, so that it can be undone, and counts are kept up to date rather than counted again.
 */
final class Propagator {
  /** More rounds than any propagation takes. */
  static final int ANY_ROUNDS = Integer.MAX_VALUE;

  final Network network;
  final long[] domains;
  final Narrowings narrowings = new Narrowings();

  /** How many spots have more than one value left. */
  int open;

  /** The constraint that failed last. */
  int broken;

  private final int[] slack;
  private final int[] starts;
  private final int[] woken;

  /** A spot and its domain before a change, or the complement of a rule that was switched on. */
  private final int[] trail;

  private final long[] before;
  private int trailSize;

  /** Watches whose slack has run out. Each gets here at most once between two undos. */
  private final int[] tight;

  private int tightHead;
  private int tightSize;

  private final int[] dirty;
  private int dirtyHead;
  private int dirtySize;

  /** Filters that need no waking: they are queued already, or switched off. */
  private final boolean[] deaf;

  private final int[] undecided;
  private final long[] local;
  private final long[] scratch;

  /** Starts with full domains and every rule switched off. */
  Propagator(Network network) {
    this.network = network;
    domains = network.fullDomains();
    open = network.values > 1 ? network.spots : 0;
    slack = network.slack.clone();
    starts = network.starts;
    woken = network.woken;
    trail = new int[network.spots * (network.values - 1) + network.rules()];
    before = new long[trail.length];
    tight = new int[slack.length + 1];
    dirty = new int[Integer.highestOneBit(2 * network.constraints.length + 1)];
    deaf = new boolean[network.constraints.length];
    Arrays.fill(deaf, true);
    undecided = new int[network.widest];
    local = new long[network.widest];
    scratch = new long[network.scratchSize];
  }

  /** Switches on a rule that is off. */
  void switchOn(int rule) {
    trail[trailSize++] = ~rule;
    for (int c = network.firstOf[rule]; c < network.firstOf[rule + 1]; c++) {
      if (network.constraints[c] instanceof CountConstraint) {
        for (int watch = 2 * c; watch <= 2 * c + 1; watch++) {
          slack[watch] -= Network.AMPLE;
          if (slack[watch] <= 0) {
            tight[tightSize++] = watch;
          }
        }
      } else {
        dirty[dirtySize++ & (dirty.length - 1)] = c;
      }
    }
  }

  /** Switches on the first so many rules. */
  void switchOnFirst(int rules) {
    for (int rule = 0; rule < rules; rule++) {
      switchOn(rule);
    }
  }

  /** Gives each spot its value, except where that is -1. No spot may have lost its value. */
  void assign(int[] values) {
    for (int spot = 0; spot < values.length; spot++) {
      if (values[spot] >= 0) {
        restrict(spot, 1L << values[spot]);
      }
    }
  }

  /** Lets a spot keep only these values. If that would leave none, returns false instead. */
  boolean restrict(int spot, long keep) {
    long old = domains[spot];
    long now = old & keep;
    if (now == old || now == 0) {
      return now != 0;
    }
    domains[spot] = now;
    trail[trailSize] = spot;
    before[trailSize++] = old;
    for (long gone = old ^ now; gone != 0; gone &= gone - 1) {
      tighten(network.lost(spot, Bits.first(gone)));
    }
    if (Bits.isSingle(now)) {
      open--;
      tighten(network.taken(spot, Bits.first(now)));
    }
    int event = network.changed(spot);
    for (int i = starts[event], end = starts[event + 1]; i < end; i++) {
      int filter = woken[i];
      if (!deaf[filter]) {
        deaf[filter] = true;
        dirty[dirtySize++ & (dirty.length - 1)] = filter;
      }
    }
    return true;
  }

  private void tighten(int event) {
    int size = tightSize;
    for (int i = starts[event], end = starts[event + 1]; i < end; i++) {
      // Whether a slack runs out is too hard to predict for a branch, so it moves the end instead.
      int watch = woken[i];
      tight[size] = watch;
      int left = --slack[watch];
      size += (~left & (left - 1)) >>> 31;
    }
    tightSize = size;
  }

  private void loosen(int event) {
    for (int i = starts[event], end = starts[event + 1]; i < end; i++) {
      slack[woken[i]]++;
    }
  }

  /** Returns a point to {@link #undo} to. No constraint may be waiting to run. */
  int mark() {
    return trailSize;
  }

  /** Returns the spot of a change that was made since the last rule was switched on. */
  int changedAt(int mark) {
    return trail[mark];
  }

  void undo(int mark) {
    tightHead = 0;
    tightSize = 0;
    while (dirtyHead != dirtySize) {
      deaf[dirty[dirtyHead++ & (dirty.length - 1)]] = false;
    }
    while (trailSize > mark) {
      int spot = trail[--trailSize];
      if (spot < 0) {
        switchOff(~spot);
        continue;
      }
      long now = domains[spot];
      domains[spot] = before[trailSize];
      for (long gone = before[trailSize] ^ now; gone != 0; gone &= gone - 1) {
        loosen(network.lost(spot, Bits.first(gone)));
      }
      if (Bits.isSingle(now)) {
        open++;
        loosen(network.taken(spot, Bits.first(now)));
      }
    }
  }

  private void switchOff(int rule) {
    for (int c = network.firstOf[rule]; c < network.firstOf[rule + 1]; c++) {
      if (network.constraints[c] instanceof CountConstraint) {
        slack[2 * c] += Network.AMPLE;
        slack[2 * c + 1] += Network.AMPLE;
      }
      deaf[c] = true;
    }
  }

  /** Draws all that follows from one rule at a time. Returns false if a rule breaks. */
  boolean propagate() {
    while (true) {
      while (tightHead < tightSize) {
        if (!runCount(tight[tightHead++], true)) {
          return false;
        }
      }
      if (dirtyHead == dirtySize) {
        return true;
      }
      if (!runFilter(true)) {
        return false;
      }
    }
  }

  /**
   * Propagates for at most so many rounds. In a round every rule sees only what the rounds before
   * have found, so the result does not depend on the order of the rules.
   */
  boolean propagate(int rounds) {
    if (rounds == ANY_ROUNDS) {
      return propagate();
    }
    for (int round = 0; round < rounds && isAwake(); round++) {
      if (!collect()) {
        return false;
      }
      for (int i = 0; i < narrowings.size; i++) {
        if (!restrict(narrowings.spots[i], narrowings.keeps[i])) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns whether some constraint is waiting to run. */
  boolean isAwake() {
    return tightHead < tightSize || dirtyHead != dirtySize;
  }

  /** Runs one round into {@link #narrowings}, changing no domain. False if a rule is broken. */
  boolean collect() {
    narrowings.size = 0;
    while (tightHead < tightSize) {
      if (!runCount(tight[tightHead++], false)) {
        return false;
      }
    }
    while (dirtyHead != dirtySize) {
      if (!runFilter(false)) {
        return false;
      }
    }
    return true;
  }

  private boolean runCount(int watch, boolean atOnce) {
    if (slack[watch] < 0) {
      broken = watch >> 1;
      return false;
    }
    if (slack[watch ^ 1] == 0) {
      // No spot may take the value and none may lose it, so none is undecided.
      return true;
    }
    CountConstraint count = (CountConstraint) network.constraints[watch >> 1];
    long bit = 1L << count.value;
    int found = 0;
    for (int spot : count.spots) {
      long domain = domains[spot];
      long others = domain & ~bit;
      undecided[found] = spot;
      found += (int) (domain >>> count.value & (others | -others) >>> 63);
    }
    for (int i = 0; i < found; i++) {
      conclude(undecided[i], (watch & 1) == 0 ? ~bit : bit, watch >> 1, atOnce);
    }
    return true;
  }

  private boolean runFilter(boolean atOnce) {
    int c = dirty[dirtyHead++ & (dirty.length - 1)];
    Constraint filter = network.constraints[c];
    int[] spots = filter.spots;
    for (int i = 0; i < spots.length; i++) {
      local[i] = domains[spots[i]];
    }
    boolean holds = filter.narrow(local, scratch);
    for (int i = 0; holds && i < spots.length; i++) {
      if (local[i] != domains[spots[i]]) {
        conclude(spots[i], local[i], c, atOnce);
      }
    }
    deaf[c] = false;
    broken = c;
    return holds;
  }

  private void conclude(int spot, long keep, int constraint, boolean atOnce) {
    if (atOnce) {
      restrict(spot, keep);
    } else {
      narrowings.add(spot, keep, constraint);
    }
  }

  /** Returns how many more of a count's spots may lose its value. */
  int spare(int constraint) {
    return slack[2 * constraint + 1];
  }

  /** Returns whether a rule holds whatever the open spots take. It may miss that it does. */
  boolean entails(int rule) {
    for (int c = network.firstOf[rule]; c < network.firstOf[rule + 1]; c++) {
      if (!network.constraints[c].isEntailed(domains)) {
        return false;
      }
    }
    return true;
  }

  /** Returns each spot's value, or -1 where it is open. */
  int[] values() {
    int[] values = new int[domains.length];
    for (int spot = 0; spot < values.length; spot++) {
      values[spot] = Bits.isSingle(domains[spot]) ? Bits.first(domains[spot]) : -1;
    }
    return values;
  }
}
