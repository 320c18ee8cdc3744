package io.github.movewright.internal.values;

/**
 * How one table hashes and compares its keys. It uses their own {@code hashCode}, which is the
 * quickest, until too many of those turn out to be the same, and from then on a {@link SpreadHash}.
 */
public final class AdaptiveHash {
  private static final int CLASHES_FOR_FREE = 256;
  private static final int CLASHES_A_LOOK_UP = 2;
  private static final int PAIRS_TO_COMPARE = 64;

  private long clashesLeft = CLASHES_FOR_FREE;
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
      clashesLeft--;
      hasJustClashed = true;
      return false;
    }
    // A record's own equals can pass for the generated one. If it leaves a component out, equal
    // keys get different spread hashes, so a few are compared before the table relies on those.
    if (hasJustClashed && pairsLeft > 0) {
      pairsLeft--;
      maySpread &= SpreadHash.of(wanted) == SpreadHash.of(known);
    }
    hasJustClashed = false;
    clashesLeft += CLASHES_A_LOOK_UP;
    return true;
  }

  /** Notes a new key. Returns true, at most once, if the table must hash all its keys again. */
  public boolean changesAfterNewKey() {
    clashesLeft += CLASHES_A_LOOK_UP;
    if (clashesLeft >= 0 || spreads || !maySpread) {
      return false;
    }
    spreads = true;
    return true;
  }
}
