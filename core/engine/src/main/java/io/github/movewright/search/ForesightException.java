package io.github.movewright.search;

/**
 * The {@link Solver} was asked about a game that rolls dice during play or hides something, so its
 * answer would rest on what no player knows. Ask an {@link Opponent}, or say {@link
 * Solver#withForesight}.
 */
public final class ForesightException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** Makes the refusal, given what the solver would have to know. */
  public ForesightException(String cause) {
    super(
        cause
            + ". For fair advice ask an opponent, MonteCarlo or AlphaBeta. To solve, rate or"
            + " generate with everything known, use Solver.of(game).withForesight().");
  }
}
