package io.github.movewright.path.internal.grid;

/** The cells that are one step away. */
public enum Neighbourhood {
  /** The four that share a side. */
  FOUR(0x0F),
  /** Those and the four that share a corner. */
  EIGHT(0xFF);

  /** The set of {@link Ways} that lead to them. */
  public final int ways;

  Neighbourhood(int ways) {
    this.ways = ways;
  }
}
