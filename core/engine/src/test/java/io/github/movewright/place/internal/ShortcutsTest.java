package io.github.movewright.place.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.place.Problems;
import io.github.movewright.search.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What no answer shows, since backtracking makes up for a shortcut that fails. */
class ShortcutsTest {
  private final Dice dice = Chance.seeded(1).dice();

  @Test
  void packingFillsTheFirstSpotsThatTheCountsAllowTimeAfterTime() {
    Domains domains = domains(6, Map.of("cat", 3), quota(0, 1, spot -> spot < 3));
    GreedyPlacer greedy = new GreedyPlacer(domains, dice);

    for (int time = 0; time < 2; time++) {
      assertThat(greedy.pack()).isTrue();
      assertThat(greedy.assignment().spots).containsExactly(0, 3, 4);
    }
  }

  @Test
  void theItemWithTheFewestSpotsGoesFirst() {
    var where =
        new PlacementProblem.Where<String, Integer>(
            "left", "dog"::equals, (dog, spot) -> spot == 0, false);
    var problem =
        new PlacementProblem<>(
            Problems.numbers(2),
            new TreeMap<>(Map.of("cat", 1, "dog", 1)),
            List.of(where),
            List.of(),
            List.of());

    assertThat(
            new GreedyPlacer(new Domains(problem, new PlacementMeter(Limits.none())), dice).pack())
        .isTrue();
  }

  @Test
  void aRandomWalkReachesEveryPlacementThatKeepsTheCounts() {
    Domains domains = domains(4, Map.of("cat", 2), quota(1, 1, spot -> spot < 2));
    GreedyPlacer greedy = new GreedyPlacer(domains, dice);
    greedy.pack();
    Assignment packed = greedy.assignment().copy();

    assertThat(
            Stream.generate(() -> greedy.randomWalk(packed).spotsByKind(domains.counts)[0])
                .limit(30)
                .map(Arrays::toString))
        .containsOnly("[0, 2]", "[0, 3]", "[1, 2]", "[1, 3]");
  }

  @Test
  void aDeadEndIsSeenWhenTheOpenSpotsCannotTakeTheItemsLeft() {
    // Spot 3 goes, and then only one of the first three may be used. Two kinds share each spot.
    Domains domains = domains(5, Map.of("cat", 2, "dog", 1), quota(0, 1, spot -> spot < 3));
    OptionIndex options = new OptionIndex(domains);
    PartialPlacement partial = new PartialPlacement(options);
    assertThat(partial.cardinalities.propagate()).isTrue();

    IntStream.range(0, options.size)
        .filter(option -> options.spotOf(option) == 3)
        .forEach(partial::drop);
    assertThat(partial.cardinalities.propagate()).isFalse();
  }

  @Test
  void onlyTheItemsOfACountingRuleAreCounted() {
    Domains domains =
        domains(
            3,
            Map.of("cat", 1, "dog", 1),
            new PlacementProblem.Quota<>("cats", 0, 1, "cat"::equals, spot -> true));

    assertThat(List.of(domains.isCounted(0), domains.isCounted(1))).containsExactly(true, false);
    assertThat(domains.usableSpots()).isEqualTo(3);
  }

  private static PlacementProblem.Quota<String, Integer> quota(
      int least, int most, Predicate<Integer> spots) {
    return new PlacementProblem.Quota<>("so many", least, most, item -> true, spots);
  }

  private static Domains domains(
      int spots, Map<String, Integer> items, PlacementProblem.Quota<String, Integer> quota) {
    return new Domains(
        new PlacementProblem<>(
            Problems.numbers(spots), new TreeMap<>(items), List.of(), List.of(), List.of(quota)),
        new PlacementMeter(Limits.none()));
  }
}
