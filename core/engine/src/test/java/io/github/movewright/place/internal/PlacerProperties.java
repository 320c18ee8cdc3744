package io.github.movewright.place.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.place.Placement;
import io.github.movewright.place.Placer;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PlacerProperties {
  @Property(seed = "1", tries = 500)
  void everyAnswerAgreesWithBruteForce(@ForAll long seed) {
    assertAgreesWithBruteForce(new RandomRules(seed), seed);
  }

  @Property(seed = "4", tries = 150)
  void countingRulesAgreeWithBruteForce(@ForAll long seed) {
    assertAgreesWithBruteForce(new RandomRules(seed).withQuotas(), seed);
  }

  @Property(seed = "5", tries = 50)
  void wholeRulesAgreeWithBruteForce(@ForAll long seed, @ForAll boolean withQuotas) {
    RandomRules rules = withQuotas ? new RandomRules(seed).withQuotas() : new RandomRules(seed);
    boolean othersCanBeKept = !rules.bruteForce().isEmpty();
    assertAgreesWithBruteForce(rules.withWhole(), seed);

    Answer<?> answer = rules.placer().first();
    assertThat(answer.toString().endsWith("breaks \"whole\""))
        .isEqualTo(answer.isImpossible() && othersCanBeKept);
  }

  private static void assertAgreesWithBruteForce(RandomRules rules, long seed) {
    Set<Long> expected = rules.bruteForce();
    Placer<Integer, Integer> placer = rules.placer();

    assertThat(placer.count().orElseThrow()).isEqualTo(expected.size());
    assertSame(placer.all().map(PlacerProperties::code).toList(), expected);
    for (var answer : List.of(placer.first(), placer.random(seed))) {
      assertThat(answer.isImpossible()).isEqualTo(expected.isEmpty());
      assertThat(expected.isEmpty() || expected.contains(code(answer.orElseThrow()))).isTrue();
    }
  }

  // Greedy attempts answer most small problems, so the backtrackers behind them are tried directly.
  @Property(seed = "2", tries = 250)
  void randomOrdersReachEveryPlacementOnce(@ForAll long seed, @ForAll boolean bySmallestDomain) {
    RandomRules rules = seed % 2 == 0 ? new RandomRules(seed) : new RandomRules(seed).withQuotas();
    PlacementProblem<Integer, Integer> problem = rules.problem();
    Domains domains = new Domains(problem, new PlacementMeter(Limits.none()));
    Set<Long> expected = rules.bruteForce();
    List<Long> reached = new ArrayList<>();
    if (domains.obstacle().isEmpty()) {
      Dice dice = Chance.seeded(seed).dice();
      OptionIndex options = new OptionIndex(domains);
      BranchingOrder order =
          bySmallestDomain ? new SmallestDomainOrder(dice) : new FrontierOrder(options, dice);
      Backtracker search = Backtracker.listing(options, order, new SubproblemCache(options));
      search.advance(dice.below(30));
      search.restart();
      while (search.advance(Long.MAX_VALUE) && !search.isOver()) {
        reached.add(code(problem, search.assignment()));
        if (reached.size() == 1 && domains.items() > 0) {
          Assignment walked = new GreedyPlacer(domains, dice).randomWalk(search.assignment());
          assertThat(expected.contains(code(problem, walked))).isTrue();
        }
      }
    }
    assertSame(reached, expected);
  }

  @Property(seed = "3", tries = 200)
  void limitsStopAnAnswerButNeverChangeIt(
      @ForAll long seed, @ForAll @IntRange(max = 60) int states, @ForAll boolean byDepth) {
    RandomRules rules = new RandomRules(seed);
    Placer<Integer, Integer> placer =
        (seed % 4 == 0 ? rules.withQuotas().withWhole() : rules).placer();
    var limited = placer.within(byDepth ? Limits.depth(states % 6) : Limits.states(states));

    Answer<BigInteger> count = limited.count();
    assertThat(count.isStopped() || count.equals(placer.count())).isTrue();
    var random = limited.random(seed);
    assertThat(random.isStopped() || random.equals(placer.random(seed))).isTrue();
  }

  private static long code(Placement<Integer, Integer> placement) {
    return RandomRules.code(placement.asMap());
  }

  private static long code(PlacementProblem<Integer, Integer> problem, Assignment assignment) {
    Map<Integer, Integer> items = new TreeMap<>();
    for (int item = 0; item < assignment.spots.length; item++) {
      items.put(assignment.spots[item], problem.kinds.get(assignment.kinds[item]));
    }
    return RandomRules.code(items);
  }

  private static void assertSame(List<Long> reached, Set<Long> expected) {
    assertThat(reached).hasSameSizeAs(expected);
    assertThat(new HashSet<>(reached).equals(expected)).isTrue();
  }
}
