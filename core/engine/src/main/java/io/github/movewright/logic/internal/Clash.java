package io.github.movewright.logic.internal;

import io.github.movewright.search.SearchStoppedException;
import io.github.movewright.search.internal.WorkMeter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A small set of rules and restricted spots that cannot hold together (an unsatisfiable core). It
 * is found by leaving out ever smaller runs of them while the rest still has no solution.
 *
 * @param rules the rules, in order
 * @param spots the spots whose values play a part
 */
public record Clash(List<Integer> rules, List<Integer> spots) {
  /**
   * A part stays in if it takes more failures than these to show that it is not needed, or more
   * than about twice as many as all the parts together take.
   */
  private static final int PATIENCE = 300;

  /** Shrinks a puzzle that has no solution. */
  public static Clash of(Problem problem) {
    return of(problem, domainsOf(problem.network, problem.givens));
  }

  static long[] domainsOf(Network network, int[] values) {
    long[] domains = network.fullDomains();
    for (int spot = 0; spot < values.length; spot++) {
      domains[spot] = values[spot] < 0 ? domains[spot] : 1L << values[spot];
    }
    return domains;
  }

  /** Shrinks rules that have no solution within these domains. */
  static Clash of(Problem problem, long[] domains) {
    Network network = problem.network;
    int rules = network.rules();
    BitSet parts = network.allRules();
    for (int spot = 0; spot < domains.length; spot++) {
      parts.set(rules + spot, domains[spot] != Bits.all(network.values));
    }
    try {
      new Shrinking(network, domains, problem.meter).shrink(parts);
      shrinkWithoutPremises(problem, domains, parts);
    } catch (SearchStoppedException stopped) {
      // That there is no solution is proved already, and the parts that are left still show it.
    }
    return new Clash(
        parts.get(0, rules).stream().boxed().toList(),
        parts.get(rules, rules + domains.length).stream().boxed().toList());
  }

  /** A table holds its premise in, though the table may go later or its lambda alone may do. */
  private static void shrinkWithoutPremises(Problem problem, long[] domains, BitSet parts) {
    Network network = problem.network;
    if (network.statements.stream().anyMatch(rule -> rule.premise() >= 0)) {
      List<Statement> plain = new ArrayList<>(network.statements);
      parts.get(0, plain.size()).stream()
          .forEach(r -> plain.get(r).alone().ifPresent(s -> plain.set(r, s)));
      Network loose = new Network(network.spots, network.values, plain, problem.meter);
      new Shrinking(loose, domains, problem.meter).shrink(parts);
    }
  }

  private static final class Shrinking {
    private final Network network;
    private final long[] domains;
    private final Propagator state;
    private final Labelling search;

    Shrinking(Network network, long[] domains, WorkMeter meter) {
      this.network = network;
      this.domains = domains;
      state = new Propagator(network);
      search = new Labelling(state, meter);
    }

    void shrink(BitSet parts) {
      long patience = PATIENCE;
      while (search(parts, patience / 2) == Labelling.End.GAVE_UP) {
        patience *= 2;
      }
      for (int run = Integer.highestOneBit(parts.cardinality()); run > 0; run /= 2) {
        int[] members = parts.stream().toArray();
        for (int end = members.length; end > 0; end -= run) {
          BitSet fewer = (BitSet) parts.clone();
          fewer.clear(members[Math.max(0, end - run)], members[end - 1] + 1);
          addPremises(fewer);
          if (!fewer.equals(parts) && search(fewer, patience) == Labelling.End.EXHAUSTED) {
            parts.and(fewer);
          }
        }
      }
    }

    private void addPremises(BitSet parts) {
      for (int rule = 0; rule < network.rules(); rule++) {
        int premise = network.statements.get(rule).premise();
        if (premise >= 0 && parts.get(rule)) {
          parts.set(premise);
        }
      }
    }

    private Labelling.End search(BitSet parts, long patience) {
      state.undo(0);
      int rules = network.rules();
      for (int part = parts.nextSetBit(0); part >= 0; part = parts.nextSetBit(part + 1)) {
        if (part < rules) {
          state.switchOn(part);
        } else {
          state.restrict(part - rules, domains[part - rules]);
        }
      }
      return search.findOne(patience);
    }
  }
}
