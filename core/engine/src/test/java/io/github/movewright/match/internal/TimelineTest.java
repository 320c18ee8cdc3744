package io.github.movewright.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.replay.ReplayList;
import org.junit.jupiter.api.Test;

class TimelineTest {
  private int stepsPlayed;

  /** A tick adds 1 and a move adds itself. */
  private final Stepper<Long, Long> adding =
      new Stepper<>() {
        @Override
        public boolean isRealTime() {
          return true;
        }

        @Override
        public Long afterMove(Long sum, Long move) {
          stepsPlayed++;
          return sum + move;
        }

        @Override
        public Long afterTick(Long sum) {
          return afterMove(sum, 1L);
        }
      };

  @Test
  void aSeekAmongMillionsOfTicksPlaysFewAndKeepsFewStates() {
    Timeline<Long, Long> timeline = Timeline.of(adding, 0L, ReplayList.empty());
    for (int tick = 0; tick < 2_200_000; tick++) {
      timeline = timeline.ticked(timeline.state() + 1);
    }
    assertThat(timeline.snapshots().bySteps().size()).isLessThanOrEqualTo(4096);
    for (int time = 2_199_999; time > 0; time -= 70_001) {
      stepsPlayed = 0;
      assertThat(timeline.seek(0, time).state()).isEqualTo(time);
      assertThat(stepsPlayed).isLessThan(1024);
    }
  }

  @Test
  void aRecordThatWasHandedInIsPlayedThroughOnlyOnce() {
    ReplayList<Long> moves = ReplayList.empty();
    for (long time = 10; time <= 10_000; time += 10) {
      moves = moves.append(time, 1_000_000L);
    }
    Timeline<Long, Long> timeline = Timeline.of(adding, 0L, moves).seek(1000, 10_000);
    stepsPlayed = 0;

    assertThat(timeline.seek(777, 7_775).state()).isEqualTo(777_007_775L);
    assertThat(stepsPlayed).isLessThan(256);
  }
}
