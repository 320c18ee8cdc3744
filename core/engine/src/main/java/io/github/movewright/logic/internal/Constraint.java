package io.github.movewright.logic.internal;

/** A rule, or a part of one, in a form that can rule values out. It is immutable. */
abstract class Constraint {
  final int[] spots;

  Constraint(int[] spots) {
    this.spots = spots;
  }

  /**
   * Takes out values that this constraint alone forbids, so that a second call would take out no
   * more. Smaller domains never leave more, which makes deduction independent of its order.
   *
   * @param domains the domain of each of the spots, in their order; the array may be longer
   * @param scratch room to work in, at least {@link #scratchSize} long
   * @return false if the constraint cannot hold; the domains then mean nothing
   */
  abstract boolean narrow(long[] domains, long[] scratch);

  int scratchSize() {
    return 0;
  }

  /** Returns true only if it holds whatever is chosen from these domains of all spots. */
  boolean isEntailed(long[] all) {
    for (int spot : spots) {
      if (!Bits.isSingle(all[spot])) {
        return false;
      }
    }
    return true;
  }
}
