package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ScoredGameProperties {
  @Property(seed = "1", tries = 500)
  void alphaBetaReachesTheBestScoreAlongItsLine(@ForAll long seed, @ForAll boolean rated) {
    RandomGraphGame graph = RandomGraphGame.random(seed, false);
    Function<Integer, Integer> margin =
        end -> graph.side(end) * (1 + Math.abs(graph.ratings().get(end)));
    GraphGame.Scored game =
        new GraphGame.Scored(
            graph::moves,
            graph::status,
            2,
            (end, p) -> 32 + (p == 1 ? 0.5 : -0.5) * margin.apply(end));
    int mover = game.status(0).turn().orElseThrow();
    int best = game.maxN(0);

    Choice<Integer> choice =
        AlphaBeta.of(game)
            .withEvaluation(n -> rated ? graph.ratings().get(n) : 0)
            .choose(0)
            .orElseThrow();

    assertThat(choice.value())
        .isEqualTo(game.score(best, mover))
        .isEqualTo(game.score(game.maxN(choice.move()), mover))
        .isEqualTo(game.score(choice.line().get(choice.line().size() - 1), mover));
    assertThat(choice.limit()).isEmpty();
  }

  @Property(seed = "2", tries = 200)
  void monteCarloProvesWhatIsBestForEachOfAnyNumber(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int players) {
    RandomGraphGame graph = RandomGraphGame.random(seed, false);
    double[] scores =
        DoubleStream.generate(Chance.seeded(seed).dice()::fraction)
            .limit(5L * graph.exits().size())
            .toArray();
    GraphGame.Scored game =
        new GraphGame.Scored(
            graph::moves,
            n -> graph.status(n).isOver() ? Status.drawn() : Status.turnOf(1 + (n + 1) % players),
            players,
            (end, player) -> 1000 * scores[5 * end + player]);
    int mover = game.status(0).turn().orElseThrow();

    Choice<Integer> choice = MonteCarlo.of(game, seed).choose(0).orElseThrow();

    assertThat(choice.isProved()).isTrue();
    assertThat(choice.value()).isEqualTo(game.score(game.maxN(0), mover));
    assertThat(choice.line()).endsWith(game.maxN(0));
  }

  @Property(seed = "5", tries = 200)
  void alphaBetaLetsEachPlayForThemselvesWhereTheSumsDiffer(@ForAll long seed) {
    double[] scores =
        DoubleStream.generate(Chance.seeded(seed).dice()::fraction).limit(200).toArray();
    GraphGame.Scored game =
        new GraphGame.Scored(
            n -> List.of(2 * n + 1, 2 * n + 2),
            n ->
                n < 31
                    ? Status.turnOf(1 + Integer.numberOfLeadingZeros(n + 1) % 2)
                    : Status.drawn(),
            2,
            (end, player) -> scores[2 * end + player]);

    Choice<Integer> choice = AlphaBeta.of(game).choose(0).orElseThrow();

    assertThat(choice.isProved()).isTrue();
    assertThat(choice.value()).isEqualTo(game.score(game.maxN(0), 2));
    assertThat(choice.line()).endsWith(game.maxN(0));
  }

  @Example
  void alphaBetaTrustsTheOtherToTakeASharedWinOrNamesTheLimit() {
    // Move 1 draws. After move 2, player 2 can share a win, or draw.
    List<Status> statuses =
        List.of(
            Status.turnOf(1),
            Status.drawn(),
            Status.turnOf(2),
            Status.wonBy(List.of(1, 2)),
            Status.drawn());
    AlphaBeta<Integer, Integer> opponent =
        AlphaBeta.of(new GraphGame(n -> List.of(n + 1, n + 2), statuses::get));

    Choice<Integer> choice = opponent.choose(0).orElseThrow();

    assertThat(choice.line()).containsExactly(2, 3);
    for (long states = 0; states <= choice.progress().states(); states++) {
      Choice<Integer> hurried = opponent.within(Limits.states(states)).choose(0).orElseThrow();
      assertThat(hurried.move() == 2 || hurried.limit().isPresent()).isTrue();
      assertThat(hurried.progress().states()).isLessThanOrEqualTo(states);
    }
  }

  @Property(seed = "7", tries = 200)
  void alphaBetaProvesNoDrawWhereBothCanWinTogether(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    List<Status> ends =
        Stream.generate(() -> dice.below(4) == 0 ? Status.wonBy(List.of(1, 2)) : Status.drawn())
            .limit(8)
            .toList();
    GraphGame game =
        new GraphGame(
            n -> List.of(2 * n + 1, 2 * n + 2),
            n -> n < 7 ? Status.turnOf(n == 1 || n == 2 ? 2 : 1) : ends.get(n - 7));

    assertThat(AlphaBeta.of(game).choose(0).orElseThrow().outcome())
        .contains(ends.stream().filter(end -> !end.isDrawn()).findAny().orElse(Status.drawn()));
  }

  @Example
  void bothPlayForTheirOwnScoreAndNotForTheLead() {
    // Move 1 scores 3 to 5, and move 2 scores 2 to 0.
    int[][] scores = {{}, {3, 5}, {2, 0}};
    GraphGame.Scored game = oneMove(2, (end, player) -> scores[end][player - 1]);

    assertThat(AlphaBeta.of(game).choose(0).orElseThrow()).hasToString("1 (proved: drawn)");
    assertThat(MonteCarlo.of(game, 1).choose(0).orElseThrow().value()).isEqualTo(3);
  }

  @Example
  void alphaBetaClaimsNoProofWhereItSkippedAnEndThatBothPrefer() {
    // Move 1 gives each a point. After move 2, player 2 takes two alone, or three for each.
    int[][] scores = {{}, {1, 1}, {}, {0, 2}, {3, 3}};
    GraphGame.Scored game =
        new GraphGame.Scored(
            n -> List.of(n + 1, n + 2),
            n -> scores[n].length == 0 ? Status.turnOf(1 + n / 2) : Status.drawn(),
            2,
            (end, player) -> scores[end][player - 1]);

    assertThat(AlphaBeta.of(game).choose(0).orElseThrow()).hasToString("1 (not proved)");
    assertThat(MonteCarlo.of(game, 1).choose(0).orElseThrow()).hasToString("2 (proved: drawn)");
  }

  @Example
  void alphaBetaProvesTheBestScoreOfOnePlayer() {
    GraphGame.Scored game =
        new GraphGame.Scored(
            n -> List.of(n + 1, n + 2),
            n -> n < 3 ? Status.playing() : n == 3 ? Status.solved() : Status.lost(),
            1,
            (end, player) -> -end);

    assertThat(AlphaBeta.of(game).choose(0).orElseThrow()).hasToString("1 (proved: solved)");
  }

  @Property(seed = "3", tries = 40)
  void alphaBetaWalksStraightToAFarScoreOrRoll(
      @ForAll @IntRange(min = 2, max = 60) int length, @ForAll boolean scored) {
    // Move 0 steps back along a corridor, and move 1 forward. At its end a coin wins or draws.
    DiceGame corridor =
        new DiceGame(
            at -> at < length ? Status.playing() : at == length ? Status.solved() : Status.drawn(),
            2,
            (at, move, dice) ->
                move == 0
                    ? Math.max(at - 1, 0)
                    : at + 1 + (scored || at + 1 < length ? 0 : dice.below(2)));
    DiceGame game = scored ? new DiceGame.Scored(corridor, 1, (at, player) -> 10) : corridor;

    Choice<Integer> choice = AlphaBeta.of(game).choose(game.start()).orElseThrow();

    assertThat(choice.value()).isEqualTo(scored ? 10 : 0.5);
    assertThat(choice.move()).isEqualTo(1);
  }

  @Property(seed = "4", tries = 200)
  void whoeverIsAheadEndsAGameThatCouldGoOnForEver(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 2) int players) {
    RandomGraphGame graph = RandomGraphGame.random(seed, true);
    GraphGame.Scored game =
        new GraphGame.Scored(
            graph::moves,
            n -> players == 1 && !graph.status(n).isOver() ? Status.playing() : graph.status(n),
            players,
            (end, player) -> (player == 1 ? 1 : -1) * graph.ratings().get(end));
    AlphaBeta<Integer, Integer> opponent = AlphaBeta.of(game);
    int first = game.status(0).turn().orElseThrow();
    double promised = opponent.choose(0).orElseThrow().value();

    int at = 0;
    for (int moves = 0; moves < graph.exits().size() && !game.status(at).isOver(); moves++) {
      at = opponent.choose(at).orElseThrow().move();
    }

    assertThat(game.status(at).isOver() ? game.score(at, first) : 0)
        .isCloseTo(promised, within(0.0));
  }

  @Example
  void neitherTheUnitNorTheZeroOfTheScoresMattersToMonteCarlo() {
    Function<Integer, List<Integer>> exits = n -> List.of(2 * n + 1, 2 * n + 2);
    IntPredicate wins = end -> Integer.bitCount(end + 1) > 11;
    Function<Integer, Status> statuses =
        n -> n < (1 << 20) - 1 ? Status.playing() : wins.test(n) ? Status.solved() : Status.lost();
    List<Long> plain =
        efforts(new GraphGame.Scored(exits, statuses, 1, (end, player) -> wins.test(end) ? 1 : -1));

    for (double unit : List.of(0x1p-20, 0x1p20)) {
      GraphGame scored =
          new GraphGame.Scored(
              exits, statuses, 1, (end, player) -> unit * (wins.test(end) ? 7 : 5));

      assertThat(efforts(scored)).isEqualTo(plain);
    }
  }

  private static List<Long> efforts(GraphGame game) {
    Choice<Integer> choice =
        MonteCarlo.of(game, 1).within(Limits.states(2_000)).choose(0).orElseThrow();
    return choice.candidates().stream().map(Candidate::states).toList();
  }

  @Example
  void aNegativeZeroIsTheSameScoreAsZero() {
    GraphGame game = oneMove(2, (end, player) -> end == 1 ? 0.0 : -0.0);

    assertThat(MonteCarlo.of(game, 1).choose(0).orElseThrow().isProved()).isTrue();
  }

  @Example
  void anEvaluationCountsFromHalfTheSumOfTheScores() {
    // Move 1 ends with 30 to 34. Move 2 goes on, and is rated 3 above a draw.
    GraphGame game =
        new GraphGame.Scored(
            n -> List.of(1, 2),
            n -> n == 1 ? Status.wonBy(2) : Status.playing(),
            2,
            (end, player) -> 26 + 4 * player);
    AlphaBeta<Integer, Integer> opponent = AlphaBeta.of(game).withEvaluation(n -> 3);

    assertThat(opponent.within(Limits.depth(1)).choose(0).orElseThrow().candidates())
        .extracting(Candidate::value)
        .containsExactly(35.0, 30.0);
  }

  @Example
  void monteCarloPlaysForThreeWithoutScoresButProvesNothingThatALoserDecides() {
    // After move 1, player 2 can only choose who of the others wins. After move 2, player 3 loses.
    List<List<Integer>> exits = List.of(List.of(1, 2), List.of(3, 4), List.of(3));
    GraphGame game =
        new GraphGame(exits::get, n -> n < 3 ? Status.turnOf(1 + n) : Status.wonBy(2 * n - 5));

    for (int seed = 0; seed < 8; seed++) {
      assertThat(MonteCarlo.of(game, seed).choose(0).orElseThrow())
          .hasToString("2 (proved: won by player 1)");
    }
    Choice<Integer> kingmaker = MonteCarlo.of(game, 1).choose(1).orElseThrow();
    assertThat(kingmaker.isProved()).isFalse();
    assertThat(kingmaker.limit()).isEmpty();
  }

  @Example
  void faultsOfAScoredGameAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AlphaBeta.of(oneMove(3, (end, player) -> 0)))
        .withMessageStartingWith("use MonteCarlo for 3 players");
    assertThatIllegalStateException()
        .isThrownBy(() -> AlphaBeta.of(oneMove(1, (end, player) -> Double.NaN)).choose(0))
        .withMessageStartingWith("the score of 1 for player 1 is NaN");
    assertThatIllegalStateException()
        .isThrownBy(() -> MonteCarlo.of(oneMove(0, (end, player) -> 0), 1).choose(0))
        .withMessageStartingWith("players() is 0");
  }

  private static GraphGame.Scored oneMove(
      int players, ToDoubleBiFunction<Integer, Integer> scores) {
    return new GraphGame.Scored(
        n -> List.of(1, 2), n -> n == 0 ? Status.turnOf(1) : Status.drawn(), players, scores);
  }
}
