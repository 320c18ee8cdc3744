package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** How often the test of a sound key asks the rules. A search alone asks once for each key. */
class KeyCostTest {
  private static final List<Spot> STEPS =
      List.of(new Spot(0, -1), new Spot(1, 0), new Spot(0, 1), new Spot(-1, 0));

  private record Spot(int x, int y) {}

  private record Walker(Spot at, int extra) {}

  private enum Extra {
    NOTHING,
    COUNT,
    FACING,
    COIN
  }

  private int asked;

  @Test
  void aLargeSearchAsksHardlyMore() {
    int keys = 300_000;
    Solver<Spot, Spot> ring =
        Solver.of(
            new Spot(0, 0),
            from -> {
              asked++;
              int to = from.x == keys - 1 ? keys : 2 * from.x % keys;
              return List.of(new Spot(to, from.y + 1), new Spot(to + 1, from.y + 1));
            },
            spot -> spot.x == keys);

    assertThat(ring.withKey(Spot::x).shortest().orElseThrow().progress().states())
        .isEqualTo(keys + 1);
    assertThat(asked).isBetween(keys * 1001 / 1000, keys * 1003 / 1000);
  }

  @ParameterizedTest
  @EnumSource(names = {"COUNT", "FACING"})
  void whatDiffersAllTheTimeIsOnlySampled(Extra extra) {
    int alone = questionsFor(hall(71, Extra.NOTHING, true));

    assertThat(questionsFor(hall(71, extra, true).withKey(Walker::at)))
        .isBetween(alone + 1, alone * 101 / 100);
  }

  @Test
  void aSmallSearchGetsAFewTestsForEachKeyAtMost() {
    for (int side = 3; side < 30; side += 2) {
      int alone = questionsFor(hall(side, Extra.NOTHING, true));
      for (Extra extra : List.of(Extra.COUNT, Extra.FACING)) {
        // A test asks about a twin and about the state that was kept.
        assertThat(questionsFor(hall(side, extra, true).withKey(Walker::at)) - alone)
            .as("%s, side %d", extra, side)
            .isBetween(1, 2 * (100 + Math.max(300, 3 * side * side)));
      }
    }
  }

  @Test
  void aCoinIsCarriedOnceToEachKey() {
    assertThat(questionsFor(hall(41, Extra.COIN, true).withKey(Walker::at)))
        .isBetween(3 * 40 * 40, 3 * 42 * 42);
  }

  @Test
  void aLargeSearchCarriesACoinToFewOfItsKeys() {
    int keys = 601 * 601;

    assertThat(questionsFor(hall(601, Extra.COIN, true).withKey(Walker::at)))
        .isBetween(keys * 105 / 100, keys * 111 / 100);
  }

  @Test
  void aProofAsksOnceMoreForEachKey() {
    int keys = 71 * 71;
    for (Extra extra : List.of(Extra.COUNT, Extra.COIN)) {
      assertThat(questionsFor(hall(71, extra, false).withKey(Walker::at)))
          .isBetween(2 * keys, keys * 22 / 10);
    }
    assertThat(questionsFor(hall(101, Extra.NOTHING, false).withKey(folded(101))))
        .isBetween(101 * 101, 101 * 101 * 11 / 10);
  }

  @Test
  void rotationsAreOnlySampled() {
    Function<Walker, Spot> turned =
        walker -> {
          int x = Math.abs(walker.at.x - 100);
          int y = Math.abs(walker.at.y - 100);
          return new Spot(Math.min(x, y), Math.max(x, y));
        };
    var solver =
        Solver.of(
            new Walker(new Spot(100, 100), 0),
            from -> moves(from, 201, Extra.NOTHING),
            walker -> turned.apply(walker).x == 100);
    int keys = 101 * 102 / 2;

    assertThat(questionsFor(solver.withKey(turned)) - 200).isBetween(keys, keys * 102 / 100);
  }

  private int questionsFor(Solver<Walker, Walker> solver) {
    asked = 0;
    solver.shortest();
    return asked;
  }

  private static Function<Walker, Spot> folded(int side) {
    return walker -> new Spot(Math.abs(walker.at.x - side / 2), walker.at.y);
  }

  /** An empty square, to be crossed from the middle of one side to a far corner. */
  private Solver<Walker, Walker> hall(int side, Extra extra, boolean hasGoal) {
    return Solver.of(
        new Walker(new Spot(side / 2, 0), 0),
        from -> moves(from, side, extra),
        walker -> hasGoal && walker.at.y == side - 1 && walker.at.x % (side - 1) == 0);
  }

  private List<Walker> moves(Walker from, int side, Extra extra) {
    asked++;
    List<Walker> next = new ArrayList<>();
    for (int way = 0; way < STEPS.size(); way++) {
      Spot to = new Spot(from.at.x + STEPS.get(way).x, from.at.y + STEPS.get(way).y);
      if (Math.min(to.x, to.y) >= 0 && Math.max(to.x, to.y) < side) {
        int value =
            switch (extra) {
              case NOTHING -> 0;
              case COUNT -> from.extra + 1;
              case FACING -> way;
              case COIN -> to.equals(new Spot(5, 9)) ? 1 : from.extra;
            };
        next.add(new Walker(to, value));
      }
    }
    return next;
  }
}
