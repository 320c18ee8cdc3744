package io.github.movewright.puzzles.hunt;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How much of a cell an element takes: an exact fraction from 0 to 1. */
public final class Size {
  /** The size that leaves no room for anything but elements of size 0. */
  public static final Size WHOLE = new Size(1, 1);

  private final int numerator;
  private final int denominator;

  private Size(int numerator, int denominator) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  /**
   * Returns a fraction of a cell, such as {@code Size.of(1, 5)}.
   *
   * @throws IllegalArgumentException if it is not from 0 to 1
   */
  public static Size of(int numerator, int denominator) {
    if (numerator < 0 || denominator < 1 || numerator > denominator) {
      throw new IllegalArgumentException(
          "a size is a fraction from 0 to 1, but got " + numerator + "/" + denominator);
    }
    int common = BigInteger.valueOf(numerator).gcd(BigInteger.valueOf(denominator)).intValue();
    return new Size(numerator / common, denominator / common);
  }

  /** Returns whether this and another size add up to at most 1. */
  boolean fitsBeside(Size other) {
    return (long) numerator * other.denominator + (long) other.numerator * denominator
        <= (long) denominator * other.denominator;
  }

  /** Returns whether this and the sizes of the elements add up to at most 1. */
  boolean fitsAmong(List<Element> elements) {
    if (elements.size() < 2) {
      return elements.isEmpty() || fitsBeside(elements.get(0).size());
    }
    BigInteger taken = BigInteger.valueOf(numerator);
    BigInteger whole = BigInteger.valueOf(denominator);
    for (Element element : elements) {
      BigInteger parts = BigInteger.valueOf(element.size().denominator);
      BigInteger finer = parts.divide(parts.gcd(whole));
      whole = whole.multiply(finer);
      BigInteger share = whole.divide(parts).multiply(BigInteger.valueOf(element.size().numerator));
      taken = taken.multiply(finer).add(share);
    }
    return taken.compareTo(whole) <= 0;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Size that
        && numerator == that.numerator
        && denominator == that.denominator;
  }

  @Override
  public int hashCode() {
    return 31 * numerator + denominator;
  }

  /** Returns the fraction in its lowest terms: {@code 0}, {@code 1/5} or {@code 1}. */
  @Override
  public String toString() {
    return denominator == 1 ? Integer.toString(numerator) : numerator + "/" + denominator;
  }
}
