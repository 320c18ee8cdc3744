package io.github.movewright.place;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PlacerProperties {
  @Property(seed = "1", tries = 500)
  void everyAnswerAgreesWithBruteForce(@ForAll long seed) {
    RandomRules rules = new RandomRules(seed);
    Set<String> expected = rules.bruteForce();
    Placer<Integer, Integer> placer = rules.placer();

    assertThat(placer.count().orElseThrow()).isEqualTo(expected.size());
    assertSame(placer.all().map(PlacerProperties::text).toList(), expected);
    for (var answer : List.of(placer.first(), placer.random(seed))) {
      assertThat(answer.isImpossible()).isEqualTo(expected.isEmpty());
      assertThat(expected.isEmpty() || expected.contains(text(answer.orElseThrow()))).isTrue();
    }
  }

  // Greedy attempts answer most small problems, so the walks behind them are tried directly.
  @Property(seed = "2", tries = 250)
  void randomWalksReachEveryPlacementOnce(@ForAll long seed, @ForAll boolean diving) {
    RandomRules rules = new RandomRules(seed);
    Problem<Integer, Integer> problem = rules.problem();
    Domains domains = new Domains(problem, new Meter(Limits.none()));
    Set<String> expected = rules.bruteForce();
    List<String> reached = new ArrayList<>();
    if (domains.obstacle().isEmpty()) {
      Dice dice = Chance.seeded(seed).dice();
      Options options = new Options(domains);
      Strategy strategy = diving ? new Dive(dice) : new Sweep(options, dice);
      Walk walk = Walk.listing(options, strategy, new Memo(options));
      walk.advance(dice.below(30));
      walk.restart();
      while (walk.advance(Long.MAX_VALUE) && !walk.isOver()) {
        reached.add(text(new Placement<>(problem, walk.layout())));
        if (reached.size() == 1 && domains.items() > 0) {
          Layout stirred = new Greedy(domains, dice).stir(walk.layout());
          assertThat(expected.contains(text(new Placement<>(problem, stirred)))).isTrue();
        }
      }
    }
    assertSame(reached, expected);
  }

  @Property(seed = "3", tries = 200)
  void limitsStopAnAnswerButNeverChangeIt(
      @ForAll long seed, @ForAll @IntRange(max = 60) int states, @ForAll boolean byDepth) {
    Placer<Integer, Integer> placer = new RandomRules(seed).placer();
    var limited = placer.within(byDepth ? Limits.depth(states % 6) : Limits.states(states));

    Answer<BigInteger> count = limited.count();
    assertThat(count.isStopped() || count.equals(placer.count())).isTrue();
    var random = limited.random(seed);
    assertThat(random.isStopped() || random.equals(placer.random(seed))).isTrue();
  }

  private static String text(Placement<Integer, Integer> placement) {
    return placement.asMap().toString();
  }

  private static void assertSame(List<String> reached, Set<String> expected) {
    assertThat(reached).hasSameSizeAs(expected);
    assertThat(new HashSet<>(reached).equals(expected)).isTrue();
  }
}
