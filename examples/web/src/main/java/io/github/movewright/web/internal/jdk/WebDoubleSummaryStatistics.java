package io.github.movewright.web.internal.jdk;

import java.util.function.DoubleConsumer;

/**
 * Stands in for {@code DoubleSummaryStatistics}. TeaVM's adds plainly, where the JDK makes up for
 * rounding by Kahan's summation.
 */
public class WebDoubleSummaryStatistics implements DoubleConsumer {
  private long count;
  private double sum;
  private double excess;
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  /** Begins with no numbers. */
  public WebDoubleSummaryStatistics() {}

  @Override
  public void accept(double value) {
    add(value);
    count++;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }

  /** Takes in the numbers of another. */
  public void combine(WebDoubleSummaryStatistics other) {
    add(other.getSum());
    count += other.count;
    min = Math.min(min, other.min);
    max = Math.max(max, other.max);
  }

  /** Returns how many numbers there were. */
  public final long getCount() {
    return count;
  }

  /** Returns their sum. */
  public final double getSum() {
    return sum - excess;
  }

  /** Returns the least. */
  public final double getMin() {
    return min;
  }

  /** Returns the greatest. */
  public final double getMax() {
    return max;
  }

  /** Returns their mean, or 0 if there are none. */
  public final double getAverage() {
    return count == 0 ? 0 : getSum() / count;
  }

  private void add(double value) {
    double corrected = value - excess;
    double next = sum + corrected;
    excess = Double.isFinite(next) ? (next - sum) - corrected : 0;
    sum = next;
  }
}
