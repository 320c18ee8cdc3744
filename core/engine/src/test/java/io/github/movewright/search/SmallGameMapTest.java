package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The map on which opponents solve a game that can circle keeps to their limits, and is exact. */
class SmallGameMapTest {
  @Test
  void rollsWithManyOutcomesCostNoMoreThanTheLimitSuggests() {
    // Move 0 waits, and move 1 leads to any of 600 places.
    long[] played = {0};
    DiceGame game =
        new DiceGame(
            at -> at == 1 ? Status.solved() : Status.playing(),
            2,
            (at, move, dice) -> {
              played[0]++;
              return move == 0 ? at : dice.below(600);
            });

    MonteCarlo.of(game, 1).within(Limits.states(20_000)).choose(game.start()).orElseThrow();

    assertThat(played[0]).isLessThan(20_000 * 8);
  }

  @Test
  void aMapThatOutgrowsTheMemoryLeavesSomeForTheSearch() {
    // Nobody leaves the ring from 3 on. From 0, the move to 1 wins.
    GraphGame game =
        new GraphGame(
            n -> n == 0 ? List.of(3, 1) : n == 1 ? List.of(2) : ring(n),
            n -> n == 2 ? Status.wonBy(1) : Status.turnOf(n == 0 ? 1 : 2));
    Limits limits = Limits.states(100_000).and(Limits.memory(200_000));

    for (Opponent<Integer, Integer> opponent :
        List.of(AlphaBeta.of(game), MonteCarlo.of(game, 1))) {
      assertThat(opponent.within(limits).choose(0).orElseThrow().outcome())
          .contains(Status.wonBy(1));
    }
  }

  @Test
  void aLongerWayIsTakenForOnePointInATrillion() {
    GraphGame line =
        new GraphGame.Scored(
            n -> List.of(n - 1, n + 1),
            n -> n == -1 || n == 5 ? Status.solved() : Status.playing(),
            1,
            (end, player) -> end == 5 ? 1e12 + 1 : 1e12);

    for (Opponent<Integer, Integer> opponent :
        List.of(AlphaBeta.of(line), MonteCarlo.of(line, 1))) {
      assertThat(opponent.within(Limits.states(10_000)).choose(0).orElseThrow().value())
          .isEqualTo(1e12 + 1);
    }
  }

  @Test
  void aPartOfAnEndlessMapProvesAWinButNoBestScore() {
    Function<Integer, List<Integer>> steps = n -> List.of(n - 1, n + 1);
    Function<Integer, Status> statuses = n -> n == 40 ? Status.solved() : Status.playing();
    Limits limits = Limits.states(4_000);

    var win =
        MonteCarlo.of(new GraphGame(steps, statuses), 1).within(limits).choose(0).orElseThrow();
    var scored = new GraphGame.Scored(steps, statuses, 1, (end, player) -> 5);
    var score = MonteCarlo.of(scored, 1).within(limits).choose(0).orElseThrow();

    assertThat(win.candidates().get(0).line()).hasSize(40);
    assertThat(win.outcome()).contains(Status.solved());
    assertThat(win.limit()).isEmpty();
    assertThat(List.of(score.move(), score.value())).isEqualTo(List.of(1, 5.0));
    assertThat(score.outcome()).isEmpty();
  }

  @Test
  void onlyBetweenTwoRivalsIsTheEndOfACircleProved() {
    assertThat(outcomeOfRing(2, Status.wonBy(2))).contains(Status.drawn());
    assertThat(outcomeOfRing(3, Status.wonBy(2))).isEmpty();
  }

  /** The players pass the turn round a ring, and only player 1 can leave it, to this end. */
  private static Optional<Status> outcomeOfRing(int players, Status end) {
    GraphGame ring =
        new GraphGame(
            n -> n == 0 ? List.of(1, -1) : List.of((n + 1) % players),
            n -> n < 0 ? end : Status.turnOf(n + 1));
    return MonteCarlo.of(ring, 1).within(Limits.states(4_000)).choose(0).orElseThrow().outcome();
  }

