package io.github.movewright.match;

import io.github.movewright.game.Event;
import io.github.movewright.game.Step;
import io.github.movewright.match.internal.Moment;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One change of a {@link Match}, as its listeners are told. Read the state from here: the match
 * itself may already have moved on.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class Update<S, M> {
  /** Why a match changed. */
  public enum Cause {
    /** A move was played, or played back. */
    MOVE,
    /** A tick of a real-time game passed, or was played back. */
    TICK,
    /** A move was taken back. */
    UNDO,
    /** A move that had been taken back was played again. */
    REDO,
    /** The match jumped to a move or a time. */
    SEEK,
    /** The match began again, with nothing recorded. */
    RESTART,
    /** A {@linkplain Match#note note} was made, undone or redone. The state is as it was. */
    NOTE
  }

  private final Cause cause;
  private final Moment<S> moment;
  private final @Nullable M move;
  private final List<Event> events;
  private final boolean playback;

  Update(Cause cause, Moment<S> moment, @Nullable M move, List<Event> events, boolean playback) {
    this.cause = cause;
    this.moment = moment;
    this.move = move;
    this.events = events;
    this.playback = playback;
  }

  /** Returns why the match changed. */
  public Cause cause() {
    return cause;
  }

  /** Returns the new state. */
  public S state() {
    return moment.state();
  }

  /** Returns how many moves lead to the new state. */
  public int position() {
    return moment.position();
  }

  /** Returns the time of the new state, in ticks. */
  public long time() {
    return moment.time();
  }

  /** Returns the move that was played, undone or redone, if one was. */
  public Optional<M> move() {
    return Optional.ofNullable(move);
  }

  /** Returns the events of the move or the tick; none for an undo, a seek or a restart. */
  public List<Event> events() {
    return events;
  }

  /** Returns the events of one class, in order. */
  public <E extends Event> List<E> events(Class<E> kind) {
    return Step.to(state(), events).events(kind);
  }

  /** Returns whether a {@linkplain Match#playBack playback} made this change. */
  public boolean isPlayback() {
    return playback;
  }

  @Override
  public String toString() {
    return cause + (move == null ? "" : " " + move) + " at tick " + time() + ": " + state();
  }
}
