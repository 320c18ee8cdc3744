package io.github.movewright.search;

/**
 * How a {@link Solver} looks for a cheapest solution. Each finds one of least cost, though not
 * always the same one.
 */
public enum Strategy {
  /**
   * A*, which is Dijkstra's algorithm if there is no estimate. It keeps every state that it meets,
   * and so does no work twice. This is the default.
   */
  A_STAR,

  /**
   * IDA*, for puzzles whose states do not fit in memory. It keeps the current line of play and a
   * table of at most 200,000 states, and searches again each time it raises its bound on the cost.
   * So it suits a good estimate and few different costs. It finds the first cheapest solution in
   * the order of the moves. If a puzzle has no solution and more states than the table holds, the
   * proof may take too long: give such a search limits.
   */
  ITERATIVE_DEEPENING
}
