package io.github.movewright.search.internal.mcts;

/** How one move has fared in the samples, for the player who makes it. */
class MoveRecord {
  private long visits;
  private int pending;
  private double total;
  private double totalHaste;
  private long states;

  // These are read for every move on a sample's way, and change for only one of them.
  private double mean;
  private double meanHaste;
  private double uncertainty = 1;

  /** Notes that a sample has set out through this move, so that the next ones spread out. */
  final void setOut() {
    pending++;
    uncertainty = 1 / Math.sqrt((double) (visits + pending));
  }

  /** Counts the result of a sample that had {@linkplain #setOut set out}. */
  final void count(double value, double haste) {
    pending--;
    visits++;
    total += value;
    totalHaste += haste;
    mean = total / visits;
    meanHaste = totalHaste / visits;
  }

  /** Replaces the means with a result that is certain. */
  final void settle(double value, double haste) {
    mean = value;
    meanHaste = haste;
  }

  final long visits() {
    return visits;
  }

  /** Returns the visits, with those whose result is not known yet. */
  final long tries() {
    return visits + pending;
  }

  final double value() {
    return mean;
  }

  final double valueWithHaste(double hasteWeight) {
    return mean + hasteWeight * meanHaste;
  }

  /** Returns the upper confidence bound (UCB1); the lowest there is while no result is known. */
  final double upperBound(double hasteWeight, double explorationBonus) {
    return visits == 0
        ? -Double.MAX_VALUE
        : valueWithHaste(hasteWeight) + explorationBonus * uncertainty;
  }

  final boolean outranks(MoveRecord rival, double hasteWeight) {
    return visits > rival.visits
        || (visits == rival.visits
            && valueWithHaste(hasteWeight) > rival.valueWithHaste(hasteWeight));
  }

  final void addEffort(long more) {
    states += more;
  }

  final long effort() {
    return states;
  }
}
