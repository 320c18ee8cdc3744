package io.github.movewright.place.internal;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Puts one search's finished placements to the whole rules, and notes which are in the way. */
final class WholeRuleFilter {
  private final List<WholeRule> rules;
  private final PlacementMeter meter;
  private final boolean[] everKept;
  private final boolean[] everBroken;

  WholeRuleFilter(List<WholeRule> rules, PlacementMeter meter) {
    this.rules = rules;
    this.meter = meter;
    everKept = new boolean[rules.size()];
    everBroken = new boolean[rules.size()];
  }

  boolean accepts(Assignment assignment) {
    boolean accepted = true;
    for (int rule = 0; rule < rules.size(); rule++) {
      // A rule that nothing has kept yet may be the one to blame, so it is asked in any case.
      if (accepted || !everKept[rule]) {
        meter.step();
        meter.ask(assignment.spots.length);
        boolean kept = rules.get(rule).test().test(assignment);
        // A rule's own search stops when the thread is interrupted, and then its no proves nothing.
        meter.requireUninterrupted();
        (kept ? everKept : everBroken)[rule] = true;
        accepted &= kept;
      }
    }
    return accepted;
  }

  /** Returns the reason, once every placement has been turned down. */
  String whyImpossible() {
    List<String> neverKept = namesOf(rule -> !everKept[rule]);
    return "every placement that keeps the other rules breaks "
        + (neverKept.isEmpty()
            ? String.join(" or ", namesOf(rule -> everBroken[rule]))
            : String.join(" and ", neverKept));
  }

  private List<String> namesOf(IntPredicate chosen) {
    return IntStream.range(0, rules.size())
        .filter(chosen)
        .mapToObj(rule -> '"' + rules.get(rule).name() + '"')
        .toList();
  }
}
