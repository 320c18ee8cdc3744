package io.github.movewright.match;

import io.github.movewright.game.Event;
import io.github.movewright.game.Step;
import io.github.movewright.match.Update.Cause;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.replay.Playback;
import io.github.movewright.replay.TickClock;
import io.github.movewright.replay.internal.AbstractPlayback;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves a match along its own record, step by step, so that listeners get the events again. */
final class PlaybackDriver<S, M> extends AbstractPlayback implements Playback, MatchState.Driver {
  private final MatchState<S, M> match;

  private PlaybackDriver(MatchState<S, M> match, TickClock clock) {
    super(match.rules.ticksPerSecond / clock.ticksPerSecond());
    this.match = match;
  }

  static <S, M> Playback start(MatchState<S, M> match, TickClock clock) {
    PlaybackDriver<S, M> playback = new PlaybackDriver<>(match, clock);
    return match.change(
        now -> {
          playback.onClose(clock.every(1, playback::onClockTick)::close);
          match.drive(playback);
          playback.jump(now, 0);
          return playback;
        });
  }

  @Override
  public void leaveClock() {
    close();
  }

  @Override
  public long time() {
    return match.timeline().time();
  }

  @Override
  public long endTime() {
    return match.timeline().endTime();
  }

  @Override
  protected boolean handOver() {
    return match.changeBy(this, now -> isMoveDue(now) && step(now));
  }

  @Override
  protected boolean tick() {
    return match.changeBy(this, now -> !now.isAtEnd() && step(now));
  }

  @Override
  protected void jumpTo(long time) {
    match.changeBy(this, now -> jump(now, time));
  }

  private boolean isMoveDue(Timeline<S, M> now) {
    return now.hasNextMove() && now.lastTimeAt(now.position()) == now.time();
  }

  private boolean step(Timeline<S, M> now) {
    if (isMoveDue(now)) {
      M move = now.moves().get(now.position()).value();
      Step.Accepted<S> step = match.rules.playAgain(now.state(), move);
      Timeline<S, M> next = now.at(now.position() + 1, now.time(), step.state());
      return show(next, Cause.MOVE, move, step.events());
    }
    Step.Accepted<S> tick = match.rules.guarded.tick(now.state());
    Timeline<S, M> next = now.at(now.position(), now.time() + 1, tick.state());
    return match.rules.isRealTime()
        ? show(next, Cause.TICK, null, tick.events())
        : match.showQuietly(next);
  }

  // Time 0 is the very start, so that moves stamped 0 are played back too.
  private boolean jump(Timeline<S, M> now, long time) {
    int position = time == 0 ? 0 : now.moves().countThrough(time);
    return show(now.seek(position, time), Cause.SEEK, null, List.of());
  }

  private boolean show(Timeline<S, M> next, Cause cause, @Nullable M move, List<Event> events) {
    return match.show(next, new Update<>(cause, next.now(), move, events, true));
  }
}
