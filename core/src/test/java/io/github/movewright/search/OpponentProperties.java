package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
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
    Arena arena = Arena.random(seed, cyclic);
    long[] perfect = arena.perfectScores();
    AlphaBeta<Integer, Integer> opponent =
        AlphaBeta.of(arena).withEvaluation(state -> rated ? arena.ratings().get(state) : 0);

    Choice<Integer> choice = opponent.choose(0).orElseThrow();

    assertThat(choice.outcome()).contains(Arena.outcome(perfect[0]));
    assertThat(Arena.oneMoveEarlier(perfect[choice.move()])).isEqualTo(perfect[0]);
    assertThat(choice.limit()).isEmpty();
  }

  @Property(seed = "2", tries = 1000)
  void alphaBetaToADepthHasTheValueOfMinimax(
      @ForAll long seed, @ForAll boolean cyclic, @ForAll @IntRange(min = 1, max = 7) int depth) {
    Arena arena = Arena.random(seed, cyclic);
    long expected = arena.side(0) * arena.minimax(depth, true)[0];

    Choice<Integer> choice =
        AlphaBeta.of(new Counted(arena))
            .withEvaluation(state -> arena.ratings().get(state.at()))
            .within(Limits.depth(depth))
            .choose(new Visit(0, 0))
            .orElseThrow();

    assertThat(choice.value())
        .isEqualTo(
            Math.abs(expected) > Arena.WIN / 2 ? expected * Double.POSITIVE_INFINITY : expected);
    long reached = Arena.oneMoveEarlier(arena.minimax(depth - 1, true)[choice.move()]);
    assertThat(arena.side(0) * reached).isEqualTo(expected);
    assertThat(choice.progress().depth()).isLessThanOrEqualTo(depth);
  }

  @Property(seed = "3", tries = 300)
  void monteCarloProvesEveryFiniteGame(@ForAll long seed) {
    Arena arena = Arena.random(seed, false);

    Choice<Integer> choice = MonteCarlo.of(arena, seed).choose(0).orElseThrow();

    assertThat(choice.isProved()).isTrue();
    assertTruthful(arena, choice);
  }

  @Property(seed = "4", tries = 2000)
  void atAnyLimitTheMoveIsLegalRepeatableAndTruthful(
      @ForAll long seed,
      @ForAll boolean cyclic,
      @ForAll @IntRange(max = 300) int states,
      @ForAll @IntRange(max = 12) int depth) {
    Arena arena = Arena.random(seed, cyclic);
    Limits limits = Limits.states(states).and(Limits.depth(depth));
    for (Opponent<Integer, Integer> opponent :
        List.of(
            AlphaBeta.of(arena).withEvaluation(arena.ratings()::get).within(limits),
            MonteCarlo.of(arena, seed).within(limits))) {
      Choice<Integer> choice = opponent.choose(0).orElseThrow();

      assertThat(arena.moves(0)).contains(choice.move());
      assertThat(choice.progress().states()).isLessThanOrEqualTo(states);
      assertThat(choice.isProved() || choice.limit().isPresent()).isTrue();
      assertThat(opponent.choose(0).orElseThrow()).hasToString(choice.toString());
      assertTruthful(arena, choice);
    }
  }

  @Property(seed = "5", tries = 500)
  void aShortlistProvesOnlyIfItLeavesNothingOut(
      @ForAll long seed, @ForAll boolean cyclic, @ForAll @IntRange(min = 1, max = 4) int most) {
    Arena arena = Arena.random(seed, cyclic);
    boolean[] leftOut = {false};
    AlphaBeta<Integer, Integer> opponent =
        AlphaBeta.of(arena)
            .withShortlist(
                state -> {
                  List<Integer> moves = new ArrayList<>(arena.moves(state));
                  Collections.reverse(moves);
                  leftOut[0] |= moves.size() > most;
                  return moves.subList(0, Math.min(most, moves.size()));
                });

    Choice<Integer> choice = opponent.choose(0).orElseThrow();

    assertThat(choice.isProved()).isEqualTo(!leftOut[0]);
    assertTruthful(arena, choice);
  }

  @Property(seed = "6", tries = 500)
  void aTableThatForgetsCostsOnlyTime(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int room) {
    Arena arena = Arena.random(seed, false);
    Budget budget = Limits.none().start();
    Lookahead<Integer, Integer> lookahead =
        new Lookahead<>(
            new Duel<>(arena),
            arena.ratings()::get,
            arena::moves,
            new Transpositions<>(room),
            budget);

    Choice<Integer> choice =
        new Deepening<>(lookahead, budget, 0, arena.side(0), arena.moves(0)).choose(100);

    assertThat(choice.isProved()).isTrue();
    assertTruthful(arena, choice);
  }

  private static void assertTruthful(Arena arena, Choice<Integer> choice) {
    if (choice.isProved()) {
      long[] perfect = arena.perfectScores();
      assertThat(choice.outcome())
          .contains(Arena.outcome(perfect[0]))
          .contains(Arena.outcome(perfect[choice.move()]));
    }
  }

  private record Visit(int at, int moves) {}

  /** With the moves counted in the state, the table cannot lend a deeper result than was asked. */
  private record Counted(Arena arena) implements Game<Visit, Integer> {
    @Override
    public Visit start() {
      return new Visit(0, 0);
    }

    @Override
    public List<Integer> moves(Visit state) {
      return arena.moves(state.at());
    }

    @Override
    public Step<Visit> play(Visit state, Integer move) {
      return arena.play(state.at(), move).map(next -> new Visit(next, state.moves() + 1));
    }

    @Override
    public Status status(Visit state) {
      return arena.status(state.at());
    }
  }
}
