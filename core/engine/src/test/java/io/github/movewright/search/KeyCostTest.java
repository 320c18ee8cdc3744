package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** How often the test of a sound key asks the rules. A search alone asks once for each key. */
class KeyCostTest {
  private static final List<Spot> STEPS =
      List.of(new Spot(0, -1), new Spot(1, 0), new Spot(0, 1), new Spot(-1, 0));

  private record Spot(int x, int y) {}

  private record Walker(Spot at, int extra) {}

  private enum Extra {
    NOTHING,
    COUNT,
    FACING
  }

  private int asked;

  @Test
  void aLargeSearchAsksUnderThreePerCentMore() {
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
    assertThat(asked).isBetween(keys * 101 / 100, keys * 103 / 100);
  }

  @Test
  void aCountOfMovesTakesAboutOneQuestionForEachKey() {
    assertThat(questionsFor(hall(61, Extra.COUNT, true).withKey(Walker::at)))
        .isBetween(2 * 60 * 60, 61 * 61 * 23 / 10);
  }

  @Test
  void eachWayOfFacingIsAskedAboutOnce() {
    int states = 4 * 31 * 30;

    assertThat(questionsFor(hall(31, Extra.FACING, true).withKey(Walker::at)))
        .isBetween(states - 100, states + 100);
  }

  @Test
  void aProofThatCanBeMadeWithoutTheKeyNeedsNoOtherTest() {
    int withoutKey = questionsFor(hall(9, Extra.FACING, false));

    assertThat(questionsFor(hall(9, Extra.FACING, false).withKey(Walker::at)))
        .isEqualTo(9 * 9 + withoutKey);
  }

  @Test
  void aSmallSearchAsksAboutEachMirrorImageOnce() {
    assertThat(questionsFor(hall(15, Extra.NOTHING, true).withKey(folded(15))))
        .isBetween(15 * 15 - 5, 15 * 15 + 40);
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

  @Test
  void hintsAlongABestWayAreNotTestedAgain() {
    for (boolean hasCosts : List.of(false, true)) {
      for (Strategy strategy : Strategy.values()) {
        Function<Extra, Solver<Walker, Walker>> solvers =
            extra -> {
              var plain = hall(7, extra, true).withStrategy(strategy).withKey(Walker::at);
              return hasCosts ? plain.withCost((from, to) -> 1 + to.at.y % 2) : plain;
            };

        assertThat(questionsForLaterHints(solvers.apply(Extra.COUNT)))
            .isLessThan(questionsForLaterHints(solvers.apply(Extra.NOTHING)) * 3 / 2);
      }
    }
  }

  private int questionsForLaterHints(Solver<Walker, Walker> solver) {
    List<Walker> way = solver.cheapest().orElseThrow().states();
    asked = 0;
    way.forEach(walker -> solver.from(walker).cheapest());
    return asked;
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
        int value = extra == Extra.COUNT ? from.extra + 1 : extra == Extra.FACING ? way : 0;
        next.add(new Walker(to, value));
      }
    }
    return next;
  }
}
