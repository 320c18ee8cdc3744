package io.github.movewright.match;

import io.github.movewright.game.Game;
import io.github.movewright.game.Step;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Stepper;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.replay.ReplayList;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A value that builds up as a game is played, such as a log of its events, at any moment of a
 * record. A match keeps only states; a track goes back and forth with it, and seeks as quickly. For
 * one thread at a time.
 *
 * <pre>{@code
 * MatchTrack<Litres, Move, Integer> events =
 *     MatchTrack.of(jugs, match.history(), start -> 0, (sum, step) -> sum + step.events().size());
 * events.seek(match.position(), match.time());
 * match.listen(events::follow);
 * }</pre>
 *
 * @param <S> a state
 * @param <M> a move
 * @param <V> the value, which must be immutable
 */
public final class MatchTrack<S, M, V> {
  /**
   * A pure function that gives the value after a step.
   *
   * @param <S> a state
   * @param <M> a move
   * @param <V> the value
   */
  @FunctionalInterface
  public interface Next<S, M, V> {
    /** Returns the value after a move, or with no move after a real-time game's tick. */
    V after(V before, Optional<M> move, Step.Accepted<S> step);
  }

  private record Valued<S, V>(S state, V value) {}

  private final Fold<S, M, V> fold;
  private final Valued<S, V> first;
  private Timeline<Valued<S, V>, M> timeline;

  private MatchTrack(Fold<S, M, V> fold, Valued<S, V> first, ReplayList<M> record) {
    this.fold = fold;
    this.first = first;
    this.timeline = Timeline.of(fold, first, record);
  }

  /**
   * Returns a track at the beginning of a record, such as a {@linkplain Match#history match's}.
   *
   * @param first gives the value at the game's first state
   * @param next a pure function that gives the value after a move, or a real-time game's tick
   */
  public static <S, M, V> MatchTrack<S, M, V> of(
      Game<S, M> game,
      ReplayList<M> record,
      Function<S, V> first,
      BiFunction<V, Step.Accepted<S>, V> next) {
    return of(game, record, first, (before, move, step) -> next.apply(before, step));
  }

  /** Returns a track at the beginning of a record, whose values also depend on the moves. */
  public static <S, M, V> MatchTrack<S, M, V> of(
      Game<S, M> game, ReplayList<M> record, Function<S, V> first, Next<S, M, V> next) {
    MatchRules<S, M> rules = new MatchRules<>(game);
    S start = rules.guarded.start();
    return new MatchTrack<>(
        new Fold<>(rules, next), new Valued<>(start, first.apply(start)), record);
  }

  /** Returns the value at the moment that has been reached. */
  public V value() {
    return timeline.state().value();
  }

  /** Keeps up with a match that stood where this does, and must tell it of every change. */
  public void follow(Update<S, M> update) {
    timeline =
        switch (update.cause()) {
          case MOVE, TICK -> stepped(update);
          case UNDO, REDO, SEEK -> timeline.seek(update.position(), update.time());
          case NOTE -> timeline;
          case RESTART -> Timeline.of(fold, first, ReplayList.empty());
        };
  }

  /**
   * Goes to a time, with so many of the moves played. Time may run on after the last move.
   *
   * @throws IllegalArgumentException if the record never had so many moves at that time
   */
  public void seek(int position, long time) {
    int moves = timeline.moves().size();
    if (position < 0
        || position > moves
        || time < timeline.firstTimeAt(position)
        || (position < moves && time > timeline.lastTimeAt(position))) {
      throw new IllegalArgumentException(
          "the record is never at move " + position + " at tick " + time);
    }
    timeline = timeline.seek(position, time);
  }

  private Timeline<Valued<S, V>, M> stepped(Update<S, M> update) {
    Valued<S, V> next =
        fold.after(timeline.state(), update.move(), Step.to(update.state(), update.events()));
    if (update.isPlayback()) {
      return timeline.at(update.position(), update.time(), next);
    }
    // A turn-based match lets time pass without telling its listeners.
    return update
        .move()
        .map(move -> timeline.waited(update.time() - timeline.time()).played(move, next))
        .orElseGet(() -> timeline.ticked(next));
  }

  private record Fold<S, M, V>(MatchRules<S, M> rules, Next<S, M, V> next)
      implements Stepper<Valued<S, V>, M> {
    @Override
    public boolean isRealTime() {
      return rules.isRealTime();
    }

    @Override
    public Valued<S, V> afterMove(Valued<S, V> before, M move) {
      return after(before, Optional.of(move), rules.playAgain(before.state(), move));
    }

    @Override
    public Valued<S, V> afterTick(Valued<S, V> before) {
      return after(before, Optional.empty(), rules.guarded.tick(before.state()));
    }

    Valued<S, V> after(Valued<S, V> before, Optional<M> move, Step.Accepted<S> step) {
      return new Valued<>(step.state(), next.after(before.value(), move, step));
    }
  }
}
