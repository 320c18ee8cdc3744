package io.github.movewright.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.replay.internal.AbstractPlayback;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaybackControlsTest {
  private final ManualClock clock = TickClock.manual(10);

  /** A playback with no entries, which may fail at a time. */
  private final class Silence extends AbstractPlayback implements Playback {
    private long time;
    private long failsAt = -1;

    Silence(double rate) {
      super(rate / clock.ticksPerSecond());
      onClose(clock.every(1, this::onClockTick)::close);
    }

    @Override
    public long time() {
      return time;
    }

    @Override
    public long endTime() {
      return 5000;
    }

    @Override
    public boolean handOver() {
      if (time == failsAt) {
        throw new IllegalStateException("torn");
      }
      return false;
    }

    @Override
    public boolean tick() {
      if (time == endTime()) {
        return false;
      }
      time++;
      return true;
    }

    @Override
    protected void jumpTo(long target) {
      time = target;
    }
  }

  @ParameterizedTest
  @CsvSource({"40, 1, 40", "40, 0.5, 20", "5, 2, 10", "1, 1000, 1000"})
  void aSecondOfTheClockIsASecondOfTheTrackTimesTheSpeed(double rate, double speed, long reached) {
    Playback playback = new Silence(rate);
    playback.setSpeed(speed);
    clock.advance(10);

    assertThat(playback.speed()).isEqualTo(speed);
    assertThat(playback.time()).isEqualTo(reached);
    assertThat(playback.endTime()).isEqualTo(5000);
  }

  @Test
  void aTrackThatThrowsPausesThePlaybackAndIsReportedOnce() {
    List<String> failures = new ArrayList<>();
    clock.onError(failure -> failures.add(failure.getMessage()));
    Silence playback = new Silence(10);
    playback.failsAt = 3;
    assertThat(playback.isPaused()).isFalse();

    clock.advance(10);

    assertThat(playback.isPaused()).isTrue();
    assertThat(playback.time()).isEqualTo(3);
    assertThat(failures).containsExactly("torn");
  }

  @Test
  void stoppingARecorderClosesItsPlayback() {
    Recorder<String> recorder = Recorder.of(clock);
    recorder.load(ReplayList.<String>empty().append(9, "late"));
    Playback playback = recorder.playBack(entry -> {});
    clock.advance(2);

    recorder.stop();
    clock.advance(2);

    assertThat(playback.isClosed()).isTrue();
    assertThat(playback.time()).isEqualTo(2);
  }

  @Test
  void advancingByNothingIsAllowed() {
    clock.advance(0);

    assertThat(clock.now()).isZero();
  }
}
