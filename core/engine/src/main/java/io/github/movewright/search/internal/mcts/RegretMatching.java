package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Dice;
import io.github.movewright.search.internal.WeightedDraw;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * Learns the odds with which to play each of a few moves, by regret matching: a move is played in
 * proportion to how much better it would have done than what was played. Between two rivals who
 * both do so, the average of those odds approaches a mix that cannot be exploited.
 */
final class RegretMatching {
  /** A move whose odds are below this share of the likeliest one's is taken for noise. */
  private static final double NOISE = 0.03;

  private final double[] regrets;
  private final double[] odds;
  private final double[] oddsSoFar;
  private long samples;

  RegretMatching(int moves) {
    regrets = new double[moves];
    odds = new double[moves];
    oddsSoFar = new double[moves];
    Arrays.fill(odds, 1.0 / moves);
  }

  /** Draws a move to sample: by the current odds, or now and then any. */
  int explore(Dice dice) {
    return dice.fraction() < exploration() ? dice.below(odds.length) : WeightedDraw.of(odds, dice);
  }

  /** Returns the current odds of a move. */
  double oddsOf(int move) {
    return odds[move];
  }

  /** Returns how likely {@link #explore} is to draw a move. */
  double oddsOfExploring(int move) {
    double exploration = exploration();
    return exploration / odds.length + (1 - exploration) * odds[move];
  }

  /**
   * Takes what came of a move that was drawn with these odds.
   *
   * @param weight how much the sample counts
   * @param usual what each move is worth on average, which stands in for the moves not played
   */
  void learn(int move, double oddsOfMove, double value, double weight, IntToDoubleFunction usual) {
    double surprise = (value - usual.applyAsDouble(move)) / oddsOfMove;
    double expected = odds[move] * surprise;
    for (int each = 0; each < odds.length; each++) {
      expected += odds[each] * usual.applyAsDouble(each);
    }
    samples++;
    double positive = 0;
    for (int each = 0; each < odds.length; each++) {
      // Later odds are better informed, and so count for more.
      oddsSoFar[each] += samples * odds[each];
      regrets[each] +=
          weight * (usual.applyAsDouble(each) + (each == move ? surprise : 0) - expected);
      positive += Math.max(regrets[each], 0);
    }
    for (int each = 0; each < odds.length; each++) {
      odds[each] = positive > 0 ? Math.max(regrets[each], 0) / positive : 1.0 / odds.length;
    }
  }

  boolean hasLearnt() {
    return samples > 0;
  }

  /** Draws the move to make, by the average odds. */
  int draw(Dice dice) {
    return WeightedDraw.above(NOISE, oddsSoFar, dice);
  }

  private double exploration() {
    return Math.min(1, 2 * Math.sqrt(odds.length / (samples + 1.0)));
  }
}
