package io.github.movewright.search.internal;

import static java.util.Objects.requireNonNull;

import io.github.movewright.search.Answer;
import io.github.movewright.search.Solver;
import io.github.movewright.search.internal.solve.RatingFigures;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets the package {@code design} ask a solver for a rating, which must run under that solver's
 * limits, without the question becoming API of the solver too.
 */
public final class RatingAccess {
  private static volatile @Nullable Function<Solver<?, ?>, Answer<RatingFigures>> question;

  private RatingAccess() {}

  /** Takes the question from the class {@link Solver} as it is initialised. */
  public static void install(Function<Solver<?, ?>, Answer<RatingFigures>> rate) {
    question = rate;
  }

  /** Rates a solver's puzzle. */
  public static Answer<RatingFigures> rate(Solver<?, ?> solver) {
    requireNonNull(solver, "solver");
    return requireNonNull(question).apply(solver);
  }
}
