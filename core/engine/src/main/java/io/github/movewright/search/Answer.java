package io.github.movewright.search;

import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a search came to: it {@link Found} a result, proved that one is {@link Impossible}, or
 * {@link Stopped} at a limit and proved nothing.
 *
 * @param <T> the result
 */
public sealed interface Answer<T> {
  /** Returns whether there is a result. */
  default boolean isFound() {
    return this instanceof Found;
  }

  /** Returns whether it is proved that there is no result. */
  default boolean isImpossible() {
    return this instanceof Impossible;
  }

  /** Returns whether the search gave up. */
  default boolean isStopped() {
    return this instanceof Stopped;
  }

  /** Returns the result, for callers to whom impossible and stopped are the same. */
  default Optional<T> found() {
    return this instanceof Found<T> found ? Optional.of(found.value()) : Optional.empty();
  }

  /**
   * Returns the result.
   *
   * @throws NoSuchElementException with the reason, if there can be none
   * @throws SearchStoppedException if the search gave up
   */
  default T orElseThrow() {
    if (this instanceof Found<T> found) {
      return found.value();
    }
    throw this instanceof Stopped<T> stopped
        ? new SearchStoppedException(stopped)
        : new NoSuchElementException(toString());
  }

  /** Returns this answer with its result, if it has one, converted. */
  default <U> Answer<U> map(Function<? super T, ? extends U> convert) {
    return flatMap(value -> new Found<>(convert.apply(value)));
  }

  /** Returns the answer of a search that goes on from this one's result, if it has one. */
  default <U> Answer<U> flatMap(Function<? super T, Answer<U>> next) {
    if (this instanceof Impossible<T> impossible) {
      return new Impossible<>(impossible.reason());
    }
    return this instanceof Stopped<T> stopped
        ? new Stopped<>(stopped.limit(), stopped.progress())
        : next.apply(orElseThrow());
  }

  /**
   * The search has a result.
   *
   * @param value the result
   * @param <T> its type
   */
  record Found<T>(T value) implements Answer<T> {
    /** Checks that there is a value. */
    public Found {
      Objects.requireNonNull(value, "value");
    }

    @Override
    public String toString() {
      return "found: " + value;
    }
  }

  /**
   * The search proved that there is no result.
   *
   * @param reason why not, in words
   * @param <T> what was looked for
   */
  record Impossible<T>(String reason) implements Answer<T> {
    /** Checks that there is a reason. */
    public Impossible {
      Objects.requireNonNull(reason, "reason");
    }

    @Override
    public String toString() {
      return "impossible: " + reason;
    }
  }

  /**
   * The search gave up. There may or may not be a result.
   *
   * @param limit what stopped it
   * @param progress how far it got
   * @param <T> what was looked for
   */
  record Stopped<T>(Limit limit, Progress progress) implements Answer<T> {
    /** Checks that both parts are there. */
    public Stopped {
      Objects.requireNonNull(limit, "limit");
      Objects.requireNonNull(progress, "progress");
    }

    @Override
    public String toString() {
      return "stopped: " + limit.words() + " after " + progress;
    }
  }
}
