package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.search.DiceGame.Spot;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FairDiceTest {
  private static final DiceGame NAME_THE_ROLL =
      DiceGame.wager(6, (face, dice) -> dice.below(6) == face ? 1 : 2);

  @Test
  void theNextRollIsNamedOneTimeInSix() {
    int[] right = new int[2];
    for (int seed = 0; seed < 600; seed++) {
      Spot start = DiceGame.startWith(seed);
      // Monte Carlo even has the game's own seed.
      List<Opponent<Spot, Integer>> both =
          List.of(
              AlphaBeta.of(NAME_THE_ROLL),
              MonteCarlo.of(NAME_THE_ROLL, seed).within(Limits.states(30)));
      for (int index = 0; index < 2; index++) {
        Choice<Integer> choice = both.get(index).choose(start).orElseThrow();
        assertThat(choice.isProved()).isFalse();
        right[index] += choice.move() == start.chance().dice().below(6) ? 1 : 0;
      }
    }
    assertThat(IntStream.of(right)).allMatch(count -> count > 70 && count < 130);
  }

  @Test
  void diceInAShortlistAreNoRoll() {
    Game<Integer, Integer> game = GraphGame.matches();
    AlphaBeta<Integer, Integer> opponent =
        AlphaBeta.of(game).withShortlist(n -> Chance.seeded(n).dice().shuffled(game.moves(n)));

    assertThat(opponent.choose(20).orElseThrow().isProved()).isTrue();
  }

  @Test
  void aWinThatNeedsNoRollIsProvedAndOneThatDoesIsNot() {
    DiceGame safe = DiceGame.wager(2, (move, dice) -> move == 0 ? 1 + dice.below(2) : 1);
    DiceGame lucky = DiceGame.wager(1, (move, dice) -> dice.pick(List.of(1, 1)));
    DiceGame timid = DiceGame.wager(2, (move, dice) -> move == 0 ? dice.pick(List.of(2, 2, 1)) : 3);

    assertThat(choice(safe)).hasToString("1 (proved: won by player 1)");
    assertThat(choice(lucky)).hasToString("0 (not proved)");
    assertThat(choice(timid)).hasToString("1 (not proved)");
  }

  @Test
  void oddsAreExactUpToFourDice() {
    assertThat(
            oddsOf(
                dice -> dice.below(6) + dice.below(6) + dice.below(6) + dice.below(6) == 0 ? 1 : 3))
        .isCloseTo(1.0 / 1296, within(1e-12));
    assertThat(oddsOf(dice -> dice.shuffled(List.of(1, 3, 3, 3, 3)).get(2)))
        .isCloseTo(0.2, within(1e-12));
  }

  @Test
  void aGeneratorThatIsTakenTwiceShowsTheSameRoll() {
    assertThat(oddsOf(dice -> dice.rest().dice().below(7) + dice.below(7) == 12 ? 1 : 3))
        .isCloseTo(1.0 / 7, within(1e-12));
  }

  @Test
  void otherDrawsAreSampled() {
    assertThat(oddsOf(dice -> dice.fraction() < 0.1 ? 1 : 3)).isCloseTo(0.1, within(1.0 / 64));
    assertThat(oddsOf(dice -> dice.below(1_000_000) < 700_000 ? 1 : 3))
        .isCloseTo(0.7, within(1.0 / 64));
    assertThat(oddsOf(dice -> Chance.seeded(dice.bits()).dice().below(2) == 0 ? 1 : 3))
        .isCloseTo(0.5, within(0.15));
    ToIntFunction<Dice> untilNotZero =
        dice ->
            IntStream.generate(() -> dice.below(3)).filter(n -> n > 0).findFirst().orElseThrow();
    assertThat(oddsOf(untilNotZero)).isCloseTo(0, within(0.25));
  }

  @Test
  void aCycleOfRollsConvergesOnItsValue() {
    // Whoever first rolls a six wins, so the first to roll does so 6 times in 11.
    List<Status> statuses =
        List.of(Status.turnOf(1), Status.turnOf(2), Status.wonBy(1), Status.wonBy(2));
    Choice<Integer> choice =
        choice(
            new DiceGame(
                statuses::get, 1, (at, move, dice) -> dice.below(6) == 5 ? 2 + at : 1 - at));

    assertThat(choice.value()).isCloseTo(1.0 / 11, within(1e-9));
    assertThat(choice.progress().states()).isLessThan(10_000);
    assertThat(choice.limit()).isEmpty();
  }

  @Test
  void aSlowButSureCycleIsPreferredToAQuickGamble() {
    // From 0, move 0 wins two times in three. Move 1 leads round 1 and 2 until a 12 is rolled.
    DiceGame game =
        new DiceGame(
            at -> at < 3 ? Status.playing() : at == 3 ? Status.solved() : Status.lost(),
            2,
            (at, move, dice) ->
                switch (at) {
                  case 0 -> move == 0 ? dice.pick(List.of(3, 3, 4)) : 1;
                  case 1 -> 2;
                  default -> dice.below(12) == 0 ? 3 : 1;
                });

    Choice<Integer> choice = choice(game);

    assertThat(choice.move()).isEqualTo(1);
    assertThat(choice.value()).isCloseTo(1, within(1e-9));
  }

  @Test
  void aSlightHopeOfAWinDoesNotOutweighTheRatingsButASureOneDoes() {
    // Place 1 is a win. Places 2 and 3 go on for ever, and are rated far behind and far ahead.
    for (int sides : List.of(1, 100)) {
      DiceGame game =
          new DiceGame(
              at -> at == 1 ? Status.wonBy(1) : Status.turnOf(1),
              2,
              (at, move, dice) -> at > 0 ? at : move == 1 ? 3 : dice.below(2 * sides) < 2 ? 1 : 2);
      AlphaBeta<Spot, Integer> opponent =
          AlphaBeta.of(game).withEvaluation(spot -> spot.at() == 2 ? -5000 : 5000);

      assertThat(opponent.within(Limits.depth(1)).choose(game.start()).orElseThrow().move())
          .isEqualTo(sides == 1 ? 0 : 1);
    }
  }

  @Test
  void aWinAfterARollStaysAboveARatingThatIsMetLater() {
    // Move 0 leads to a coin that wins or draws. Move 1 leads on and on, and late to a bad place.
    DiceGame game =
        new DiceGame(
            at -> at == 2 ? Status.wonBy(1) : at == 3 ? Status.drawn() : Status.playing(),
            2,
            (at, move, dice) -> at == 0 ? 1 + 9 * move : at == 1 ? 2 + dice.below(2) : at + 1);
    AlphaBeta<Spot, Integer> opponent =
        AlphaBeta.of(game).withEvaluation(spot -> spot.at() == 12 ? -128 : 0);

    assertThat(opponent.within(Limits.depth(3)).choose(game.start()).orElseThrow().value())
        .isEqualTo(256 / 2.0);
  }

  @Test
  void bothPlayAGameOfChanceForOne() {
    List<Status> statuses = List.of(Status.playing(), Status.solved(), Status.lost());
    DiceGame game =
        new DiceGame(statuses::get, 3, (at, move, dice) -> dice.below(4) <= move ? 1 : 2);
    Choice<Integer> sampled =
        MonteCarlo.of(game, 1).within(Limits.states(2_000)).choose(game.start()).orElseThrow();

    assertThat(choice(game).candidates().get(0)).hasToString("2: 0.50 (4 states)");
    assertThat(sampled.move()).isEqualTo(2);
    assertThat(sampled.value()).isCloseTo(0.5, within(0.1));
    assertThat(choice(new DiceGame(statuses::get, 1, (at, move, dice) -> 1)).outcome())
        .contains(Status.solved());
  }

  @Test
  void monteCarloPlansWhatToDoAfterEachRoll() {
    // Move 1 rolls a die whose face must then be named, which only random play finds hard.
    DiceGame game =
        new DiceGame(
            at -> at < 10 ? Status.turnOf(1) : at == 10 ? Status.drawn() : Status.wonBy(at - 10),
            4,
            (at, move, dice) ->
                at == 0 ? move == 1 ? 1 + dice.below(4) : 10 : move == at - 1 ? 11 : 12);

    Choice<Integer> choice =
        MonteCarlo.of(game, 1).within(Limits.states(5_000)).choose(game.start()).orElseThrow();

    assertThat(choice.line()).containsExactly(1);
    assertThat(choice.value()).isGreaterThan(0.8);
  }

  @Test
  void aSearchInsideARuleLeavesTheOddsOfBothRight() {
    // The inner game's best move is 1, which wins two times in three.
    DiceGame inner = DiceGame.wager(2, (move, dice) -> dice.below(3) <= move ? 1 : 2);
    Opponent<Spot, Integer> sampler = MonteCarlo.of(inner, 1).within(Limits.states(100));

    assertThat(oddsOf(dice -> dice.below(5) + choice(inner).move() + dice.below(2) == 1 ? 1 : 3))
        .isCloseTo(0.1, within(1e-12));
    assertThat(oddsOf(dice -> choice(inner).move() + dice.rest().dice().below(7) == 1 ? 1 : 3))
        .isCloseTo(1.0 / 7, within(1e-12));
    assertThat(
            oddsOf(
                dice ->
                    dice.below(4) == sampler.choose(inner.start()).orElseThrow().move() ? 1 : 3))
        .isCloseTo(0.25, within(1e-12));
  }

  @Test
  void aRuleThatThrowsAmidARollLeavesNoDiceSteered() {
    Chance steered = Chance.seeded(StandInDice.BLANK);
    int before = steered.dice().below(1000);

    assertThatThrownBy(() -> oddsOf(dice -> 1 / dice.below(1000)))
        .isInstanceOf(RuleException.class);
    assertThat(steered.dice().below(1000)).isEqualTo(before).isNotZero();
  }

  private static double oddsOf(ToIntFunction<Dice> result) {
    return choice(DiceGame.wager(1, (move, dice) -> result.applyAsInt(dice))).value();
  }

  private static Choice<Integer> choice(DiceGame game) {
    return AlphaBeta.of(game).choose(game.start()).orElseThrow();
  }
}