  @ParameterizedTest
  @CsvSource({
    // players, what the better end gives player 1 and player 2, the move, its value
    "1, -3, 0, 2, -3",
    "1, 0, 0, 2, 0",
    "1, 7, 0, 2, 7",
    "2, -3, -4, 2, -3",
    "2, -3, 3, 0, 0"
  })
  void aGameIsEndedUnlessGoingOnKeepsARivalFromGaining(
      int players, int first, int second, int move, double value) {
    // Player 1 may stay at 0 for ever, or end the game at 1 or, for a point more, at 2.
    GraphGame game =
        new GraphGame.Scored(
            n -> List.of(0, 1, 2),
            n -> n == 0 ? Status.turnOf(1) : Status.drawn(),
            players,
            (end, player) -> player == 1 ? first + end - 2 : second);

    for (Opponent<Integer, Integer> opponent :
        List.of(AlphaBeta.of(game), MonteCarlo.of(game, 1))) {
      var choice = opponent.within(Limits.states(10_000)).choose(0).orElseThrow();

      assertThat(choice.move()).isEqualTo(move);
      assertThat(choice.value()).isCloseTo(value, within(1e-9));
    }
  }

  @ParameterizedTest
  @CsvSource({"false, 1e-6", "true, 0.15"})
  void aLonePlayerTakesAPoorChanceRatherThanWaitForEver(boolean isSampled, double error) {
    // Move 1 wins one time in four, and else loses. Move 0 waits, though it takes the dice too.
    List<Status> statuses = List.of(Status.playing(), Status.solved(), Status.lost());
    DiceGame game =
        new DiceGame(
            statuses::get,
            2,
            (at, move, dice) ->
                move != 1 ? at : (isSampled ? dice.fraction() < 0.25 : dice.below(4) == 0) ? 1 : 2);

    var choice =
        MonteCarlo.of(game, 1).within(Limits.states(20_000)).choose(game.start()).orElseThrow();

    assertThat(choice.move()).isEqualTo(1);
    assertThat(choice.value()).isCloseTo(0.25 - 0.75, within(error));
    assertThat(choice.outcome()).isEmpty();
    assertThat(choice.progress().states()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"2, 0, 0.75", "4, 1, 1"})
  void aGuessWeighsAnUnevenDealWhateverTheOrderOfTheMoves(int prize, int guess, double value) {
    var choice =
        MonteCarlo.of(new Bet(prize), 1)
            .within(Limits.states(20_000))
            .choose(new Coin(0, -1))
            .orElseThrow();

    assertThat(choice.move()).isEqualTo(guess);
    assertThat(choice.value()).isCloseTo(value, within(0.06));
    assertThat(choice.progress().states()).isEqualTo(6);
  }

  private record Coin(int side, int guess) {}

  /** A hidden coin shows side 1 one time in four. Naming that wins a prize, and side 0 wins 1. */
  private record Bet(int prize) implements HiddenGame<Coin, Integer>, ScoredGame<Coin, Integer> {
    @Override
    public Coin start() {
      return new Coin(0, -1);
    }

    @Override
    public List<Integer> moves(Coin coin) {
      return coin.guess >= 0 ? List.of() : coin.side == 1 ? List.of(1, 0) : List.of(0, 1);
    }

    @Override
    public Step<Coin> play(Coin coin, Integer guess) {
      return Step.to(new Coin(coin.side, guess));
    }

    @Override
    public Status status(Coin coin) {
      return coin.guess < 0 ? Status.turnOf(1) : Status.drawn();
    }

    @Override
    public Coin view(Coin coin, int player) {
      return coin.guess < 0 ? new Coin(-1, -1) : coin;
    }

    @Override
    public Coin sample(Coin view, int player, Dice dice) {
      return view.guess < 0 ? new Coin(dice.below(4) == 0 ? 1 : 0, -1) : view;
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public double score(Coin end, int player) {
      int won = end.guess != end.side ? 0 : end.side == 1 ? prize : 1;
      return player == 1 ? won : -won;
    }
  }

  private static List<Integer> ring(int n) {
    return IntStream.of(1, 9_999).mapToObj(step -> 3 + (n - 3 + step) % 10_000).toList();
  }
}
