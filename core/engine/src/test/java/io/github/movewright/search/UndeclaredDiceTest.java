package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Dice are fair in a game that is no {@code ChanceGame}, however it keeps its generator. */
class UndeclaredDiceTest {
  private static final List<Integer> FACES = List.of(0, 1, 2, 3, 4, 5);

  record Table(List<Chance> cups, long seed, int guess, int roll) {}

  /** The ways in which a game may come by its roll. */
  enum Keeping {
    IN_A_LIST,
    AS_A_SEED,
    ROLLED_IN_STATUS
  }

  record Guess(Keeping keeping, long seed) implements Game<Table, Integer> {
    @Override
    public Table start() {
      return new Table(List.of(Chance.seeded(seed)), seed, -1, -1);
    }

    @Override
    public List<Integer> moves(Table table) {
      return legalAmong(table, FACES);
    }

    @Override
    public Step<Table> play(Table table, Integer guess) {
      if (table.guess >= 0) {
        return Step.refused("guess once");
      }
      if (keeping == Keeping.ROLLED_IN_STATUS) {
        return Step.to(new Table(table.cups, table.seed, guess, -1));
      }
      Dice dice =
          (keeping == Keeping.AS_A_SEED ? Chance.seeded(table.seed) : table.cups.get(0)).dice();
      int roll = dice.below(6);
      return Step.to(new Table(List.of(dice.rest()), table.seed + 1, guess, roll));
    }

    @Override
    public Status status(Table table) {
      if (table.guess < 0) {
        return Status.playing();
      }
      int roll = table.roll < 0 ? table.cups.get(0).dice().below(6) : table.roll;
      return roll == table.guess ? Status.solved() : Status.lost();
    }
  }

  @ParameterizedTest
  @EnumSource
  void theChoiceOwesNothingToTheRealGenerator(Keeping keeping) {
    for (boolean exact : List.of(true, false)) {
      Set<List<Candidate<Integer>>> seen = new HashSet<>();
      for (int seed = 0; seed < 30; seed++) {
        Guess game = new Guess(keeping, seed);
        Opponent<Table, Integer> opponent =
            exact ? AlphaBeta.of(game) : MonteCarlo.of(game, 1).within(Limits.states(3_000));
        Choice<Integer> choice = opponent.choose(game.start()).orElseThrow();

        assertThat(choice.isProved()).isFalse();
        assertThat(choice.value()).isCloseTo(-2.0 / 3, within(exact ? 1e-12 : 0.1));
        seen.add(choice.candidates());
      }
      assertThat(seen).hasSize(1);
    }
  }

  @ParameterizedTest
  @EnumSource
  void anArenaRollsAnewInEachDealAndNoEntrantSeesIt(Keeping keeping) {
    List<Standing> standings =
        Arena.of(new Guess(keeping, 0))
            .withPolicy("cheat", (table, dice) -> table.cups.get(0).dice().below(6))
            .play(600, 1);

    assertThat(standings.get(0).wins()).isBetween(70, 130);
  }

  @Test
  void twoGeneratorsRollApartAndOneRollsAlike() {
    assertThat(oddsOfAPair(cups -> List.of(cups.get(0), cups.get(1))))
        .isCloseTo(1.0 / 6, within(1e-12));
    assertThat(oddsOfAPair(cups -> List.of(cups.get(0), cups.get(0)))).isCloseTo(1, within(1e-12));
  }

  /** The first move uses up both generators, and the second wins on a pair. */
  private static double oddsOfAPair(Function<List<Chance>, List<Chance>> taken) {
    Game<Table, Integer> game =
        new Game<>() {
          @Override
          public Table start() {
            return new Table(List.of(Chance.seeded(1), Chance.seeded(2)), 0, 0, 0);
          }

          @Override
          public List<Integer> moves(Table table) {
            return table.guess < 2 ? List.of(0) : List.of();
          }

          @Override
          public Step<Table> play(Table table, Integer move) {
            List<Dice> dice =
                (table.guess == 0 ? table.cups : taken.apply(table.cups))
                    .stream().map(Chance::dice).toList();
            int difference = dice.get(0).below(6) - dice.get(1).below(6);
            return Step.to(
                new Table(dice.stream().map(Dice::rest).toList(), 0, table.guess + 1, difference));
          }

          @Override
          public Status status(Table table) {
            return table.guess < 2
                ? Status.playing()
                : table.roll == 0 ? Status.solved() : Status.drawn();
          }
        };
    return AlphaBeta.of(game).choose(game.start()).orElseThrow().value();
  }

  @Test
  void whatARuleDrawsOnceAndKeepsIsNoRollAndStaysTrue() {
    for (boolean exact : List.of(true, false)) {
      Map<Integer, Integer> levels = new HashMap<>();
      GraphGame game =
          new GraphGame(
              n -> FACES.stream().map(face -> face + 1).toList(),
              n ->
                  n == 0
                      ? Status.playing()
                      : n
                              == 1
                                  + levels.computeIfAbsent(
                                      7, seed -> Chance.seeded(seed).dice().below(6))
                          ? Status.wonBy(1)
                          : Status.wonBy(2));
      Opponent<Integer, Integer> opponent = exact ? AlphaBeta.of(game) : MonteCarlo.of(game, 1);

      assertThat(opponent.choose(0).orElseThrow())
          .hasToString(1 + Chance.seeded(7).dice().below(6) + " (proved: won by player 1)");
    }
  }

  @Test
  void aRollThatIsReadOffTheGeneratorStillGivesALegalMove() {
    record Race(int left, Chance chance) {}
    Game<Race, Integer> game =
        new Game<>() {
          @Override
          public Race start() {
            return new Race(9, Chance.seeded(3));
          }

          @Override
          public List<Integer> moves(Race race) {
            return legalAmong(race, FACES);
          }

          @Override
          public Step<Race> play(Race race, Integer face) {
            Dice dice = race.chance.dice();
            return race.left > 0 && dice.below(6) / 2 == face / 2
                ? Step.to(new Race(race.left - 1 - face, dice.rest()))
                : Step.refused("move by the roll");
          }

          @Override
          public Status status(Race race) {
            return race.left > 0
                ? Status.playing()
                : race.left == 0 ? Status.solved() : Status.lost();
          }
        };

    for (Opponent<Race, Integer> opponent : List.of(AlphaBeta.of(game), MonteCarlo.of(game, 1))) {
      assertThat(opponent.within(Limits.states(2_000)).choose(game.start()).orElseThrow().move())
          .isIn(game.moves(game.start()));
    }
  }

  @Test
  void aChanceNeverPrintsItsPosition() {
    assertThat(Chance.seeded(12345)).hasToString(Chance.seeded(6).toString());
  }
}
