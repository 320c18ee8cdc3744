package io.github.movewright.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class TickClockTest {
  private final ManualClock clock = TickClock.manual();
  private final List<String> calls = new ArrayList<>();

  @Test
  void eachIntervalCountsFromJoining() {
    clock.every(2, () -> calls.add("a" + clock.now()));
    clock.advance(1);
    clock.every(3, () -> calls.add("b" + clock.now()));
    clock.advance(6);
    assertThat(calls).containsExactly("a2", "a4", "b4", "a6", "b7");
  }

  @Test
  void subscribersJoinAndLeaveInTheMiddleOfATick() {
    List<Subscription> leaving = new ArrayList<>();
    leaving.add(
        clock.every(
            1,
            () -> {
              leaving.forEach(Subscription::close);
              clock.every(1, () -> calls.add("new" + clock.now()));
            }));
    leaving.add(clock.every(1, () -> calls.add("gone")));
    clock.advance(3);
    assertThat(calls).containsExactly("new2", "new3");
  }

  @Test
  void aSubscriberThatThrowsStopsNobody() {
    clock.onError(failure -> calls.add(failure.getMessage()));
    clock.every(1, () -> clock.advance(1));
    clock.every(1, () -> calls.add("next"));
    clock.advance(2);
    String complaint = "a subscriber cannot advance the clock that is calling it";
    assertThat(calls).containsExactly(complaint, "next", complaint, "next");
  }

  @Test
  void failuresAreLoggedWithoutAHandlerOrWhenItThrows() {
    List<LogRecord> logged = new ArrayList<>();
    Logger logger = Logger.getLogger(TickClock.class.getName());
    logger.setFilter(entry -> !logged.add(entry));
    try {
      clock.every(
          1,
          () -> {
            throw new AssertionError("subscriber");
          });
      clock.advance(1);
      clock.onError(
          failure -> {
            throw new IllegalStateException("handler");
          });
      clock.advance(1);
    } finally {
      logger.setFilter(null);
    }
    assertThat(logged)
        .extracting(entry -> entry.getThrown().getMessage())
        .containsExactly("subscriber", "subscriber", "handler");
  }

  @Test
  void closingEndsTheTickUnderWayAndRefusesMore() {
    clock.every(2, clock::close);
    clock.every(1, () -> calls.add("at" + clock.now()));
    clock.advance(5);
    assertThat(calls).containsExactly("at1");
    assertThatIllegalStateException().isThrownBy(() -> clock.advance(1));
    assertThatIllegalStateException().isThrownBy(() -> clock.every(1, () -> {}));
  }

  @Test
  void refusesRatesAndIntervalsThatMeanNothing() {
    for (double rate : new double[] {0, -1, Double.NaN, Double.POSITIVE_INFINITY}) {
      assertThatIllegalArgumentException().isThrownBy(() -> TickClock.real(rate));
    }
    assertThatIllegalArgumentException().isThrownBy(() -> clock.every(0, () -> {}));
    assertThatIllegalArgumentException().isThrownBy(() -> clock.advance(-1));
  }

  @Test
  void theRealClockLeavesNoThreadEvenIfItsCloserIsInterrupted() {
    CompletableFuture<Thread> ticker = new CompletableFuture<>();
    TickClock real = TickClock.real(1000);
    real.every(3, () -> ticker.complete(Thread.currentThread()));
    Thread thread = ticker.join();
    Thread.currentThread().interrupt();
    real.close();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(thread.isAlive()).isFalse();
  }

  @Test
  void closingDoesNotWaitForTheNextTick() {
    TickClock daily = TickClock.real(1.0 / 86_400);
    daily.close();
    assertThat(daily.now()).isZero();
  }

  @Test
  void lateWakingAndSlowSubscribersCauseNoDrift() {
    Oversleeper time = new Oversleeper();
    List<Long> lateness = new ArrayList<>();
    CompletableFuture<Void> done = new CompletableFuture<>();
    try (TickClock real = RealClock.start(60, time)) {
      real.every(
          1,
          () -> {
            lateness.add(time.now - real.now() * 1_000_000_000 / 60);
            time.now += real.now() == 100 ? 2_000_000_000L : 1_000_000;
            if (real.now() == 6000) {
              real.close();
              done.complete(null);
            }
          });
      time.started.complete(null);
      done.join();
    }
    assertThat(lateness).hasSize(6000).allMatch(late -> late >= 0);
    assertThat(lateness.subList(300, 6000)).allMatch(late -> late <= Oversleeper.EXCESS);
  }

  private static final class Oversleeper implements RealClock.Time {
    static final long EXCESS = 3_000_000;

    final CompletableFuture<Void> started = new CompletableFuture<>();
    long now;

    @Override
    public long nanos() {
      started.join();
      return now;
    }

    @Override
    public void pass(long nanos) {
      now += nanos + EXCESS;
    }
  }
}
