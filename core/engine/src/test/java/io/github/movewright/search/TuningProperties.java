package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Candidates, lines, playout policies and evaluations. */
class TuningProperties {
  @Property(seed = "1", tries = 500)
  void everyCandidateHasItsTrueValueOrABoundOnIt(
      @ForAll long seed, @ForAll boolean cyclic, @ForAll boolean ratesAll) {
    RandomGraphGame game = RandomGraphGame.random(seed, cyclic);
    long[] perfect = game.perfectScores();
    AlphaBeta<Integer, Integer> plain = AlphaBeta.of(game);
    Choice<Integer> choice =
        (ratesAll ? plain.withEvaluation(game.ratings()::get).withEveryMoveRated() : plain)
            .choose(0)
            .orElseThrow();

    assertThat(choice.outcome()).contains(RandomGraphGame.outcome(perfect[0]));
    for (Candidate<Integer> each : choice.candidates()) {
      long truth = game.side(0) * perfect[each.move()];
      if (ratesAll || (Double.isInfinite(each.value()) && !each.isUpperBound())) {
        assertThat(each.isUpperBound()).isFalse();
        assertThat(each.value()).isEqualTo(truth == 0 ? 0 : truth * Double.POSITIVE_INFINITY);
      }
    }
    if (ratesAll) {
      assertThat(choice.candidates()).extracting(Candidate::move).hasSameElementsAs(game.moves(0));
    }
  }

  @Property(seed = "2", tries = 500)
  void everyLineIsLegalAndTheEffortAddsUp(
      @ForAll long seed, @ForAll boolean cyclic, @ForAll @IntRange(max = 200) int states) {
    RandomGraphGame game = RandomGraphGame.random(seed, cyclic);
    for (Opponent<Integer, Integer> opponent :
        List.of(AlphaBeta.of(game), MonteCarlo.of(game, seed))) {
      Choice<Integer> choice = opponent.within(Limits.states(states)).choose(0).orElseThrow();

      for (Candidate<Integer> each : choice.candidates()) {
        int at = 0;
        for (int move : each.line()) {
          at = game.play(at, move).orElseThrow();
        }
      }
      long effort = choice.candidates().stream().mapToLong(Candidate::states).sum();
      if (choice.candidates().size() == game.moves(0).size()) {
        assertThat(effort).isEqualTo(choice.progress().states());
      }
      assertThat(choice.candidates()).extracting(Candidate::move).doesNotHaveDuplicates();
      assertThat(choice.candidates().stream().skip(1).map(each -> 0 - each.value())).isSorted();
    }
  }

  @Example
  void aCandidateSaysWhatIsKnownOfIt() {
    GraphGame game =
        new GraphGame(n -> List.of(1, 2), n -> n == 0 ? Status.playing() : Status.wonBy(3 - n));
    Choice<Integer> choice = AlphaBeta.of(game).withEveryMoveRated().choose(0).orElseThrow();

    assertThat(choice.candidates()).hasToString("[2: a win (1 state), 1: a loss (1 state)]");
  }

  @Example
  void theLineOfAWinRunsToItsEnd() {
    GraphGame game = GraphGame.matches();
    for (Opponent<Integer, Integer> opponent :
        List.of(AlphaBeta.of(game), MonteCarlo.of(game, 1))) {
      List<Integer> line = opponent.choose(2 * 9).orElseThrow().line();

      assertThat(line).hasSize(5).startsWith(17).endsWith(1);
    }
  }

  @Example
  void aPolicyFindsWhatRandomPlayMisses() {
    // After move 2, only forty steps of 2 in a row solve it. Move 1 is a draw.
    GraphGame game =
        new GraphGame(
            n -> List.of(n + 1, n + 2),
            n ->
                n == 1
                    ? Status.drawn()
                    : n % 2 == 1 ? Status.lost() : n == 82 ? Status.solved() : Status.playing());
    MonteCarlo<Integer, Integer> opponent = MonteCarlo.of(game, 1).within(Limits.states(42));

    assertThat(opponent.withPlayout((n, dice) -> n + 1).choose(0).orElseThrow().move())
        .isEqualTo(1);
    assertThat(opponent.withPlayout((n, dice) -> n + 2).choose(0).orElseThrow().move())
        .isEqualTo(2);
  }

  @Example
  void anEvaluationRatesWhereThePlayoutIsCut() {
    GraphGame endless =
        new GraphGame(n -> n == 0 ? List.of(100, 200) : List.of(n + 1), n -> Status.turnOf(2));

    Choice<Integer> choice =
        MonteCarlo.of(endless, 1)
            .withEvaluation(3, (n, player) -> List.of(-1.0, n / 1000.0).get(player - 1))
            .within(Limits.states(8))
            .choose(0)
            .orElseThrow();

    assertThat(choice.candidates()).extracting(Candidate::value).containsExactly(0.203, 0.103);
  }

  @Example
  void aFaultyPolicyOrEvaluationIsNamed() {
    MonteCarlo<Integer, Integer> opponent = MonteCarlo.of(GraphGame.matches(), 1);

    assertThatThrownBy(() -> opponent.withPlayout((n, dice) -> n / (n - n)).choose(40))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("\"playout\"");
    assertThatIllegalStateException()
        .isThrownBy(() -> opponent.withPlayout((n, dice) -> 99).choose(40))
        .withMessageContainingAll("playout", "99", "not a legal move");
    assertThatIllegalStateException()
        .isThrownBy(() -> opponent.withEvaluation(0, (n, player) -> 7).choose(40))
        .withMessageEndingWith("is 7.0, but must be from -1.0 to 1.0");
  }
}
