package io.github.movewright.match;

import io.github.movewright.game.Event;
import io.github.movewright.game.Step;
import io.github.movewright.match.Update.Cause;
import io.github.movewright.replay.Playback;
import io.github.movewright.replay.TickClock;
import io.github.movewright.replay.internal.Track;
import io.github.movewright.replay.internal.TrackPlayback;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves a match along its own record, step by step, so that listeners get the events again. */
final class Rerun<S, M> implements Track, Table.Driver {
  private final Table<S, M> table;
  private @Nullable Playback playback;

  private Rerun(Table<S, M> table) {
    this.table = table;
  }

  static <S, M> Playback start(Table<S, M> table, TickClock clock) {
    Rerun<S, M> rerun = new Rerun<>(table);
    return table.change(
        now -> {
          Playback playback = TrackPlayback.of(clock, rerun);
          rerun.playback = playback;
          table.drive(rerun);
          rerun.jump(now, 0);
          return playback;
        });
  }

  @Override
  public void leaveClock() {
    if (playback != null) {
      playback.close();
    }
  }

  @Override
  public double ticksPerSecond() {
    return table.timeline().rules().ticksPerSecond;
  }

  @Override
  public long time() {
    return table.timeline().time();
  }

  @Override
  public long endTime() {
    return table.timeline().endTime();
  }

  @Override
  public boolean handOver() {
    return table.changeBy(this, now -> isMoveDue(now) && step(now));
  }

  @Override
  public boolean tick() {
    return table.changeBy(this, now -> !now.isAtEnd() && step(now));
  }

  @Override
  public void seek(long time) {
    table.changeBy(this, now -> jump(now, time));
  }

  private boolean isMoveDue(Timeline<S, M> now) {
    return now.hasNextMove() && now.lastTimeAt(now.position()) == now.time();
  }

  private boolean step(Timeline<S, M> now) {
    if (isMoveDue(now)) {
      M move = now.moves().get(now.position()).value();
      Step.Accepted<S> step = now.rules().playAgain(now.state(), move);
      Timeline<S, M> next = now.at(now.position() + 1, now.time(), step.state());
      return show(next, Cause.MOVE, move, step.events());
    }
    Step.Accepted<S> tick = now.rules().tick(now.state());
    Timeline<S, M> next = now.at(now.position(), now.time() + 1, tick.state());
    return now.rules().isRealTime()
        ? show(next, Cause.TICK, null, tick.events())
        : table.showQuietly(next);
  }

  // Time 0 is the very start, so that moves stamped 0 are played back too.
  private boolean jump(Timeline<S, M> now, long time) {
    int position = time == 0 ? 0 : now.moves().countThrough(time);
    return show(now.seek(position, time), Cause.SEEK, null, List.of());
  }

  private boolean show(Timeline<S, M> next, Cause cause, @Nullable M move, List<Event> events) {
    return table.show(next, new Update<>(cause, next.now(), move, events, true));
  }
}
