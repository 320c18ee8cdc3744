package io.github.movewright.place;

import static io.github.movewright.place.Problems.cells;
import static io.github.movewright.place.Problems.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.path.Movement;
import io.github.movewright.path.Pathfinder;
import io.github.movewright.path.Terrain;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WholeRuleTest {
  @Test
  void fourGuestsEachSitWithTheirFriendIn72Ways() {
    Placer.Builder<String, Integer> tables = Placer.builder(numbers(6));
    List.of("a", "b", "c", "d").forEach(guest -> tables.add(guest, 1));
    Placer<String, Integer> placer = tables.whole("friends", WholeRuleTest::friendsShare).build();

    assertThat(placer.count().orElseThrow()).isEqualTo(72);
    assertThat(placer.all().distinct()).hasSize(72).allMatch(WholeRuleTest::friendsShare);
    assertThat(friendsShare(placer.first().orElseThrow())).isTrue();
    assertThat(numbers(20).stream().map(seed -> placer.random(seed).orElseThrow()).distinct())
        .hasSizeGreaterThan(12)
        .allMatch(WholeRuleTest::friendsShare);
  }

  @Test
  void aLevelWithFarTooManyPlacementsToListGetsAnExitThatCanBeReached() {
    Placer<String, Cell> level =
        Placer.<String, Cell>builder(cells(20, 20))
            .add("wall", 160)
            .whole("the exit can be reached", WholeRuleTest::cornersAreJoined)
            .build()
            .within(Limits.states(500_000));

    assertThat(cornersAreJoined(level.first().orElseThrow())).isTrue();
    assertThat(cornersAreJoined(level.random(3).orElseThrow())).isTrue();
  }

  @Test
  void aTightProblemIsDrawnAfreshThoughNoSingleItemCanMove() {
    Placer<String, Cell> queens =
        Placer.<String, Cell>builder(cells(14, 14))
            .add("queen", 14)
            .pair("no attack", (a, p, b, q) -> !Problems.attacks(p, q))
            .whole("one in the corner", all -> all.asMap().containsKey(new Cell(13, 0)))
            .build();

    for (int seed = 0; seed < 6; seed++) {
      assertThat(queens.within(Limits.states(20_000)).random(seed).orElseThrow().asMap())
          .containsKey(new Cell(13, 0));
    }
  }

  @Test
  void anImpossibleAnswerNamesTheRulesInTheWay() {
    String breaks = "impossible: every placement that keeps the other rules breaks ";
    var cat = cat().whole("anywhere", at -> true).whole("left", at -> seatOf(at) < 2);

    assertThat(cat.whole("right", at -> seatOf(at) >= 2).build().first())
        .hasToString(breaks + "\"left\" or \"right\"");
    assertThat(cat.whole("roof", at -> seatOf(at) > 9).build().random(1))
        .hasToString(breaks + "\"roof\"");
    assertThat(cat.where("nowhere", (item, seat) -> false).build().first())
        .hasToString("impossible: no spot for cat under \"nowhere\"");
  }

  @Test
  void aLimitStopsTheSearchForWhatNoPlacementKeeps() {
    Placer<String, Integer> never =
        Placer.<String, Integer>builder(numbers(60))
            .add("cat", 20)
            .whole("never", at -> false)
            .build()
            .within(Limits.states(10_000));

    assertThat(List.of(never.first(), never.random(1), never.count()))
        .allMatch(answer -> answer.isStopped());
    assertThatThrownBy(() -> never.all().findFirst()).isInstanceOf(SearchStoppedException.class);
  }

  @Test
  void aNoFromARuleThatWasInterruptedProvesNothing() {
    Answer<?> answer =
        Placer.<String, Integer>builder(List.of(1))
            .add("cat", 1)
            .whole(
                "searches in vain",
                placement -> {
                  Thread.currentThread().interrupt();
                  return false;
                })
            .build()
            .count();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(answer.toString()).startsWith("stopped: was interrupted");
  }

  @Test
  void aRuleThatThrowsIsNamedWithThePlacement() {
    assertThatThrownBy(cat().whole("dogs", at -> at.spotsOf("dog").isEmpty()).build()::count)
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"dogs\"", "{cat=[0]}");
  }

  private static Placer.Builder<String, Integer> cat() {
    return Placer.<String, Integer>builder(numbers(4)).add("cat", 1);
  }

  private static int seatOf(Placement<String, Integer> placement) {
    return placement.spotsOf("cat").get(0);
  }

  private static boolean friendsShare(Placement<String, Integer> seating) {
    return seating.spotsOf("a").get(0) / 3 == seating.spotsOf("b").get(0) / 3
        && seating.spotsOf("c").get(0) / 3 == seating.spotsOf("d").get(0) / 3;
  }

  private static boolean cornersAreJoined(Placement<String, Cell> level) {
    Set<Cell> walls = level.asMap().keySet();
    Terrain floor = Terrain.of(20, 20, (x, y) -> !walls.contains(new Cell(x, y)));
    return Pathfinder.of(floor, Movement.FOUR_WAY)
        .shortest(new Cell(0, 0), new Cell(19, 19))
        .isFound();
  }
}
