package io.github.movewright.game;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * What came of a move: it was {@link Accepted} or {@link Refused}. A refusal changes nothing, so a
 * move that fails yet has effects is accepted, with an event that says so.
 *
 * @param <S> the game's state
 */
public sealed interface Step<S> {
  /** Returns an accepted step in which nothing else happened. */
  static <S> Accepted<S> to(S state) {
    return new Accepted<>(state, List.of());
  }

  /** Returns an accepted step with its events, in the order they happened. */
  static <S> Accepted<S> to(S state, List<? extends Event> events) {
    return new Accepted<>(state, List.copyOf(events));
  }

  /** Returns a step refused for a reason that is only words. */
  static <S> Step<S> refused(String reason) {
    return new Refused<>(new PlainRefusal(reason));
  }

  /** Returns a step refused for a cause that programs can match on. */
  static <S> Step<S> refused(Refusal cause) {
    return new Refused<>(cause);
  }

  /** Returns whether the move was accepted. */
  default boolean isAccepted() {
    return this instanceof Accepted;
  }

  /**
   * Returns the next state.
   *
   * @throws NoSuchElementException with the reason, if the move was refused
   */
  default S orElseThrow() {
    if (this instanceof Accepted<S> accepted) {
      return accepted.state();
    }
    throw new NoSuchElementException("the move was refused: " + refusal().orElseThrow().reason());
  }

  /** Returns why the move was refused, if it was. */
  default Optional<Refusal> refusal() {
    return this instanceof Refused<S> refused ? Optional.of(refused.cause()) : Optional.empty();
  }

  /** Returns what happened, in order; nothing if the move was refused. */
  default List<Event> events() {
    return List.of();
  }

  /** Returns the events of one class, in order. */
  default <E extends Event> List<E> events(Class<E> kind) {
    return events().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Returns this step with its state converted, for a game that is built on another. */
  default <T> Step<T> map(Function<? super S, ? extends T> convert) {
    return this instanceof Accepted<S> accepted
        ? new Accepted<>(convert.apply(accepted.state()), accepted.events())
        : refused(refusal().orElseThrow());
  }

  /**
   * A move that was played.
   *
   * @param state the state that it led to
   * @param events what happened, in order
   * @param <S> the game's state
   */
  record Accepted<S>(S state, List<Event> events) implements Step<S> {
    /** Copies the events. */
    public Accepted {
      Objects.requireNonNull(state, "a step needs a state to go to");
      events = List.copyOf(events);
    }
  }

  /**
   * A move that the rules do not allow.
   *
   * @param cause why not
   * @param <S> the game's state
   */
  record Refused<S>(Refusal cause) implements Step<S> {
    /** Checks that there is a cause. */
    public Refused {
      Objects.requireNonNull(cause, "a refused step needs a cause");
    }
  }
}
