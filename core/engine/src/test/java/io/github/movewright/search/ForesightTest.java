package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.movewright.design.Generator;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Which games the solver takes for puzzles. */
class ForesightTest {
  private record Table(Chance chance, Status status) {}

  /** Guess the roll of a die. */
  private record Guess(long seed) implements Game<Table, Integer> {
    @Override
    public Table start() {
      return new Table(Chance.seeded(seed), Status.playing());
    }

    @Override
    public List<Integer> moves(Table table) {
      return legalAmong(table, List.of(0, 1, 2, 3, 4, 5));
    }

    @Override
    public Step<Table> play(Table table, Integer guess) {
      if (table.status.isOver()) {
        return Step.refused("over");
      }
      Dice dice = table.chance.dice();
      boolean right = dice.below(6) == guess;
      return Step.to(new Table(dice.rest(), right ? Status.solved() : Status.lost()));
    }

    @Override
    public Status status(Table table) {
      return table.status;
    }
  }

  /** Count down to 0 from a number that is drawn, with so many players taking turns. */
  private static class Countdown implements Game<Integer, Integer> {
    private final int seats;

    Countdown(int seats) {
      this.seats = seats;
    }

    @Override
    public Integer start() {
      return 5 + Chance.seeded(1).dice().below(1);
    }

    @Override
    public List<Integer> moves(Integer left) {
      return legalAmong(left, List.of(1, 2));
    }

    @Override
    public Step<Integer> play(Integer left, Integer take) {
      return take <= left ? Step.to(left - take) : Step.refused("too many");
    }

    @Override
    public Status status(Integer left) {
      return left == 0 ? Status.wonBy(1) : Status.turnOf(1 + left % seats);
    }
  }

  private static final class Blindfold extends Countdown implements HiddenGame<Integer, Integer> {
    Blindfold() {
      super(1);
    }

    @Override
    public Integer view(Integer left, int player) {
      return Math.min(left, 2);
    }

    @Override
    public Integer sample(Integer view, int player, Dice dice) {
      return view < 2 ? view : 2 + dice.below(4);
    }
  }

  @ParameterizedTest
  @MethodSource("io.github.movewright.search.SolverSlipsTest#questions")
  void rollsAndSecretsAreRefusedUnlessForesightIsAskedFor(Function<Solver<?, ?>, ?> question) {
    for (Solver<?, ?> solver : List.of(Solver.of(new Guess(3)), Solver.of(new Blindfold()))) {
      assertThatExceptionOfType(ForesightException.class)
          .isThrownBy(() -> question.apply(solver))
          .withMessageContainingAll("MonteCarlo", "AlphaBeta", "withForesight()");
      assertThat(question.apply(solver.withForesight()).toString()).doesNotStartWith("impossible");
    }
  }

  @Test
  void foresightKnowsTheRoll() {
    for (long seed = 0; seed < 20; seed++) {
      assertThat(Solver.of(new Guess(seed)).withForesight().hint().orElseThrow())
          .isEqualTo(Chance.seeded(seed).dice().below(6));
    }
  }

  @Test
  void generatorNeedsForesightToo() {
    Function<Dice, Guess> draw = dice -> new Guess(dice.bits());

    assertThatExceptionOfType(ForesightException.class)
        .isThrownBy(() -> Generator.of(draw).random(1));
    assertThat(Generator.of(draw, game -> Solver.of(game).withForesight()).random(1).isFound())
        .isTrue();
  }

  @Test
  void drawnStartAndALoneWinMakeAPuzzle() {
    assertThat(Solver.of(new Countdown(1)).shortest().orElseThrow().moves())
        .containsExactly(1, 2, 2);
    assertThat(Solver.of(new Countdown(2)).shortest().isImpossible()).isTrue();
  }

  @Test
  void diceThatFillACacheOrServeAnEstimateAreNoRolls() {
    Map<Integer, Integer> hops = new HashMap<>();
    Solver<Integer, Integer> solver =
        Solver.of(
            0,
            at ->
                List.of(
                    at + 1, at + hops.computeIfAbsent(at, n -> Chance.seeded(n).dice().below(4))),
            at -> at == 30);

    assertThat(solver.shortest().isFound()).isTrue();
    assertThat(solver.withEstimate(at -> Chance.seeded(at).dice().below(9)).any().isFound())
        .isTrue();
  }
}
