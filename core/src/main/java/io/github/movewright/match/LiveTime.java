package io.github.movewright.match;

import io.github.movewright.replay.Subscription;
import io.github.movewright.replay.TickClock;

/** Lets a match's time pass with a clock, whose rate need not be the game's. */
final class LiveTime<S, M> implements Table.Driver {
  private final Table<S, M> table;
  private final double clockRate;
  private volatile Subscription subscription = () -> {};
  private long clockTicks;
  private long gameTicks;

  private LiveTime(Table<S, M> table, double clockRate) {
    this.table = table;
    this.clockRate = clockRate;
  }

  static <S, M> LiveTime<S, M> start(Table<S, M> table, TickClock clock) {
    LiveTime<S, M> live = new LiveTime<>(table, clock.ticksPerSecond());
    live.subscription = clock.every(1, live::onTick);
    return live;
  }

  @Override
  public void leaveClock() {
    subscription.close();
  }

  private void onTick() {
    clockTicks++;
    long due = (long) ((double) clockTicks * table.timeline().rules().ticksPerSecond / clockRate);
    long owed = due - gameTicks;
    gameTicks = due;
    try {
      while (owed > 0 && pass(owed)) {
        owed--;
      }
    } catch (RuntimeException | Error failure) {
      // The rule would throw again on every tick.
      table.changeBy(this, now -> table.drive(null));
      throw failure;
    }
  }

  // A clock never discards what is recorded, so it waits while the match is behind its end.
  private boolean pass(long ticks) {
    return table.changeBy(this, now -> now.isAtEnd() && table.passSome(ticks));
  }
}
