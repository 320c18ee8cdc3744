package io.github.movewright.search;

import static io.github.movewright.search.GraphGame.matches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Game;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpponentTest {
  private static final GraphGame ENDLESS =
      new GraphGame(n -> List.of(n + 1, n + 2), n -> Status.turnOf(1 + n % 2));

  enum Kind {
    ALPHA_BETA,
    MONTE_CARLO;

    Opponent<Integer, Integer> of(Game<Integer, Integer> game) {
      return this == ALPHA_BETA ? AlphaBeta.of(game) : MonteCarlo.of(game, 1);
    }
  }

  @ParameterizedTest
  @EnumSource
  void leavesAMultipleOfFourMatchesForEitherSide(Kind kind) {
    Choice<Integer> first = kind.of(matches()).choose(2 * 10).orElseThrow();
    Choice<Integer> second = kind.of(matches()).choose(2 * 11 + 1).orElseThrow();

    assertThat(first).hasToString("17 (proved: won by player 1)");
    assertThat(second).hasToString("16 (proved: won by player 2)");
    assertThat(second.value()).isPositive();
  }

  @ParameterizedTest
  @EnumSource
  void aLonePlayersWinIsNamedAsTheGameNamesIt(Kind kind) {
    for (Status win : List.of(Status.wonBy(1), Status.solved())) {
      List<Status> statuses = List.of(Status.playing(), Status.lost(), Status.playing(), win);
      GraphGame alone = new GraphGame(n -> n == 0 ? List.of(1, 2) : List.of(3), statuses::get);

      assertThat(kind.of(alone).choose(0).orElseThrow().outcome()).contains(win);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 21, 101})
  void aShortlistOfOnlyTheWinningMoveIsStillAWin(int count) {
    int root = 2 * count;
    AlphaBeta<Integer, Integer> opponent =
        AlphaBeta.of(matches()).withShortlist(n -> n == root ? List.of(root - 1) : List.of());

    Choice<Integer> choice = opponent.choose(root).orElseThrow();

    assertThat(choice.value()).isEqualTo(Double.POSITIVE_INFINITY);
    assertThat(choice.isProved()).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void hasAMoveWhenTheHeapRunsOut(Kind kind) {
    GraphGame greedy =
        new GraphGame(
            n -> List.of(n + 1, n + 2),
            n -> {
              if (n > 9) {
                throw new OutOfMemoryError("a state of a gigabyte");
              }
              return Status.turnOf(1 + n % 2);
            });

    assertStoppedBy(kind.of(greedy), Limit.MEMORY);
  }

  @Test
  void alphaBetaFollowsAGameOfAHundredThousandMoves() {
    Choice<Integer> choice =
        AlphaBeta.of(GraphGame.corridor(100_000, Status.wonBy(2))).choose(0).orElseThrow();

    assertThat(choice.outcome()).contains(Status.wonBy(2));
    assertThat(choice.progress().depth()).isEqualTo(100_000);
    assertThat(choice.progress().states()).isLessThan(1_000_000);
  }

  @Test
  void alphaBetaStopsAtTheDepthOfAForcedWinThoughOtherLinesGoOn() {
    GraphGame game =
        new GraphGame(
            n -> List.of(2 * n + 1, 2 * n + 2), n -> n == 14 ? Status.wonBy(1) : Status.turnOf(1));

    Choice<Integer> choice = AlphaBeta.of(game).within(Limits.depth(9)).choose(0).orElseThrow();

    assertThat(choice.line()).containsExactly(2, 6, 14);
    assertThat(choice.progress().depth()).isEqualTo(3);
    assertThat(choice.limit()).isEmpty();
  }

  @Test
  void alphaBetaLosesLatestEvenWhereItsTableShowsAFarEndFirst() {
    // All lose by way of 10. Move 30 takes six moves, as move 20 seems to until 22 is searched.
    Map<Integer, List<Integer>> forks =
        Map.of(0, List.of(10, 20, 30), 21, List.of(22, 10), 31, List.of(10));
    GraphGame game =
        new GraphGame(
            n -> forks.getOrDefault(n, List.of(n + 1)),
            n -> n == 13 || n == 24 ? Status.wonBy(1) : Status.turnOf(n == 0 ? 2 : 1));

    assertThat(AlphaBeta.of(game).choose(0).orElseThrow())
        .hasToString("30 (proved: won by player 1)");
  }

  @Test
  void aSearchThatNoProofIsLikelyToEndGetsALimitOnStates() {
    AlphaBeta<Integer, Integer> lone = AlphaBeta.of(ENDLESS).withShortlist(n -> List.of(n + 1));

    assertThat(List.of(lone.limitsInForce(0), MonteCarlo.of(ENDLESS, 1).limitsInForce()))
        .allSatisfy(limits -> assertThat(limits).hasToString("Limits[10000000 states]"));
    assertThat(AlphaBeta.of(ENDLESS).limitsInForce(0)).hasToString("Limits[]");
    assertThat(lone.within(Limits.depth(5)).limitsInForce(0)).hasToString("Limits[depth 5]");
    assertThat(MonteCarlo.of(ENDLESS, 1).within(Limits.time(Duration.ofMillis(7))).limitsInForce())
        .hasToString("Limits[7 ms]");
  }

  @Test
  void aLimitOnMemoryCountsTheTableTheStackAndTheListsOfMoves() {
    Limits limits = Limits.memory(100_000).and(Limits.states(50_000));
    GraphGame bushy = new GraphGame(n -> List.of(2 * n + 1, 2 * n + 2), n -> Status.playing());
    GraphGame wide =
        new GraphGame(n -> IntStream.rangeClosed(1, 5_000).boxed().toList(), n -> Status.playing());
    GraphGame deep = GraphGame.corridor(1_000, Status.drawn());

    assertStoppedBy(AlphaBeta.of(bushy).within(limits), Limit.MEMORY);
    assertThat(AlphaBeta.of(deep).within(limits).choose(0).orElseThrow().progress().depth())
        .isBetween(100_000 / 600, 100_000 / 400);
    assertThat(MonteCarlo.of(wide, 1).within(limits).choose(0).orElseThrow().progress().states())
        .isZero();
  }

  @Test
  void alphaBetaProvesThatGoingRoundInCirclesIsADraw() {
    GraphGame ring =
        new GraphGame(
            n -> List.of(-1 - n % 2, (n + 1) % 1000),
            n -> n < 0 ? Status.wonBy(3 + n) : Status.turnOf(1 + n % 2));

    assertThat(AlphaBeta.of(ring).choose(0).orElseThrow()).hasToString("1 (proved: drawn)");
  }

  @Test
  void alphaBetaCutShortAvoidsAMoveThatItHasSeenLose() {
    // Move 1 looks best, but loses two moves later.
    GraphGame trap =
        new GraphGame(
            n -> n == 0 ? List.of(1, 10) : List.of(n + 1),
            n -> n == 2 ? Status.wonBy(2) : Status.turnOf(1 + n % 2));
    AlphaBeta<Integer, Integer> opponent = AlphaBeta.of(trap).withEvaluation(n -> -n);

    assertThat(opponent.within(Limits.states(3)).choose(0).orElseThrow().move()).isEqualTo(1);
    assertThat(opponent.within(Limits.states(4)).choose(0).orElseThrow().move()).isEqualTo(10);
  }

  @Test
  void anyWinBeatsTheHighestRating() {
    GraphGame game =
        new GraphGame(n -> List.of(n + 1, n + 2), n -> n == 2 ? Status.wonBy(1) : Status.turnOf(1));

    Choice<Integer> choice =
        AlphaBeta.of(game).withEvaluation(n -> Integer.MAX_VALUE).choose(0).orElseThrow();

    assertThat(choice.move()).isEqualTo(2);
  }

  @Test
  void monteCarloFindsTheBetterMoveLongBeforeItCanProveIt() {
    // Twenty binary choices; player 1 wins three games in four after move 2, and one after move 1.
    GraphGame tree =
        new GraphGame(
            n -> List.of(2 * n + 1, 2 * n + 2),
            n -> {
              int level = 31 - Integer.numberOfLeadingZeros(n + 1);
              boolean rare = (n * 0x9E3779B1) >>> 30 == 0;
              return level < 20
                  ? Status.turnOf(1 + level % 2)
                  : Status.wonBy(((n + 1) >> 19 == 3) != rare ? 1 : 2);
            });
    for (int seed = 0; seed < 10; seed++) {
      Choice<Integer> choice =
          MonteCarlo.of(tree, seed).within(Limits.states(3_000)).choose(0).orElseThrow();

      assertThat(choice).hasToString("2 (not proved)");
      assertThat(choice.value()).isBetween(0.1, 0.9);
    }
  }

  @ParameterizedTest
  @EnumSource
  void namesTheLimitThatEndedAnEndlessGame(Kind kind) {
    Opponent<Integer, Integer> opponent = kind.of(ENDLESS);

    assertStoppedBy(opponent.within(Limits.states(50_000)), Limit.STATES);
    assertStoppedBy(opponent.within(Limits.depth(6)), Limit.DEPTH);
    assertStoppedBy(opponent.within(Limits.depth(0)), Limit.DEPTH);
    assertStoppedBy(opponent.within(Limits.memory(20_000)), Limit.MEMORY);
    assertStoppedBy(opponent.within(Limits.time(Duration.ofNanos(100_000))), Limit.TIME);
    Thread.currentThread().interrupt();
    try {
      assertStoppedBy(opponent, Limit.INTERRUPTED);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource
  void isSafeToShare(Kind kind) {
    Opponent<Integer, Integer> opponent = kind.of(matches()).within(Limits.states(2_000));
    Function<IntStream, List<String>> chooseAll =
        states -> states.mapToObj(n -> opponent.choose(n).toString()).toList();

    assertThat(chooseAll.apply(IntStream.range(2, 80).parallel()))
        .isEqualTo(chooseAll.apply(IntStream.range(2, 80)));
  }

  @ParameterizedTest
  @EnumSource
  void hasNoMoveAfterTheEndOrWhenStuck(Kind kind) {
    GraphGame stuck = new GraphGame(n -> n == 0 ? List.of(1) : List.of(), n -> Status.turnOf(1));

    assertThat(kind.of(matches()).choose(1))
        .hasToString("impossible: the game is over: won by player 1");
    assertThat(kind.of(stuck).choose(1)).hasToString("impossible: there is no legal move");
    assertThat(kind.of(stuck).choose(0).orElseThrow().outcome()).contains(Status.drawn());
  }

  @ParameterizedTest
  @EnumSource
  void refusesAGameInRealTime(Kind kind) {
    class Clocked extends GraphGame implements RealTimeGame<Integer, Integer> {
      Clocked() {
        super(List::of, n -> Status.playing());
      }

      @Override
      public int ticksPerSecond() {
        return 1;
      }

      @Override
      public Step.Accepted<Integer> tick(Integer state) {
        return Step.to(state);
      }
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> kind.of(new Clocked()))
        .withMessageContaining("clock");
  }

  @Test
  void alphaBetaSendsOtherPlayersAndPartnersToMonteCarlo() {
    for (Status odd : List.of(Status.turnOf(3), Status.wonBy(3), Status.solved(), Status.lost())) {
      GraphGame game = new GraphGame(n -> List.of(1), n -> n == 0 ? Status.turnOf(2) : odd);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> AlphaBeta.of(game).choose(0))
          .withMessageStartingWith("use MonteCarlo")
          .withMessageEndingWith(odd.toString());
    }
  }

  @ParameterizedTest
  @EnumSource
  void takesASharedWinOverADrawAndSolvesAPuzzle(Kind kind) {
    for (Status best : List.of(Status.wonBy(List.of(1, 2)), Status.solved())) {
      List<Status> statuses = List.of(Status.turnOf(1), Status.drawn(), best);
      GraphGame game = new GraphGame(n -> List.of(1, 2), statuses::get);
      Choice<Integer> choice = kind.of(game).choose(0).orElseThrow();

      assertThat(choice.move()).isEqualTo(2);
      assertThat(choice.outcome().orElse(best)).isEqualTo(best);
    }
  }

  @ParameterizedTest
  @EnumSource
  void namesTheRuleThatThrew(Kind kind) {
    GraphGame faulty = new GraphGame(n -> List.of(7 / (7 - n) * 7), n -> Status.playing());

    assertThatThrownBy(() -> kind.of(faulty).choose(0))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"moves\"", "about 7")
        .hasCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void namesAFaultyEvaluationOrShortlist() {
    AlphaBeta<Integer, Integer> opponent = AlphaBeta.of(ENDLESS);

    assertThatThrownBy(() -> opponent.withEvaluation(n -> 1 / (n - 2)).choose(0))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"evaluation\"", "about 2");
    assertThatIllegalStateException()
        .isThrownBy(() -> opponent.withShortlist(n -> List.of(9)).choose(0))
        .withMessage("9 is listed as a move in 0, but refused: no such exit");
  }

  private static void assertStoppedBy(Opponent<Integer, Integer> opponent, Limit limit) {
    Choice<Integer> choice = opponent.choose(0).orElseThrow();

    assertThat(choice.limit()).contains(limit);
    assertThat(choice.isProved()).isFalse();
    assertThat(choice.move()).isIn(1, 2);
  }
}
