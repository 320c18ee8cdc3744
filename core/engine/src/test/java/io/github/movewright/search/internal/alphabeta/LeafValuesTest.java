package io.github.movewright.search.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Status;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.Unplayed;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LeafValuesTest {
  @Test
  void aCopyThatHasLearntSomethingNoLongerKnowsTheSame() {
    assertThat(knowsTheSame(false, copy -> copy.ofEnd(end(Status.wonBy(1)), 1))).isTrue();
    assertThat(knowsTheSame(false, copy -> copy.ofEnd(end(Status.solved()), 1))).isFalse();
    assertThat(knowsTheSame(false, copy -> copy.ofEnd(end(Status.wonBy(List.of(1, 2))), 1)))
        .isFalse();
    assertThat(knowsTheSame(false, copy -> copy.afterRoll(MinimaxScore.winIn(1)))).isFalse();
    assertThat(knowsTheSame(true, copy -> copy.ofEnd(end(3, -3), 1))).isFalse();
  }

  @Test
  void aCopyWhoseRulesHaveMetAnotherPlayerNoLongerKnowsTheSame() {
    TurnBasedRules<Integer, Integer> rules = new TurnBasedRules<>(new Unplayed());
    LeafValues<Integer> values = new LeafValues<>(rules, null, 1, false);
    TurnBasedRules<Integer, Integer> own = rules.copier().get();
    own.include(2);

    assertThat(values.copy(own).knowsTheSameAs(values)).isFalse();
  }

  @Test
  void anUnfinishedGameIsWorseThanEveryEndOnlyWhileAllScoresAreBelowZero() {
    LeafValues<Integer> second = values(true, 2);
    second.ofEnd(end(-1, -5), 1);
    // The scale is player 1's, so what is worse for player 2 is higher.
    assertThat(second.ofUnfinished(0)).isGreaterThan(second.ofEnd(end(-1, -5), 1));

    second.ofEnd(end(0, -6), 1);
    assertThat(second.ofUnfinished(0)).isZero();
  }

  @Test
  void scoresWhoseSumsDifferOnlyByRoundingAreOpposed() {
    LeafValues<Integer> values = values(true, 1);
    values.ofEnd(end(0.1 + 0.2, -0.3), 1);
    values.ofEnd(end(1e6, -1e6), 1);
    assertThat(values.bothCanGain()).isFalse();

    values.ofEnd(end(1e6, 1 - 1e6), 1);
    assertThat(values.bothCanGain()).isTrue();
  }

  private static boolean knowsTheSame(boolean scored, Consumer<LeafValues<Integer>> lesson) {
    LeafValues<Integer> origin = values(scored, 1);
    LeafValues<Integer> copy = origin.copy(rules(scored));
    lesson.accept(copy);
    return copy.knowsTheSameAs(origin);
  }

  private static LeafValues<Integer> values(boolean scored, int chooser) {
    return new LeafValues<>(rules(scored), null, chooser, false);
  }

  private static TurnBasedRules<Integer, Integer> rules(boolean scored) {
    return new TurnBasedRules<>(scored ? new Unplayed.Scored(2) : new Unplayed());
  }

  private static Reached<Integer> end(Status status) {
    return new Reached<>(0, status, List.of());
  }

  private static Reached<Integer> end(double first, double second) {
    return new Reached<>(0, Status.drawn(), List.of(first, second));
  }
}
