package io.github.movewright.logic.internal;

import java.util.Arrays;

/**
 * Says where a search should branch: on the spot with the most activity for each value that it has
 * left. Spots begin active where a count has little to spare, and gain from each failure that they
 * have a part in, as in the dom/wdeg and VSIDS heuristics.
 */
final class SpotActivity {
  /** Each failure counts this much more than the one before, so that old ones fade. */
  private static final double GROWTH = 1.02;

  /** What a failure hands out to a set of spots, in units of a spot's first activity. */
  private static final double FIRST_REWARD = 4;

  private static final double HUGE = 1e100;

  /** A count with more than this to spare says too little to be worth reading. */
  private static final int MOST_SPARE = 6;

  /** One over each size of a domain; and 0 for a size of 1, where there is no choice. */
  private static final double[] SHARE = new double[Long.SIZE + 1];

  static {
    Arrays.setAll(SHARE, size -> size < 2 ? 0 : 1.0 / size);
  }

  private final Propagator state;
  private final double[] activity;
  private double reward = FIRST_REWARD;

  SpotActivity(Propagator state) {
    this.state = state;
    activity = new double[state.domains.length];
    Arrays.fill(activity, 1);
    Constraint[] constraints = state.network.constraints;
    for (int c = 0; c < constraints.length; c++) {
      int spare = state.spare(c);
      if (spare > 0 && spare <= MOST_SPARE && constraints[c] instanceof CountConstraint count) {
        favour(count, 2.0 / (spare * spare));
      }
    }
  }

  /** Favours the spots that could still fill a count, unless it is full. */
  private void favour(CountConstraint count, double amount) {
    int missing = count.least;
    for (int i = 0; i < count.spots.length && missing > 0; i++) {
      missing -= state.domains[count.spots[i]] == 1L << count.value ? 1 : 0;
    }
    for (int i = 0; i < count.spots.length && missing > 0; i++) {
      activity[count.spots[i]] += amount * ((state.domains[count.spots[i]] >>> count.value) & 1);
    }
  }

  /** Rewards the spots of the rule that has just broken, and those changed since a mark. */
  void noteFailure(int mark) {
    int[] broken = state.network.constraints[state.broken].spots;
    double each = reward / broken.length;
    for (int spot : broken) {
      activity[spot] += each;
    }
    each = reward / (state.mark() - mark);
    for (int change = mark; change < state.mark(); change++) {
      activity[state.changedAt(change)] += each;
    }
    reward *= GROWTH;
    if (reward > HUGE) {
      // Scaling keeps the order, and adding keeps every activity above zero.
      Arrays.setAll(activity, spot -> (activity[spot] + 1) / HUGE);
      reward /= HUGE;
    }
  }

  /** Returns the best open spot. Among equals it is the first, counting round from this one. */
  int best(int first) {
    long[] domains = state.domains;
    int best = -1;
    double most = 0;
    for (int i = 0, spot = first; i < domains.length; i++) {
      double score = activity[spot] * SHARE[Long.bitCount(domains[spot])];
      if (score > most) {
        best = spot;
        most = score;
      }
      spot = spot + 1 == domains.length ? 0 : spot + 1;
    }
    return best;
  }
}
