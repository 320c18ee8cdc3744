package io.github.movewright.match;

import io.github.movewright.replay.Subscription;
import io.github.movewright.replay.TickClock;

/** Lets a match's time pass with a clock, whose rate need not be the game's. */
final class ClockDriver<S, M> implements MatchState.Driver {
  private final MatchState<S, M> match;
  private final double clockRate;
  private volatile Subscription subscription = () -> {};
  private long clockTicks;
  private long gameTicks;

  private ClockDriver(MatchState<S, M> match, double clockRate) {
    this.match = match;
    this.clockRate = clockRate;
  }

  static <S, M> ClockDriver<S, M> start(MatchState<S, M> match, TickClock clock) {
    ClockDriver<S, M> live = new ClockDriver<>(match, clock.ticksPerSecond());
    live.subscription = clock.every(1, live::onTick);
    return live;
  }

  @Override
  public void leaveClock() {
    subscription.close();
  }

  private void onTick() {
    clockTicks++;
    long due = (long) ((double) clockTicks * match.rules.ticksPerSecond / clockRate);
    long owed = due - gameTicks;
    gameTicks = due;
    try {
      while (owed > 0 && pass(owed)) {
        owed--;
      }
    } catch (RuntimeException | Error failure) {
      // The rule would throw again on every tick.
      match.changeBy(this, now -> match.drive(null));
      throw failure;
    }
  }

  // A clock never discards what is recorded, so it waits while the match is behind its end.
  private boolean pass(long ticks) {
    return match.changeBy(this, now -> now.isAtEnd() ? match.passSome(ticks) : match.think(ticks));
  }
}
