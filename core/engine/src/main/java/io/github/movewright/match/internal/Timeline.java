package io.github.movewright.match.internal;

import io.github.movewright.replay.ReplayList;
import java.util.ArrayList;
import java.util.List;

/**
 * A record of stamped moves, and a place in it. It takes {@link Snapshots} wherever it first goes,
 * by recording or by seeking. It is immutable, so a rule that throws leaves nothing half done, and
 * readers need no lock.
 *
 * @param <S> what is kept of each moment
 * @param <M> a move
 */
public record Timeline<S, M>(
    Stepper<S, M> stepper,
    ReplayList<M> moves,
    long endTime,
    Snapshots<S> snapshots,
    Moment<S> now) {

  /** Returns a timeline at the start of a record, which ends with its last move. */
  public static <S, M> Timeline<S, M> of(Stepper<S, M> stepper, S first, ReplayList<M> moves) {
    Moment<S> start = new Moment<>(0, 0, first);
    return new Timeline<>(
        stepper, moves, moves.lastTime(), Snapshots.of(Snapshot.of(start, stepper)), start);
  }

  /** Returns the current state. */
  public S state() {
    return now.state();
  }

  /** Returns how many moves lead to the current state. */
  public int position() {
    return now.position();
  }

  /** Returns the current time. */
  public long time() {
    return now.time();
  }

  /** Returns how many states are kept for seeking. */
  public int snapshotCount() {
    return snapshots.bySteps().size();
  }

  /** Returns whether a recorded move lies ahead. */
  public boolean hasNextMove() {
    return position() < moves.size();
  }

  /** Returns whether nothing recorded lies ahead, neither a move nor time. */
  public boolean isAtEnd() {
    return !hasNextMove() && time() == endTime;
  }

  /** Returns the first time at which so many moves had been played. */
  public long firstTimeAt(int position) {
    return position == 0 ? 0 : moves.get(position - 1).time();
  }

  /** Returns the last time at which no more than so many moves had been played. */
  public long lastTimeAt(int position) {
    return position < moves.size() ? moves.get(position).time() : endTime;
  }

  /** Records a move, in place of whatever lay ahead. */
  public Timeline<S, M> played(M move, S next) {
    return endingAt(
        new Moment<>(position() + 1, time(), next), moves.first(position()).append(time(), move));
  }

  /** Records a tick of a real-time game, in place of whatever lay ahead. */
  public Timeline<S, M> ticked(S next) {
    return endingAt(new Moment<>(position(), time() + 1, next), moves.first(position()));
  }

  /** Records that time passed in a turn-based game, in place of whatever lay ahead. */
  public Timeline<S, M> waited(long ticks) {
    Moment<S> later = new Moment<>(position(), Math.addExact(time(), ticks), state());
    return new Timeline<>(stepper, moves.first(position()), later.time(), snapshots, later);
  }

  /** Goes to a recorded moment whose state is known. */
  public Timeline<S, M> at(int position, long time, S state) {
    return arrive(moves, endTime, snapshots, new Moment<>(position, time, state));
  }

  /** Goes to a recorded moment, playing on from a snapshot or from now, whichever is nearer. */
  public Timeline<S, M> seek(int position, long time) {
    long target = steps(position, time);
    long current = steps(position(), time());
    ReplayList.Entry<Snapshot<S>> snapshot = snapshots.nearest(target);
    Moment<S> from =
        snapshot.time() <= current && current <= target ? now : snapshot.value().unchanged(stepper);
    Snapshots<S> taken = snapshots;
    S state = from.state();
    int played = from.position();
    long reached = from.time();
    for (long step = steps(played, reached) + 1; step <= target; step++) {
      if (stepper.isRealTime() && (played == position || reached < lastTimeAt(played))) {
        state = stepper.afterTick(state);
        reached++;
      } else {
        state = stepper.afterMove(state, moves.get(played++).value());
      }
      if (taken.lacks(step)) {
        taken = taken.with(step, Snapshot.of(new Moment<>(played, reached, state), stepper));
      }
    }
    return new Timeline<>(stepper, moves, endTime, taken, new Moment<>(position, time, state));
  }

  /**
   * Returns the states that are {@linkplain Snapshots#isSample samples}, and then the last. The
   * timeline must have been to its end.
   */
  public List<S> samples() {
    long last = steps(moves.size(), endTime);
    List<S> states = new ArrayList<>();
    for (long steps = 0; steps < last; steps += Snapshots.isSample(steps + 1) ? 1 : steps) {
      states.add(snapshots.nearest(steps).value().moment().state());
    }
    states.add(seek(moves.size(), endTime).state());
    return states;
  }

  private Timeline<S, M> endingAt(Moment<S> end, ReplayList<M> played) {
    return arrive(played, end.time(), snapshots.before(steps(end.position(), end.time())), end);
  }

  private Timeline<S, M> arrive(ReplayList<M> record, long end, Snapshots<S> taken, Moment<S> at) {
    long steps = steps(at.position(), at.time());
    return new Timeline<>(
        stepper,
        record,
        end,
        taken.lacks(steps) ? taken.with(steps, Snapshot.of(at, stepper)) : taken,
        at);
  }

  private long steps(int position, long time) {
    return stepper.isRealTime() ? position + time : position;
  }
}
