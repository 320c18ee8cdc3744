package io.github.movewright.logic.internal;

import io.github.movewright.search.internal.WorkMeter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the few earlier facts that a fact rests on, by leaving out one after another and seeing
 * whether its constraint still gives it. So no kind of rule needs an explanation of its own.
 */
final class Explainer {
  /** After this much work, alternatives are no longer compared. */
  private static final long PATIENCE = 2_000_000;

  private final Network network;
  private final WorkMeter meter;
  private final Propagator spare;
  private long work;

  Explainer(Network network, WorkMeter meter) {
    this.network = network;
    this.meter = meter;
    this.spare = new Propagator(network);
  }

  /** Returns the one of these facts, of which there is at least one, that is easiest to see. */
  Fact easiest(List<Fact> facts) {
    Fact best = facts.get(0);
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < facts.size() && work < PATIENCE && facts.size() > 1; i++) {
      int cost = cost(facts.get(i));
      if (cost < least) {
        least = cost;
        best = facts.get(i);
      }
    }
    return best;
  }

  /** Weighs suppositions most, then rules, then values crossed out on the fact's own spot. */
  int cost(Fact last) {
    List<Fact> roots = needed(last);
    Set<Fact> facts = support(roots);
    int cost = 3 * roots.size();
    for (Fact fact : facts) {
      cost += fact.cause == Fact.SUPPOSED ? 100 : fact.cause == Fact.ENTERED ? 2 : 1;
    }
    return cost + 10 * rulesOf(facts).size();
  }

  /** Returns the rules that these facts use, in their order. */
  Set<Integer> rulesOf(Iterable<Fact> facts) {
    Set<Integer> rules = new LinkedHashSet<>();
    for (Fact fact : facts) {
      if (fact.cause >= 0) {
        rules.add(network.ruleOf[fact.cause]);
        if (fact.usesPremise) {
          rules.add(network.statements.get(network.ruleOf[fact.cause]).premise());
        }
      }
    }
    return rules;
  }

  /** Returns a fact, and those before it on its spot that it needs to leave what it leaves. */
  static List<Fact> needed(Fact last) {
    List<Fact> facts = new ArrayList<>(List.of(last));
    long left = last.keep & last.log.full;
    for (Fact fact = last.previous; fact != null && left != last.left; fact = fact.previous) {
      if ((left & ~fact.keep) != 0) {
        facts.add(fact);
        left &= fact.keep;
      }
    }
    return facts;
  }

  /** Returns these facts and all that they rest on, the nearest first. */
  Set<Fact> support(List<Fact> roots) {
    Set<Fact> all = new LinkedHashSet<>(roots);
    Deque<Fact> waiting = new ArrayDeque<>(roots);
    while (!waiting.isEmpty()) {
      work++;
      for (Fact reason : reasons(waiting.remove())) {
        if (all.add(reason)) {
          waiting.add(reason);
        }
      }
    }
    return all;
  }

  /** Returns what a fact rests on. For a refutation these are the facts that end its chain. */
  List<Fact> reasons(Fact fact) {
    List<Fact> reasons = fact.reasons;
    if (reasons == null) {
      meter.step();
      if (fact.cause == Fact.REFUTED) {
        work += network.woken.length;
        FactLog branch = fact.log.branch(fact.horizon, spare);
        reasons = needed(easiest(branch.suppose(fact.spot, Bits.first(~fact.keep))));
      } else {
        reasons = fact.cause < 0 ? List.of() : fewestReasons(fact);
      }
      fact.reasons = reasons;
    }
    return reasons;
  }

  private List<Fact> fewestReasons(Fact fact) {
    Statement rule = network.statements.get(network.ruleOf[fact.cause]);
    Optional<List<Fact>> alone =
        rule.alone().flatMap(plain -> new Trial(fact, plain.constraints(meter)[0]).fewest());
    fact.usesPremise = alone.isEmpty() && rule.premise() >= 0;
    return alone.or(() -> new Trial(fact, network.constraints[fact.cause]).fewest()).orElseThrow();
  }

  /** Tries a constraint on fewer and fewer of the facts about its spots. */
  private final class Trial {
    private final Fact goal;
    private final Constraint constraint;
    private final long[] domains;
    private final long[] local;
    private final long[] scratch;
    private final List<Known> known = new ArrayList<>();
    private int target = -1;

    private record Known(int position, Fact fact) {}

    Trial(Fact goal, Constraint constraint) {
      this.goal = goal;
      this.constraint = constraint;
      domains = new long[constraint.spots.length];
      local = new long[domains.length];
      scratch = new long[constraint.scratchSize()];
      for (int i = 0; i < domains.length; i++) {
        target = constraint.spots[i] == goal.spot ? i : target;
        @Nullable Fact fact = goal.log.before(constraint.spots[i], goal.horizon);
        domains[i] = fact == null ? goal.log.full : fact.left;
        for (; fact != null; fact = fact.previous) {
          known.add(new Known(i, fact));
        }
      }
      known.sort(Comparator.comparingInt(each -> -each.fact.number));
    }

    /** Leaves out the latest facts first, since they have the longest reasons of their own. */
    Optional<List<Fact>> fewest() {
      if (!follows()) {
        return Optional.empty();
      }
      for (int i = 0; i < known.size(); i++) {
        Known tried = known.remove(i);
        long with = domains[tried.position];
        long without = goal.log.full;
        for (Known other : known) {
          without &= other.position == tried.position ? other.fact.keep : -1L;
        }
        domains[tried.position] = without;
        if (without == with || follows()) {
          i--;
        } else {
          domains[tried.position] = with;
          known.add(i, tried);
        }
      }
      return Optional.of(known.stream().map(Known::fact).toList());
    }

    private boolean follows() {
      work += local.length + scratch.length;
      meter.proceed();
      System.arraycopy(domains, 0, local, 0, local.length);
      return !constraint.narrow(local, scratch)
          || (target >= 0 && (local[target] & ~goal.keep) == 0);
    }
  }
}
