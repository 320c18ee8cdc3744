package io.github.movewright.logic.internal;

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
  /** A part stays in if it takes more failures than these to show that it is not needed. */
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
    parts = new Shrinking(network, domains, problem.meter).shrink(parts);

    // A table holds its premise in, though the table may go later or its lambda alone may do.
    List<Statement> plain = new ArrayList<>(network.statements);
    parts.get(0, rules).stream().forEach(r -> plain.get(r).alone().ifPresent(s -> plain.set(r, s)));
    if (network.statements.stream().anyMatch(rule -> rule.premise() >= 0)) {
      Network loose = new Network(network.spots, network.values, plain, problem.meter);
      parts = new Shrinking(loose, domains, problem.meter).shrink(parts);
    }
    return new Clash(
        parts.get(0, rules).stream().boxed().toList(),
        parts.get(rules, rules + domains.length).stream().boxed().toList());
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

    BitSet shrink(BitSet all) {
      BitSet parts = all;
      for (int run = Integer.highestOneBit(all.cardinality()); run > 0; run /= 2) {
        int[] members = parts.stream().toArray();
        for (int end = members.length; end > 0; end -= run) {
          BitSet fewer = (BitSet) parts.clone();
          fewer.clear(members[Math.max(0, end - run)], members[end - 1] + 1);
          addPremises(fewer);
          if (!fewer.equals(parts) && clashes(fewer)) {
            parts = fewer;
          }
        }
      }
      return parts;
    }

    private void addPremises(BitSet parts) {
      for (int rule = 0; rule < network.rules(); rule++) {
        int premise = network.statements.get(rule).premise();
        if (premise >= 0 && parts.get(rule)) {
          parts.set(premise);
        }
      }
    }

    private boolean clashes(BitSet parts) {
      state.undo(0);
      int rules = network.rules();
      for (int part = parts.nextSetBit(0); part >= 0; part = parts.nextSetBit(part + 1)) {
        if (part < rules) {
          state.switchOn(part);
        } else {
          state.restrict(part - rules, domains[part - rules]);
        }
      }
      return search.findOne(PATIENCE) == Labelling.End.EXHAUSTED;
    }
  }
}
