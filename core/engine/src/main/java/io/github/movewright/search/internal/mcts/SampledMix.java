package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Dice;
import io.github.movewright.search.internal.mix.DampedWeights;
import io.github.movewright.search.internal.mix.Mix;
import java.util.function.IntToDoubleFunction;

/** Learns a {@link Mix} from samples, each of which shows what came of only one of the moves. */
final class SampledMix {
  /** A move whose odds are below this share of the likeliest one's is taken for noise. */
  private static final double NOISE = 0.03;

  private final Mix mix;
  private final double[] regrets;
  private long samples;

  SampledMix(int moves) {
    mix = new DampedWeights(moves, true);
    regrets = new double[moves];
  }

  /** Draws a move to sample: by the present odds, or now and then any. */
  int explore(Dice dice) {
    return dice.fraction() < exploration() ? dice.below(regrets.length) : mix.draw(0, dice);
  }

  /** Returns the present odds of a move. */
  double oddsOf(int move) {
    return mix.oddsOf(move);
  }

  /** Returns how likely {@link #explore} is to draw a move. */
  double oddsOfExploring(int move) {
    double exploration = exploration();
    return exploration / regrets.length + (1 - exploration) * mix.oddsOf(move);
  }

  /**
   * Takes what came of a move that was drawn with these odds.
   *
   * @param weight how much the sample counts
   * @param usual what each move is worth on average, which stands in for the moves not played
   */
  void learn(int move, double oddsOfMove, double value, double weight, IntToDoubleFunction usual) {
    double surprise = (value - usual.applyAsDouble(move)) / oddsOfMove;
    double expected = mix.oddsOf(move) * surprise;
    for (int each = 0; each < regrets.length; each++) {
      expected += mix.oddsOf(each) * usual.applyAsDouble(each);
    }
    for (int each = 0; each < regrets.length; each++) {
      regrets[each] =
          weight * (usual.applyAsDouble(each) + (each == move ? surprise : 0) - expected);
    }
    // Later odds are better informed, and so count for more.
    mix.learn(regrets, (double) ++samples);
  }

  boolean hasLearnt() {
    return samples > 0;
  }

  /** Ends the learning, and draws the move to make by the average odds. */
  int draw(Dice dice) {
    mix.settle();
    return mix.draw(NOISE, dice);
  }

  private double exploration() {
    return Math.min(1, 2 * Math.sqrt(regrets.length / (samples + 1.0)));
  }
}
