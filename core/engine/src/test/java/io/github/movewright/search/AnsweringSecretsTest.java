package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The expected odds are those that leave player 1 indifferent between the rows worth playing. */
class AnsweringSecretsTest {
  private static final int NONE = -1;
  private static final int UNSEEN = -2;
  private static final List<List<Integer>> PENNIES = List.of(List.of(3, -2), List.of(-2, 1));

  /** What settles the row. Player 1 has a move in each case but the deal. */
  enum Source {
    CHOICE,
    DEAL,
    ROLL,
    LAST_ROLL,
    FIXED_IN_THE_RULES
  }

  record Round(int left, int row, int total) {}

  /** In each round a row is picked in secret, player 2 picks a column, and player 1 gains. */
  record Matrix(List<List<Integer>> gains, int rounds, Source source, int dealt)
      implements HiddenGame<Round, Integer>, ScoredGame<Round, Integer> {
    Matrix(List<List<Integer>> gains, int rounds) {
      this(gains, rounds, Source.CHOICE, 0);
    }

    @Override
    public Round start() {
      return new Round(rounds, source == Source.DEAL ? dealt : NONE, 0);
    }

    @Override
    public List<Integer> moves(Round round) {
      return IntStream.range(0, round.left == 0 ? 0 : gains.size()).boxed().toList();
    }

    @Override
    public Step<Round> play(Round round, Integer move) {
      if (round.row != NONE) {
        return Step.to(
            new Round(round.left - 1, NONE, round.total + gains.get(round.row).get(move)));
      }
      boolean rolls = source == Source.ROLL || (source == Source.LAST_ROLL && round.left == 1);
      int fixed = source == Source.FIXED_IN_THE_RULES ? dealt : move;
      int row = rolls ? Chance.seeded(dealt).dice().below(gains.size()) : fixed;
      return Step.to(new Round(round.left, row, round.total));
    }

    @Override
    public Status status(Round round) {
      return round.left == 0 ? Status.drawn() : Status.turnOf(round.row == NONE ? 1 : 2);
    }

    @Override
    public Round view(Round round, int player) {
      return player == 2 && round.row != NONE ? new Round(round.left, UNSEEN, round.total) : round;
    }

    @Override
    public Round sample(Round view, int player, Dice dice) {
      return view.row == UNSEEN ? new Round(view.left, dice.below(gains.size()), view.total) : view;
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public double score(Round end, int player) {
      return player == 1 ? end.total : -end.total;
    }
  }

  @Test
  void unequalStakesAreAnsweredWithUnequalOdds() {
    assertOdds(new Matrix(PENNIES, 1), 1, 3.0 / 8, 5.0 / 8);
    assertOdds(new Matrix(List.of(List.of(4, 0), List.of(1, 2)), 1), 1, 0.4, 0.6);
  }

  @Test
  void rockThatWinsDoubleMakesPaperTheCommonestAnswer() {
    var gains = List.of(List.of(0, -1, 2), List.of(1, 0, -1), List.of(-2, 1, 0));

    assertOdds(new Matrix(gains, 1), 1, 0.25, 0.5, 0.25);
  }

  @Test
  void aRowThatNoRivalWouldPickIsNotPlayedFor() {
    var gains = List.of(List.of(3, -2, 4), List.of(-2, 1, 2), List.of(-3, -3, -20));

    assertOdds(new Matrix(gains, 1), 1, 3.0 / 8, 5.0 / 8, 0);
  }

  @Test
  void aRivalsPossibleMistakeIsPunishedWhereThatCostsNothing() {
    assertOdds(new Matrix(List.of(List.of(1, 1), List.of(1, -1)), 1), 1, 0, 1);
  }

  @Test
  void everyRoundIsMixed() {
    assertOdds(new Matrix(PENNIES, 2), 2, 3.0 / 8, 5.0 / 8);
    assertOdds(new Matrix(PENNIES, 2), 1, 3.0 / 8, 5.0 / 8);
    assertOdds(new Matrix(PENNIES, 30), 1, 3.0 / 8, 5.0 / 8);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CHOICE")
  void whatNobodyChoseKeepsTheOddsOfTheSample(Source source) {
    Matrix game = new Matrix(PENNIES, source == Source.LAST_ROLL ? 5 : 1, source, 0);
    for (int seed = 0; seed < 20; seed++) {
      assertThat(choice(game, new Round(1, 0, 0), seed).move()).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @EnumSource
  void neitherTheSecretNorTheRealStartIsSeen(Source source) {
    for (int seed = 0; seed < 5; seed++) {
      assertThat(choice(new Matrix(PENNIES, 1, source, 0), new Round(1, 0, 0), seed).candidates())
          .hasToString(
              choice(new Matrix(PENNIES, 1, source, 1), new Round(1, 1, 0), seed)
                  .candidates()
                  .toString());
    }
  }

  /** Player 1 writes 40 binary digits after a 1, and only then has player 2 a move. */
  record LateRival() implements HiddenGame<Long, Integer> {
    @Override
    public Long start() {
      return 1L;
    }

    @Override
    public List<Integer> moves(Long digits) {
      return status(digits).isOver() ? List.of() : List.of(0, 1);
    }

    @Override
    public Step<Long> play(Long digits, Integer digit) {
      return Step.to(2 * digits + digit);
    }

    @Override
    public Status status(Long digits) {
      return digits >> 41 > 0 ? Status.drawn() : Status.turnOf(digits >> 40 > 0 ? 2 : 1);
    }

    @Override
    public Long view(Long digits, int player) {
      return digits;
    }

    @Override
    public Long sample(Long view, int player, Dice dice) {
      return view;
    }
  }

  @Test
  void aRivalWhoseTurnNoSampleReachesIsEvaluatedToo() {
    Opponent<Long, Integer> opponent =
        MonteCarlo.of(new LateRival(), 1)
            .withEvaluation(
                0, (digits, player) -> (player == 1 ? 1 : -1) * (Long.bitCount(digits) / 42.0))
            .within(Limits.states(300).and(Limits.depth(1)));

    assertThat(opponent.choose(1L).orElseThrow().move()).isEqualTo(1);
  }

  private static void assertOdds(Matrix game, int roundsLeft, double... odds) {
    int games = 200;
    int[] counts = new int[odds.length];
    for (int seed = 0; seed < games; seed++) {
      counts[choice(game, new Round(roundsLeft, 0, 0), seed).move()]++;
    }
    for (int move = 0; move < odds.length; move++) {
      assertThat((double) counts[move] / games)
          .isCloseTo(odds[move], within(odds[move] % 1 == 0 ? 0.02 : 0.09));
    }
  }

  private static Choice<Integer> choice(Matrix game, Round state, int seed) {
    // The first round of a game of choices is solved on a map, which takes few states.
    int states = game.source == Source.CHOICE && game.rounds == state.left ? 200 : 4_000;
    return MonteCarlo.of(game, seed).within(Limits.states(states)).choose(state).orElseThrow();
  }
}
