package io.github.movewright.benchmarks.solver;

import java.util.ArrayList;
import java.util.List;

/** The missionaries and cannibals with no engine: two counters and a flag. */
record MissionariesByHand(int pairs, int seats) implements Model<MissionariesByHand.NearBank> {
  record NearBank(int missionaries, int cannibals, boolean boat) {}

  @Override
  public NearBank start() {
    return new NearBank(pairs, pairs, true);
  }

  @Override
  public List<NearBank> successors(NearBank near) {
    List<NearBank> next = new ArrayList<>();
    int sign = near.boat ? -1 : 1;
    for (int missionaries = 0; missionaries <= seats; missionaries++) {
      for (int cannibals = missionaries == 0 ? 1 : 0;
          missionaries + cannibals <= seats;
          cannibals++) {
        int m = near.missionaries + sign * missionaries;
        int c = near.cannibals + sign * cannibals;
        if (isSafe(missionaries, cannibals) && isSafe(m, c) && isSafe(pairs - m, pairs - c)) {
          next.add(new NearBank(m, c, !near.boat));
        }
      }
    }
    return next;
  }

  @Override
  public boolean isGoal(NearBank near) {
    return near.missionaries == 0 && near.cannibals == 0;
  }

  private static boolean isSafe(int missionaries, int cannibals) {
    return cannibals >= 0 && (missionaries == 0 || missionaries >= cannibals);
  }
}
