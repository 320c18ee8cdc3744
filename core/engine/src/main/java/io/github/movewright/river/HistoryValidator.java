package io.github.movewright.river;

import java.util.Optional;

/**
 * May this crew cross, given what is remembered of earlier crossings? The same question must always
 * get the same answer.
 *
 * @param <T> a member of the cast
 * @param <H> what is remembered: a small immutable value with {@code equals} and {@code hashCode}
 */
@FunctionalInterface
public interface HistoryValidator<T, H> {
  /** Returns what to remember after this crossing, or nothing to refuse it. */
  Optional<H> after(H remembered, Group<T> crew, Bank from, Bank to);
}
