package io.github.movewright.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.replay.Recorder.Mode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecorderTest {
  private static final ReplayList<String> TUNE =
      ReplayList.<String>empty().append(0, "a").append(4, "b").append(4, "c").append(10, "d");

  private final ManualClock clock = TickClock.manual();
  private final Recorder<String> recorder = Recorder.of(clock);
  private final List<String> heard = new ArrayList<>();

  @Test
  void keepsOnlyWhatIsOfferedWhileRecording() {
    assertThat(recorder.offer("idle")).isFalse();
    clock.advance(7);
    recorder.record();
    assertThat(recorder.offer("a")).isTrue();
    clock.advance(3);
    recorder.offer("b");
    assertThat(recorder.mode()).isEqualTo(Mode.RECORDING);
    recorder.playBack(entry -> {});
    assertThat(recorder.offer("playing")).isFalse();
    assertThat(recorder.entries()).hasToString("[0: a, 3: b]");
  }

  @Test
  void recordingAgainClearsTheEntriesAndEndsThePlayback() {
    play();
    clock.advance(1);
    recorder.record();
    assertThat(recorder.time()).isZero();
    clock.advance(20);
    assertThat(recorder.entries()).isEmpty();
    assertThat(recorder.mode()).isEqualTo(Mode.RECORDING);
    assertThat(heard).containsExactly("a1");
  }

  @Test
  void playsAtTheOriginalPaceAndThenIdles() {
    play();
    clock.advance(9);
    assertThat(recorder.mode()).isEqualTo(Mode.PLAYING);
    assertThat(recorder.time()).isEqualTo(9);
    clock.advance(1);
    assertThat(recorder.mode()).isEqualTo(Mode.IDLE);
    assertThat(heard).containsExactly("a1", "b4", "c4", "d10");
  }

  @Test
  void anEmptyListIdlesAtOnce() {
    recorder.playBack(entry -> heard.add("nothing"));
    assertThat(recorder.mode()).isEqualTo(Mode.IDLE);
  }

  @Test
  void pausesAndResumes() {
    Playback playback = play();
    clock.advance(2);
    playback.pause();
    clock.advance(100);
    playback.resume();
    clock.advance(8);
    assertThat(heard).containsExactly("a1", "b104", "c104", "d110");
  }

  @Test
  void changesSpeed() {
    Playback playback = play();
    playback.setSpeed(0.1);
    clock.advance(40);
    playback.setSpeed(3);
    clock.advance(2);
    assertThat(heard).containsExactly("a1", "b40", "c40", "d42");
    for (double speed : new double[] {0, -1, Double.NaN, 1001}) {
      assertThatIllegalArgumentException().isThrownBy(() -> playback.setSpeed(speed));
    }
  }

  @Test
  void seeksBothWaysAndPastTheEnds() {
    Playback playback = play();
    playback.seek(4);
    clock.advance(1);
    playback.seek(-5);
    clock.advance(1);
    playback.seek(99);
    clock.advance(1);
    assertThat(heard).containsExactly("b1", "c1", "a2", "d3");
    assertThat(recorder.mode()).isEqualTo(Mode.IDLE);
  }

  @Test
  void aReceiverThatThrowsMissesNothing() {
    clock.onError(failure -> heard.add(failure.getMessage() + clock.now()));
    recorder.load(TUNE);
    recorder.playBack(
        entry -> {
          throw new IllegalStateException(entry.value());
        });
    clock.advance(10);
    assertThat(heard).containsExactly("a1", "b4", "c4", "d10");
  }

  @Test
  void theReceiverOfTheLastEntryMayPlayAgain() {
    recorder.load(TUNE.first(1));
    recorder.playBack(entry -> play());
    clock.advance(5);
    assertThat(recorder.mode()).isEqualTo(Mode.PLAYING);
    assertThat(heard).containsExactly("a2", "b5", "c5");
  }

  @Test
  void closingThePlaybackIdlesTheRecorder() {
    play().close();
    clock.advance(20);
    assertThat(recorder.mode()).isEqualTo(Mode.IDLE);
    assertThat(heard).isEmpty();
  }

  private Playback play() {
    recorder.load(TUNE);
    return recorder.playBack(entry -> heard.add(entry.value() + clock.now()));
  }
}
