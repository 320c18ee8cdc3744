package io.github.movewright.puzzles.hunt;

import java.math.BigInteger;
import java.util.List;

/**
 * How much of a cell an element takes: an exact fraction from 0 to 1, kept in lowest terms.
 *
 * @param numerator the parts that it takes
 * @param denominator the parts of a whole cell
 */
public record Size(int numerator, int denominator) {
  /** The size that leaves no room for anything but elements of size 0. */
  public static final Size WHOLE = new Size(1, 1);

  /** Refuses a fraction that is not from 0 to 1, and reduces any other. */
  public Size {
    if (numerator < 0 || denominator < 1 || numerator > denominator) {
      throw new IllegalArgumentException(
          "a size is a fraction from 0 to 1, but got " + numerator + "/" + denominator);
    }
    int common = BigInteger.valueOf(numerator).gcd(BigInteger.valueOf(denominator)).intValue();
    numerator /= common;
    denominator /= common;
  }

  /**
   * Returns a fraction of a cell, such as {@code Size.of(1, 5)}.
   *
   * @throws IllegalArgumentException if it is not from 0 to 1
   */
  public static Size of(int numerator, int denominator) {
    return new Size(numerator, denominator);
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

  /** Returns the fraction in its lowest terms: {@code 0}, {@code 1/5} or {@code 1}. */
  @Override
  public String toString() {
    return denominator == 1 ? Integer.toString(numerator) : numerator + "/" + denominator;
  }
}
