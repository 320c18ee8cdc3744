package io.github.movewright.search.internal.arena;

import java.util.Arrays;

/** A measured mean, and the range that holds the true one in 95 of 100 such measurements. */
public record ConfidenceInterval(double mean, double low, double high) {
  private static final double Z = 1.959964;

  /** Returns Wilson's score interval, which stays honest when all trials or none succeed. */
  public static ConfidenceInterval ofShare(double successes, int trials) {
    double weight = trials + Z * Z;
    double centre = (successes + Z * Z / 2) / weight;
    double radius = Z * Math.sqrt(successes * (trials - successes) / trials + Z * Z / 4) / weight;
    return new ConfidenceInterval(
        successes / trials, Math.max(0, centre - radius), Math.min(1, centre + radius));
  }

  /** Returns Student's t interval, which for a single sample has no ends. */
  public static ConfidenceInterval ofMean(double[] samples) {
    double mean = Arrays.stream(samples).sum() / samples.length;
    double squares = Arrays.stream(samples).map(each -> (each - mean) * (each - mean)).sum();
    int freedom = samples.length - 1;
    double radius =
        freedom == 0
            ? Double.POSITIVE_INFINITY
            : studentsT(freedom) * Math.sqrt(squares / freedom / samples.length);
    return new ConfidenceInterval(mean, mean - radius, mean + radius);
  }

  // From three degrees of freedom, the Cornish-Fisher series is within 0.004 of the quantile.
  private static double studentsT(int freedom) {
    return switch (freedom) {
      case 1 -> 12.706;
      case 2 -> 4.303;
      default -> Z + (2.372 + (2.823 + (2.556 + 1.59 / freedom) / freedom) / freedom) / freedom;
    };
  }
}
