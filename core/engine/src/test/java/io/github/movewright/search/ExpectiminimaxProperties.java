package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the search that steers dice against sums over odds that are written down. */
class ExpectiminimaxProperties {
  private static final int MOVES = 3;

  /** A move picks one of its lists evenly, and then one of that list's places. */
  private record Odds(
      List<Status> statuses, List<List<List<Integer>>> moves, List<Integer> scores) {
    static Odds random(long seed) {
      Dice dice = Chance.seeded(seed).dice();
      int size = 3 + dice.below(12);
      Odds odds = new Odds(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
      List<Status> ends = List.of(Status.wonBy(1), Status.wonBy(2), Status.drawn());
      for (int at = 0; at < size; at++) {
        boolean over = at == size - 1 || dice.below(size) < at / 2;
        odds.statuses.add(over ? dice.pick(ends) : Status.turnOf(1 + dice.below(2)));
        odds.scores.add(dice.below(65));
        int first = at + 1;
        for (int move = 0; move < MOVES; move++) {
          odds.moves.add(
              Stream.generate(() -> places(dice, first, Math.max(1, size - first)))
                  .limit(1 + dice.below(2))
                  .toList());
        }
      }
      return odds;
    }

    static List<Integer> places(Dice dice, int first, int span) {
      return Stream.generate(() -> first + dice.below(span)).limit(1 + dice.below(2)).toList();
    }

    DiceGame game() {
      return new DiceGame(
          statuses::get,
          MOVES,
          (at, move, dice) -> dice.pick(dice.pick(moves.get(at * MOVES + move))));
    }

    /** Returns what each first move is worth to the first mover. */
    double[] values(boolean scored) {
      double[] worth = new double[statuses.size()];
      for (int at = worth.length - 1; at > 0; at--) {
        Status status = statuses.get(at);
        int place = at;
        worth[at] =
            status.isOver()
                ? scored ? scores.get(at) - 32 : side(status)
                : side(status)
                    * IntStream.range(0, MOVES)
                        .mapToDouble(move -> side(status) * mean(place, move, worth))
                        .max()
                        .orElseThrow();
      }
      return IntStream.range(0, MOVES)
          .mapToDouble(move -> side(statuses.get(0)) * mean(0, move, worth) + (scored ? 32 : 0))
          .toArray();
    }

    double mean(int at, int move, double[] worth) {
      return moves.get(at * MOVES + move).stream()
          .mapToDouble(list -> list.stream().mapToDouble(next -> worth[next]).sum() / list.size())
          .average()
          .orElseThrow();
    }

    static int side(Status status) {
      int player = status.turn().orElse(status.winner().orElse(0));
      return player == 2 ? -1 : player;
    }
  }

  @Property(seed = "1", tries = 600)
  void everyValueIsTheExactExpectation(
      @ForAll long seed, @ForAll boolean scored, @ForAll boolean ratesAll) {
    Odds odds = Odds.random(seed);
    DiceGame game =
        scored
            ? new DiceGame.Scored(
                odds.game(),
                2,
                (at, player) -> player == 1 ? odds.scores.get(at) : 64 - odds.scores.get(at))
            : odds.game();
    AlphaBeta<DiceGame.Spot, Integer> opponent =
        ratesAll ? AlphaBeta.of(game).withEveryMoveRated() : AlphaBeta.of(game);
    double[] expected = odds.values(scored);

    Choice<Integer> choice = opponent.choose(DiceGame.startWith(seed)).orElseThrow();

    assertThat(choice.limit()).isEmpty();
    for (double value : expected) {
      assertThat(expected[choice.move()]).isGreaterThan(value - 1e-9);
    }
    assertThat(finite(choice.value())).isCloseTo(expected[choice.move()], within(1e-9));
    if (ratesAll) {
      assertThat(choice.candidates())
          .hasSize(MOVES)
          .allSatisfy(
              each ->
                  assertThat(finite(each.value())).isCloseTo(expected[each.move()], within(1e-9)));
    }
  }

  @Property(seed = "2", tries = 200)
  void noChoiceDependsOnTheRealGenerator(@ForAll long seed, @ForAll long other) {
    DiceGame game = Odds.random(seed).game();
    for (Opponent<DiceGame.Spot, Integer> opponent :
        List.of(AlphaBeta.of(game).withEvaluation(Object::hashCode), MonteCarlo.of(game, seed))) {
      Opponent<DiceGame.Spot, Integer> bounded = opponent.within(Limits.states(seed & 127));

      assertThat(bounded.choose(DiceGame.startWith(seed)).orElseThrow().candidates())
          .hasToString(
              bounded.choose(DiceGame.startWith(other)).orElseThrow().candidates().toString());
    }
  }

  private static double finite(double value) {
    return Double.isInfinite(value) ? Math.signum(value) : value;
  }
}
