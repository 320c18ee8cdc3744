package io.github.movewright.search.internal;

import java.util.function.BiFunction;

/**
 * A study for which the solver leaves its key untested, since the result is likely to be thrown
 * away.
 *
 * @param <A> a table
 * @param <B> a budget
 * @param <T> the result
 * @param onKey is run if the solver has a key
 */
public record KeyOnTrust<A, B, T>(BiFunction<A, B, T> study, Runnable onKey)
    implements BiFunction<A, B, T> {
  @Override
  public T apply(A table, B budget) {
    return study.apply(table, budget);
  }
}
