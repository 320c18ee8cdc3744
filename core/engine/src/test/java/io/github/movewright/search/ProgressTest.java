package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opponents end the games that they can, and do not go round in circles. */
class ProgressTest {
  private static final List<Cell> WAYS =
      IntStream.of(0, 1, 2, 3, 5, 6, 7, 8).mapToObj(n -> new Cell(n % 3 - 1, n / 3 - 1)).toList();

  record Kings(Cell hunter, Cell prey, int player) {}

  /** Player 1 wins by stepping onto the other king, who can only flee. */
  record Chase(int size) implements Game<Kings, Cell> {
    @Override
    public Kings start() {
      return new Kings(new Cell(0, 0), new Cell(size - 1, size - 1), 1);
    }

    @Override
    public List<Cell> moves(Kings kings) {
      return legalAmong(kings, WAYS);
    }

    @Override
    public Step<Kings> play(Kings kings, Cell way) {
      Cell to = (kings.player == 1 ? kings.hunter : kings.prey).plus(way.x(), way.y());
      if (status(kings).isOver()
          || Math.min(to.x(), to.y()) < 0
          || Math.max(to.x(), to.y()) >= size) {
        return Step.refused("stay on the board");
      }
      if (kings.player == 1) {
        return Step.to(new Kings(to, kings.prey, 2));
      }
      return to.equals(kings.hunter)
          ? Step.refused("flee")
          : Step.to(new Kings(kings.hunter, to, 1));
    }

    @Override
    public Status status(Kings kings) {
      return kings.hunter.equals(kings.prey) ? Status.wonBy(1) : Status.turnOf(kings.player);
    }
  }

  @Test
  void aKingCatchesAKing() {
    Chase game = new Chase(5);
    Opponent<Kings, Cell> hunter = MonteCarlo.of(game, 1).within(Limits.states(20_000));
    Opponent<Kings, Cell> prey = AlphaBeta.of(game);
    for (int place : List.of(0, 7)) {
      for (int other = 0; other < 25; other++) {
        Kings kings = new Kings(new Cell(place % 5, place / 5), new Cell(other % 5, other / 5), 1);
        for (int moves = 0; moves < 20 && !game.status(kings).isOver(); moves++) {
          Opponent<Kings, Cell> mover = kings.player == 1 ? hunter : prey;
          kings = game.play(kings, mover.choose(kings).orElseThrow().move()).orElseThrow();
        }
        assertThat(game.status(kings)).isEqualTo(Status.wonBy(1));
      }
    }
  }

  @Test
  void theLongestChaseOnAChessboardIsProved() {
    Chase game = new Chase(8);
    for (Opponent<Kings, Cell> opponent : limited(game)) {
      Choice<Cell> choice = opponent.choose(game.start()).orElseThrow();

      assertThat(choice.outcome()).contains(Status.wonBy(1));
      assertThat(choice.line()).hasSize(13);
    }
  }

  @Property(seed = "1", tries = 600)
  void aProvedWinIsTheQuickestAndAProvedLossTheSlowest(@ForAll long seed, @ForAll boolean cyclic) {
    RandomGraphGame game = RandomGraphGame.random(seed, cyclic);
    Choice<Integer> exact = AlphaBeta.of(game).choose(0).orElseThrow();
    Choice<Integer> sampled = MonteCarlo.of(game, seed).choose(0).orElseThrow();

    assertThat(sampled.outcome()).isEqualTo(exact.outcome());
    if (Double.isInfinite(exact.value())) {
      assertThat(sampled.line()).hasSameSizeAs(exact.line());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aWalkWhoseOnlyEndScoresBelowZeroIsWalkedToItsEnd(int players) {
    GraphGame walk =
        new GraphGame.Scored(
            n -> n == 0 ? List.of(1) : List.of(n - 1, n + 1),
            n -> n == 5 ? Status.drawn() : Status.playing(),
            players,
            (end, player) -> -1);

    for (Opponent<Integer, Integer> opponent : both(walk)) {
      assertThat(followed(walk, at -> opponent.choose(at).orElseThrow().move()))
          .containsExactly(1, 2, 3, 4, 5);
      assertThat(opponent.choose(0).orElseThrow().value()).isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void opponentsCrossAFieldInWhichRandomPlayWandersForLong(int players) {
    GraphGame field =
        new GraphGame.Scored(
            ProgressTest::neighbours,
            n -> n == 399 ? Status.solved() : Status.turnOf(1 + (n + n / 20) % players),
            players,
            (end, player) -> -1);

    for (Opponent<Integer, Integer> opponent : limited(field)) {
      assertThat(followed(field, at -> opponent.choose(at).orElseThrow().move())).hasSize(38);
    }
  }

  @Test
  void monteCarloCrossesAFieldOnWhichItSlips() {
    DiceGame field =
        new DiceGame(
            at -> at == 399 ? Status.solved() : Status.playing(),
            4,
            (at, move, dice) -> {
              List<Integer> near = neighbours(at);
              return dice.below(5) == 0 ? at : near.get(move % near.size());
            });
    Opponent<DiceGame.Spot, Integer> opponent =
        MonteCarlo.of(field, 1).within(Limits.states(20_000));

    DiceGame.Spot spot = field.start();
    for (int steps = 0; steps < 38; ) {
      DiceGame.Spot next =
          field.play(spot, opponent.choose(spot).orElseThrow().move()).orElseThrow();
      steps += next.at() == spot.at() ? 0 : 1;
      spot = next;
    }
    assertThat(spot.at()).isEqualTo(399);
  }

  @Test
  void whoeverWouldLoseToARivalStillHoldsOut() {
    GraphGame game =
        new GraphGame.Scored(
            n -> n == 0 ? List.of(9, 1) : List.of(0),
            n -> n == 9 ? Status.wonBy(2) : Status.turnOf(1 + n),
            2,
            (end, player) -> player == 1 ? -1 : 1);

    assertThat(AlphaBeta.of(game).choose(0).orElseThrow().move()).isEqualTo(1);
  }

  @Test
  void whoeverPlaysAloneTakesAPoorGambleRatherThanWaitForEver() {
    // Move 0 waits, and move 1 solves the game one time in three.
    List<Status> statuses = List.of(Status.playing(), Status.solved(), Status.lost());
    DiceGame game =
        new DiceGame(
            statuses::get, 2, (at, move, dice) -> move == 0 ? 0 : dice.pick(List.of(1, 2, 2)));

    assertThat(AlphaBeta.of(game).choose(game.start()).orElseThrow().move()).isEqualTo(1);
  }

  private static List<Integer> neighbours(int n) {
    return IntStream.of(n - 20, n + 20, n % 20 == 0 ? -1 : n - 1, n % 20 == 19 ? -1 : n + 1)
        .filter(next -> next >= 0 && next < 400)
        .boxed()
        .toList();
  }

  private static <S, M> List<Opponent<S, M>> limited(Game<S, M> game) {
    return both(game).stream().map(each -> each.within(Limits.states(20_000))).toList();
  }

  private static <S, M> List<Opponent<S, M>> both(Game<S, M> game) {
    return List.of(AlphaBeta.of(game), MonteCarlo.of(game, 1).within(Limits.states(20_000)));
  }

  private static List<Integer> followed(GraphGame game, Function<Integer, Integer> advice) {
    List<Integer> way = new ArrayList<>();
    for (int at = 0; !game.status(at).isOver() && way.size() < 50; way.add(at)) {
      at = advice.apply(at);
    }
    return way;
  }
}
