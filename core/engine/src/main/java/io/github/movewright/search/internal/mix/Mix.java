package io.github.movewright.search.internal.mix;

import io.github.movewright.game.Dice;
import java.util.Arrays;

/**
 * The odds of each of a few moves, as they are being learnt. The present odds keep changing. It is
 * their average that approaches an equilibrium, in which no player gains by changing their own.
 */
public abstract class Mix {
  private final double[] odds;
  private final double[] oddsSoFar;

  Mix(int moves) {
    odds = new double[moves];
    oddsSoFar = new double[moves];
    Arrays.fill(odds, 1.0 / moves);
  }

  /** Returns the present odds of a move. */
  public final double oddsOf(int move) {
    return odds[move];
  }

  /**
   * Learns from one round.
   *
   * @param regrets how much better each move would have done than the present odds; it is left
   *     filled with zeros
   * @param share how much the present odds count in the average
   */
  public final void learn(double[] regrets, double share) {
    for (int move = 0; move < odds.length; move++) {
      oddsSoFar[move] += share * odds[move];
    }
    turnIntoWeights(regrets);
    playBy(regrets);
    Arrays.fill(regrets, 0);
  }

  /** Ends the learning, and makes the average odds the present ones. */
  public final void settle() {
    playBy(oddsSoFar);
  }

  /** Draws a move by the present odds, but none with less than this share of the likeliest's. */
  public final int draw(double leastShare, Dice dice) {
    double most = 0;
    for (double each : odds) {
      most = Math.max(most, each);
    }
    double least = leastShare * most;
    double total = 0;
    for (double each : odds) {
      total += each < least ? 0 : each;
    }
    double left = dice.fraction() * total;
    int last = 0;
    for (int move = 0; move < odds.length && left >= 0; move++) {
      if (odds[move] > 0 && odds[move] >= least) {
        last = move;
        left -= odds[move];
      }
    }
    return last;
  }

  /** Takes in a round's regrets, and replaces each by the weight of its move in the next round. */
  abstract void turnIntoWeights(double[] regrets);

  private void playBy(double[] weights) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    for (int move = 0; move < odds.length && total > 0; move++) {
      odds[move] = weights[move] / total;
    }
  }
}
