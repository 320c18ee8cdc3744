package io.github.movewright.match;

import io.github.movewright.replay.ReplayList;

/**
 * All that a match has recorded, and its place in that. It is immutable, so a rule that throws
 * leaves nothing half done, and readers need no lock.
 */
record Timeline<S, M>(
    Rules<S, M> rules, ReplayList<M> moves, long endTime, Snapshots<S> snapshots, Moment<S> now) {

  static <S, M> Timeline<S, M> start(Rules<S, M> rules) {
    Moment<S> start = new Moment<>(0, 0, rules.start());
    return new Timeline<>(rules, ReplayList.empty(), 0, Snapshots.of(start), start);
  }

  S state() {
    return now.state();
  }

  int position() {
    return now.position();
  }

  long time() {
    return now.time();
  }

  boolean isOver() {
    return rules.status(state()).isOver();
  }

  boolean hasNextMove() {
    return position() < moves.size();
  }

  boolean isAtEnd() {
    return !hasNextMove() && time() == endTime;
  }

  /** Returns the first time at which so many moves had been played. */
  long firstTimeAt(int position) {
    return position == 0 ? 0 : moves.get(position - 1).time();
  }

  /** Returns the last time at which no more than so many moves had been played. */
  long lastTimeAt(int position) {
    return position < moves.size() ? moves.get(position).time() : endTime;
  }

  /** Records a move, in place of whatever lay ahead. */
  Timeline<S, M> played(M move, S next) {
    return endingAt(
        new Moment<>(position() + 1, time(), next), moves.first(position()).append(time(), move));
  }

  /** Records a tick of a real-time game, in place of whatever lay ahead. */
  Timeline<S, M> ticked(S next) {
    return endingAt(new Moment<>(position(), time() + 1, next), moves.first(position()));
  }

  /** Records that time passed in a turn-based game, in place of whatever lay ahead. */
  Timeline<S, M> waited(long ticks) {
    Moment<S> later = new Moment<>(position(), Math.addExact(time(), ticks), state());
    return new Timeline<>(rules, moves.first(position()), later.time(), snapshots, later);
  }

  /** Goes to a recorded moment whose state is known. */
  Timeline<S, M> at(int position, long time, S state) {
    return new Timeline<>(rules, moves, endTime, snapshots, new Moment<>(position, time, state));
  }

  /** Goes to a recorded moment, playing on from a snapshot or from now, whichever is nearer. */
  Timeline<S, M> seek(int position, long time) {
    long target = steps(position, time);
    long current = steps(position(), time());
    ReplayList.Entry<Moment<S>> snapshot = snapshots.nearest(target);
    Moment<S> from = snapshot.time() <= current && current <= target ? now : snapshot.value();
    S state = from.state();
    long reached = from.time();
    for (int index = from.position(); index < position; index++) {
      ReplayList.Entry<M> move = moves.get(index);
      state = rules.playAgain(after(move.time() - reached, state), move.value()).state();
      reached = move.time();
    }
    return at(position, time, after(time - reached, state));
  }

  private S after(long ticks, S state) {
    S later = state;
    for (long left = rules.isRealTime() ? ticks : 0; left > 0; left--) {
      later = rules.tick(later).state();
    }
    return later;
  }

  private Timeline<S, M> endingAt(Moment<S> end, ReplayList<M> played) {
    Snapshots<S> taken = snapshots.reaching(steps(end.position(), end.time()), end);
    return new Timeline<>(rules, played, end.time(), taken, end);
  }

  private long steps(int position, long time) {
    return rules.isRealTime() ? position + time : position;
  }
}
