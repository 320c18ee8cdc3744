package io.github.movewright.search.internal.mix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** In these games each player's score depends on their own move and that of the next player. */
class MixProperties {
  @Property(seed = "1", tries = 30)
  void twoRivalsComeToOddsFromWhichNeitherGainsByChanging(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    double[][][] scores = new double[2][3][3];
    for (int cell = 0; cell < 9; cell++) {
      scores[0][cell / 3][cell % 3] = dice.fraction();
      scores[1][cell % 3][cell / 3] = -scores[0][cell / 3][cell % 3];
    }
    List<Mix> mixes = learnt(scores, RegretMatching::new, 300);

    for (int player = 0; player < 2; player++) {
      assertThat(Arrays.stream(regrets(scores, mixes, player))).allMatch(gain -> gain < 0.002);
    }
  }

  @Property(seed = "1", tries = 12)
  void threeInARingComeToTheOddsThatLeaveEachIndifferent(
      @ForAll @IntRange(min = 1, max = 4) int first, @ForAll @IntRange(min = 1, max = 4) int last) {
    // Two try to match the next player, and the last to differ. The unit of the scores is no
    // matter.
    double[][][] scores = {{{1, 0}, {0, first}}, {{2e6, 0}, {0, 1e6}}, {{0, 1}, {last, 0}}};
    List<Mix> mixes = learnt(scores, moves -> new DampedWeights(moves, false), 1_000);

    assertThat(mixes.get(1).oddsOf(0)).isCloseTo(first / (1.0 + first), within(0.01));
    assertThat(mixes.get(2).oddsOf(0)).isCloseTo(1 / 3.0, within(0.01));
    assertThat(mixes.get(0).oddsOf(0)).isCloseTo(1 / (1.0 + last), within(0.01));
  }

  @Example
  void theOddsAreTheSameForHugeScoresAndForTinyOnes() {
    for (double unit : List.of(1e-200, 1e280)) {
      double[][][] scores = {{{unit, 0}, {0, 3 * unit}}, {{0, unit}, {unit, 0}}};
      List<Mix> mixes = learnt(scores, moves -> new DampedWeights(moves, false), 1_000);

      assertThat(mixes.get(1).oddsOf(0)).isCloseTo(0.75, within(0.01));
    }
  }

  @Example
  void aMoveIsDrawnByItsOddsUnlessTheyAreNoise() {
    Mix mix = new RegretMatching(4);
    mix.learn(new double[] {1, 60, -5, 39}, 1);
    Dice dice = Chance.seeded(1).dice();
    int[] all = new int[4];
    int[] likely = new int[4];
    for (int draw = 0; draw < 10_000; draw++) {
      all[mix.draw(0, dice)]++;
      likely[mix.draw(0.02, dice)]++;
    }

    assertThat(all[0]).isCloseTo(100, within(40));
    assertThat(all[1]).isCloseTo(6_000, within(200));
    assertThat(likely[3]).isCloseTo(3_939, within(200));
    assertThat(List.of(all[2], likely[0], likely[2])).containsOnly(0);
  }

  private static List<Mix> learnt(double[][][] scores, IntFunction<Mix> maker, int rounds) {
    List<Mix> mixes = Arrays.stream(scores).map(own -> maker.apply(own.length)).toList();
    for (int round = 1; round <= rounds; round++) {
      for (int player = 0; player < scores.length; player++) {
        mixes.get(player).learn(regrets(scores, mixes, player), (double) round * round);
      }
    }
    mixes.forEach(Mix::settle);
    return mixes;
  }

  private static double[] regrets(double[][][] scores, List<Mix> mixes, int player) {
    Mix next = mixes.get((player + 1) % mixes.size());
    double[] values = Arrays.stream(scores[player]).mapToDouble(row -> mean(row, next)).toArray();
    double usual = mean(values, mixes.get(player));
    return Arrays.stream(values).map(value -> value - usual).toArray();
  }

  private static double mean(double[] values, Mix mix) {
    return IntStream.range(0, values.length).mapToDouble(at -> values[at] * mix.oddsOf(at)).sum();
  }
}
