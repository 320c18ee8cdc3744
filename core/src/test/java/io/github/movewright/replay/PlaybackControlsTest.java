package io.github.movewright.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.replay.internal.Track;
import io.github.movewright.replay.internal.TrackPlayback;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaybackControlsTest {
  private final ManualClock clock = TickClock.manual(10);

  /** A track with no entries, which may fail at a time. */
  private static final class Silence implements Track {
    private final double rate;
    private long time;
    private long failsAt = -1;

    Silence(double rate) {
      this.rate = rate;
    }

    @Override
    public double ticksPerSecond() {
      return rate;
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
    public void seek(long target) {
      time = target;
    }
  }

  @ParameterizedTest
  @CsvSource({"40, 1, 40", "40, 0.5, 20", "5, 2, 10", "1, 1000, 1000"})
  void aSecondOfTheClockIsASecondOfTheTrackTimesTheSpeed(double rate, double speed, long reached) {
    Playback playback = TrackPlayback.of(clock, new Silence(rate));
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
    Silence track = new Silence(10);
    track.failsAt = 3;
    Playback playback = TrackPlayback.of(clock, track);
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
