package io.github.movewright.logic.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds the rules that some filled spots already break, whatever the other spots take. */
public final class Breaches {
  private Breaches() {}

  /** Returns each broken rule, in order, with the filled spots to blame. */
  public static Map<Integer, SortedSet<Integer>> of(Problem problem, int[] values) {
    Network network = problem.network;
    Map<Integer, SortedSet<Integer>> broken = new LinkedHashMap<>();
    long[] local = new long[network.widest];
    long[] scratch = new long[network.scratchSize];
    int[] kept = values.clone();
    for (int c = 0; c < network.constraints.length; c++) {
      Constraint constraint = network.constraints[c];
      Statement rule = network.statements.get(network.ruleOf[c]);
      if (holds(network, constraint, values, local, scratch)
          || (rule.premise() >= 0 && repeats(constraint.spots, values))) {
        continue;
      }
      List<Integer> blamed = new ArrayList<>();
      if (constraint instanceof CountConstraint count) {
        blamed = blame(count, values, rule.isDifferent());
      } else {
        for (int spot : constraint.spots) {
          kept[spot] = -1;
          if (values[spot] >= 0 && holds(network, constraint, kept, local, scratch)) {
            kept[spot] = values[spot];
            blamed.add(spot);
          }
        }
        System.arraycopy(values, 0, kept, 0, values.length);
      }
      broken.computeIfAbsent(network.ruleOf[c], key -> new TreeSet<>()).addAll(blamed);
    }
    return broken;
  }

  /** A value that a "different" rule misses is the fault of the one that it repeats. */
  private static List<Integer> blame(CountConstraint count, int[] values, boolean different) {
    List<Integer> with = new ArrayList<>();
    List<Integer> without = new ArrayList<>();
    for (int spot : count.spots) {
      if (values[spot] >= 0) {
        (values[spot] == count.value ? with : without).add(spot);
      }
    }
    return with.size() > count.most ? with : different ? List.of() : without;
  }

  /** A table that takes "different" for granted knows nothing of tuples with a repeat. */
  private static boolean repeats(int[] spots, int[] values) {
    long seen = 0;
    for (int spot : spots) {
      if (values[spot] >= 0 && Bits.has(seen, values[spot])) {
        return true;
      }
      seen |= values[spot] >= 0 ? 1L << values[spot] : 0;
    }
    return false;
  }

  static boolean holds(
      Network network, Constraint constraint, int[] values, long[] local, long[] scratch) {
    for (int i = 0; i < constraint.spots.length; i++) {
      int value = values[constraint.spots[i]];
      local[i] = value < 0 ? Bits.all(network.values) : 1L << value;
    }
    return constraint.narrow(local, scratch);
  }
}
