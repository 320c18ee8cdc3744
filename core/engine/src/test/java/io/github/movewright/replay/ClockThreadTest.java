package io.github.movewright.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ClockThreadTest {
  private volatile boolean closing;

  @Test
  void aForgottenClockDoesNotKeepTheProgramAlive() {
    CompletableFuture<Boolean> daemon = new CompletableFuture<>();
    CompletableFuture<TickClock> started = new CompletableFuture<>();
    // A thread inherits the flag, so the clock is started from one that lacks it.
    Thread starter = new Thread(() -> started.complete(TickClock.real(1000)));
    starter.setDaemon(false);
    starter.start();
    try (TickClock clock = started.join()) {
      clock.every(1, () -> daemon.complete(Thread.currentThread().isDaemon()));

      assertThat(daemon.join()).isTrue();
    }
    assertThat(Thread.interrupted()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(longs = {-7_000_000_000L, 7_000_000_000L})
  void ticksAreTimedFromTheStartWhateverTheOriginOfTime(long origin) {
    CompletableFuture<Void> subscribed = new CompletableFuture<>();
    AtomicLong passed = new AtomicLong();
    RealClock.Time time =
        new RealClock.Time() {
          @Override
          public long nanos() {
            subscribed.join();
            return origin + passed.get();
          }

          @Override
          public void pass(long nanos) {
            passed.addAndGet(nanos);
          }
        };
    CompletableFuture<Long> third = new CompletableFuture<>();
    try (TickClock clock = RealClock.start(4, time)) {
      clock.every(3, () -> third.complete(passed.get()));
      subscribed.complete(null);

      assertThat(third.join()).isEqualTo(750_000_000);
    }
  }

  @Test
  void closingAClockKeepsTheCallersInterruption() throws InterruptedException {
    CountDownLatch ticking = new CountDownLatch(1);
    Thread caller = Thread.currentThread();
    TickClock clock = TickClock.real(1000);
    clock.every(
        1,
        () -> {
          // Holds the clock's thread until close has met the interruption and waits again.
          ticking.countDown();
          while (!closing || caller.isInterrupted() || caller.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
          }
        });
    ticking.await();

    caller.interrupt();
    closing = true;
    clock.close();

    assertThat(Thread.interrupted()).isTrue();
  }
}
