package io.github.movewright.search.internal.mcts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.Unplayed;
import io.github.movewright.search.internal.Unplayed.Scored;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How keen a player is on each kind of end, given the ends that the samples have met. */
class StakesTest {
  private static final Payoff ENDLESS = new Payoff(Status.playing(), List.of(), 2_000);

  @Test
  void withARivalAWinIsHastenedAndALossPutOff() {
    assertThat(keenness(new Unplayed(), end(Status.wonBy(1)), end(Status.wonBy(2))))
        .containsExactly(1.0, -1.0);
  }

  @Test
  void aLonePlayerPutsOffALossOnlyWhileNoWinIsInSight() {
    Payoff lost = end(Status.lost());
    Payoff drawn = end(Status.drawn());

    assertThat(keenness(new Unplayed(), lost, drawn)).containsExactly(-1.0, 0.0);
    assertThat(keenness(new Unplayed(), end(Status.solved()), drawn, lost))
        .containsExactly(1.0, 0.5, 0.0);
  }

  @Test
  void scoresAreWantedByTheirDistanceFromZero() {
    assertThat(keenness(new Scored(2), end(4.0, -4.0), end(-8.0, 8.0))).containsExactly(0.5, -1.0);
    assertThat(keenness(new Scored(2), end(-2.0, 0.0), end(-4.0, 0.0))).containsExactly(-0.5, -1.0);
    assertThat(keenness(new Scored(2), end(0.0, 0.0))).containsExactly(0.0);
  }

  @Test
  void whereAllScoresAreBelowZeroOrOnePlaysAloneNoEndIsPutOff() {
    assertThat(keenness(new Scored(2), end(-2.0, -1.0), end(-5.0, -1.0), end(-6.0, -1.0)))
        .containsExactly(1.0, 0.25, 0.0);
    assertThat(keenness(new Scored(1), end(-2.0), end(6.0))).containsExactly(0.0, 1.0);
    assertThat(keenness(new Scored(1), end(-2.0))).containsExactly(1.0);
  }

  @Test
  void endlessPlayScoresZeroUnlessNobodyWouldThenEndTheGame() {
    assertThat(after(new Scored(2), end(3.0, -3.0)).noted(ENDLESS).values())
        .containsExactly(0.0, 0.0);
    assertThat(after(new Scored(2), end(-1.0, -3.0), end(-2.0, -1.0)).noted(ENDLESS).values())
        .containsExactly(-2.0, -3.0);
    assertThat(after(new Scored(1), end(5.0)).noted(ENDLESS).values()).containsExactly(0.0);
    assertThat(after(new Scored(1), end(5.0), end(-4.0)).noted(ENDLESS).values())
        .containsExactly(-4.0);
  }

  @Test
  void theBonusIsThatOfUcb1InUnitsOfHalfTheSpreadOfScores() {
    Stakes stakes = after(new Scored(1), end(100.0), end(300.0));
    for (long visits : new long[] {2, 1_023, 1_024, 5_000_000}) {
      assertThat(stakes.explorationBonus(1, visits))
          .isCloseTo(100 * 1.4 * Math.sqrt(Math.log((double) visits)), withinPercentage(0.1));
    }
    assertThat(stakes.isBestSoFar(300)).isTrue();
    assertThat(stakes.isBestSoFar(299)).isFalse();
  }

  @Test
  void whileAllScoresAreEqualTheBonusDoesNotDrownTheHaste() {
    Stakes stakes = after(new Scored(1), end(7.0), end(7.0));

    assertThat(stakes.explorationBonus(1, 100)).isPositive().isLessThan(stakes.hasteWeight(1));
  }

  /** Returns for each end, from -1 to 1, how keen player 1 is to reach it soon. */
  private static List<Double> keenness(Game<Integer, Integer> game, Payoff... ends) {
    Stakes stakes = after(game, ends);
    return List.of(ends).stream().map(end -> -2 * stakes.hasteOf(end, 1) + 0.0).toList();
  }

  private static Stakes after(Game<Integer, Integer> game, Payoff... ends) {
    Stakes stakes = new Stakes(new TurnBasedRules<>(game));
    List.of(ends).forEach(stakes::noted);
    return stakes;
  }

  // A game of 20 moves has lost half of what haste can take.
  private static Payoff end(Status status) {
    return new Payoff(status, List.of(), 20);
  }

  private static Payoff end(Double... scores) {
    return new Payoff(Status.drawn(), List.of(scores), 20);
  }
}
