package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.alphabeta.AlphaBetaOptions;
import io.github.movewright.search.internal.alphabeta.Helpers;
import io.github.movewright.search.internal.alphabeta.IterativeDeepening;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class OpponentProperties {
  @Property(seed = "1", tries = 2000)
  void alphaBetaWinsSoonestAndLosesLatest(
      @ForAll long seed, @ForAll boolean cyclic, @ForAll boolean rated) {
    RandomGraphGame game = RandomGraphGame.random(seed, cyclic);
    long[] perfect = game.perfectScores();
    AlphaBeta<Integer, Integer> opponent =
        AlphaBeta.of(game).withEvaluation(state -> rated ? game.ratings().get(state) : 0);

    Choice<Integer> choice = opponent.choose(0).orElseThrow();

    assertThat(choice.outcome()).contains(RandomGraphGame.outcome(perfect[0]));
    assertThat(RandomGraphGame.oneMoveEarlier(perfect[choice.move()])).isEqualTo(perfect[0]);
    assertThat(choice.limit()).isEmpty();
  }

  @Property(seed = "2", tries = 1000)
  void alphaBetaToADepthHasTheValueOfMinimax(
      @ForAll long seed, @ForAll boolean cyclic, @ForAll @IntRange(min = 1, max = 7) int depth) {
    RandomGraphGame game = RandomGraphGame.random(seed, cyclic);
    long expected = game.side(0) * game.minimax(depth, true)[0];

    Choice<Integer> choice =
        AlphaBeta.of(new Counted(game))
            .withEvaluation(state -> game.ratings().get(state.at()))
            .within(Limits.depth(depth))
            .choose(new Visit(0, 0))
            .orElseThrow();

    assertThat(choice.value())
        .isEqualTo(
            Math.abs(expected) > RandomGraphGame.WIN / 2
                ? expected * Double.POSITIVE_INFINITY
                : expected);
    long reached = RandomGraphGame.oneMoveEarlier(game.minimax(depth - 1, true)[choice.move()]);
    assertThat(game.side(0) * reached).isEqualTo(expected);
    assertThat(choice.progress().depth()).isLessThanOrEqualTo(depth);
  }

  @Property(seed = "3", tries = 300)
  void monteCarloProvesEveryFiniteGame(@ForAll long seed) {
    RandomGraphGame game = RandomGraphGame.random(seed, false);

    Choice<Integer> choice = MonteCarlo.of(game, seed).choose(0).orElseThrow();

    assertThat(choice.isProved()).isTrue();
    assertTruthful(game, choice);
  }

  @Property(seed = "4", tries = 2000)
  void atAnyLimitTheMoveIsLegalRepeatableAndTruthful(
      @ForAll long seed,
      @ForAll boolean cyclic,
      @ForAll @IntRange(max = 300) int states,
      @ForAll @IntRange(max = 12) int depth) {
    RandomGraphGame game = RandomGraphGame.random(seed, cyclic);
    Limits limits = Limits.states(states).and(Limits.depth(depth));
    for (Opponent<Integer, Integer> opponent :
        List.of(
            AlphaBeta.of(game).withEvaluation(game.ratings()::get).within(limits),
            MonteCarlo.of(game, seed).within(limits))) {
      Choice<Integer> choice = opponent.choose(0).orElseThrow();

      assertThat(game.moves(0)).contains(choice.move());
      assertThat(choice.progress().states()).isLessThanOrEqualTo(states);
      assertThat(choice.isProved() || choice.limit().isPresent()).isTrue();
      assertThat(opponent.choose(0).orElseThrow()).hasToString(choice.toString());
      assertTruthful(game, choice);
    }
  }

  @Property(seed = "5", tries = 500)
  void aShortlistProvesOnlyIfItLeavesNothingOut(
      @ForAll long seed, @ForAll boolean cyclic, @ForAll @IntRange(min = 1, max = 4) int most) {
    RandomGraphGame game = RandomGraphGame.random(seed, cyclic);
    boolean[] leftOut = {false};
    AlphaBeta<Integer, Integer> opponent =
        AlphaBeta.of(game)
            .withShortlist(
                state -> {
                  List<Integer> moves = new ArrayList<>(game.moves(state));
                  Collections.reverse(moves);
                  leftOut[0] |= moves.size() > most;
                  return moves.subList(0, Math.min(most, moves.size()));
                });

    Choice<Integer> choice = opponent.choose(0).orElseThrow();

    assertThat(choice.isProved()).isEqualTo(!leftOut[0]);
    assertTruthful(game, choice);
  }

  @Property(seed = "6", tries = 500)
  void aTableThatForgetsCostsOnlyTime(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int room) {
    RandomGraphGame game = RandomGraphGame.random(seed, false);
    Budget budget = Limits.none().start();

    TurnBasedRules<Integer, Integer> rules = new TurnBasedRules<>(game);
    AlphaBetaOptions<Integer, Integer> options =
        new AlphaBetaOptions<>(game.ratings()::get, game::moves, false);
    IterativeDeepening<Integer, Integer> search =
        new IterativeDeepening<>(rules, options, Helpers.none(room, budget), budget, 0, 100);
    Choice<Integer> choice = Choice.madeBy(search, budget).orElseThrow();

    assertThat(choice.isProved()).isTrue();
    assertTruthful(game, choice);
  }

  private static void assertTruthful(RandomGraphGame game, Choice<Integer> choice) {
    if (choice.isProved()) {
      long[] perfect = game.perfectScores();
      assertThat(choice.outcome())
          .contains(RandomGraphGame.outcome(perfect[0]))
          .contains(RandomGraphGame.outcome(perfect[choice.move()]));
    }
  }

  private record Visit(int at, int moves) {}

  /** With the moves counted in the state, the table cannot lend a deeper result than was asked. */
  private record Counted(RandomGraphGame game) implements Game<Visit, Integer> {
    @Override
    public Visit start() {
      return new Visit(0, 0);
    }

    @Override
    public List<Integer> moves(Visit state) {
      return game.moves(state.at());
    }

    @Override
    public Step<Visit> play(Visit state, Integer move) {
      return game.play(state.at(), move).map(next -> new Visit(next, state.moves() + 1));
    }

    @Override
    public Status status(Visit state) {
      return game.status(state.at());
    }
  }
}
