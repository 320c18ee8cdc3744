package io.github.movewright.search.internal;

import io.github.movewright.game.Dice;
import java.util.Arrays;

/** Draws an index with odds in proportion to its weight. */
public final class WeightedDraw {
  private WeightedDraw() {}

  /** Draws any index whose weight is above 0. */
  public static int of(double[] weights, Dice dice) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    double left = dice.fraction() * total;
    int last = 0;
    for (int index = 0; index < weights.length && left >= 0; index++) {
      last = weights[index] > 0 ? index : last;
      left -= weights[index];
    }
    return last;
  }

  /** Draws no index that weighs less than this share of the heaviest. */
  public static int above(double share, double[] weights, Dice dice) {
    double least = share * Arrays.stream(weights).max().orElseThrow();
    return of(Arrays.stream(weights).map(each -> each < least ? 0 : each).toArray(), dice);
  }
}
