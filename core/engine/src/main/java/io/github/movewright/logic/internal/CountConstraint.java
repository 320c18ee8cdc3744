package io.github.movewright.logic.internal;

/**
 * Bounds how many of some spots take one value. A {@link Propagator} keeps counters for these, and
 * {@link #narrow} is the plain version, which explanations use.
 */
final class CountConstraint extends Constraint {
  final int value;
  final int least;
  final int most;

  CountConstraint(int[] spots, int value, int least, int most) {
    super(spots);
    this.value = value;
    this.least = least;
    this.most = most;
  }

  @Override
  boolean narrow(long[] domains, long[] scratch) {
    long bit = 1L << value;
    int sure = 0;
    int possible = 0;
    for (int i = 0; i < spots.length; i++) {
      sure += domains[i] == bit ? 1 : 0;
      possible += (domains[i] & bit) != 0 ? 1 : 0;
    }
    if (sure > most || possible < least || least > most) {
      return false;
    }
    long keep = sure == most ? ~bit : possible == least ? bit : -1L;
    for (int i = 0; i < spots.length; i++) {
      if (domains[i] != bit && (domains[i] & bit) != 0) {
        domains[i] &= keep;
      }
    }
    return true;
  }

  @Override
  boolean isEntailed(long[] all) {
    long bit = 1L << value;
    int sure = 0;
    int possible = 0;
    for (int spot : spots) {
      sure += all[spot] == bit ? 1 : 0;
      possible += (all[spot] & bit) != 0 ? 1 : 0;
    }
    return sure >= least && possible <= most;
  }
}
