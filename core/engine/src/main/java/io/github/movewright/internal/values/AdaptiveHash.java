package io.github.movewright.internal.values;

/**
 * How one table hashes and compares its keys. It uses their own {@code hashCode}, which is the
 * quickest, until too many of those turn out to be the same, and from then on a {@link SpreadHash}.
 */
public final class AdaptiveHash {
  private static final int CLASHES_FOR_FREE = 256;
  private static final int CLASHES_A_LOOK_UP = 2;
  private static final int PAIRS_TO_COMPARE = 64;

  private long keys;
  private long matches;
  private long clashes;
  private boolean hasJustClashed;
  private int pairsLeft = PAIRS_TO_COMPARE;
  private boolean maySpread = true;
  private boolean spreads;

  /** Returns the hash of a key. */
  public int of(Object key) {
    return spreads ? SpreadHash.of(key) : key.hashCode();
  }

  /** Returns whether two keys that have the same hash are equal. */
  public boolean matches(Object wanted, Object known) {
    if (!wanted.equals(known)) {
      clashes++;
      hasJustClashed = true;
      return false;
    }
    if (hasJustClashed) {
      compareSpreadHashes(wanted, known);
    }
    matches++;
    return true;
  }

  /** Notes a look-up that found its key without comparing it. */
  public void noteMatch() {
    matches++;
  }

  /** Returns whether any two keys have been equal. */
  public boolean hasMatched() {
    return matches > 0;
  }

  /** Notes a new key. Returns true, at most once, if the table must hash all its keys again. */
  public boolean changesAfterNewKey() {
    keys++;
    if (clashes <= CLASHES_FOR_FREE + CLASHES_A_LOOK_UP * (keys + matches)
        || spreads
        || !maySpread) {
      return false;
    }
    spreads = true;
    return true;
  }

  // A record's own equals can pass for the generated one. If it leaves a component out, equal keys
  // get different spread hashes, so a few are compared before the table relies on those.
  private void compareSpreadHashes(Object one, Object other) {
    hasJustClashed = false;
    if (pairsLeft > 0) {
      pairsLeft--;
      maySpread &= SpreadHash.of(one) == SpreadHash.of(other);
    }
  }
}
