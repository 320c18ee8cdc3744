package io.github.movewright.laws.internal;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayLengthTest {
  record Fuse(int ticks, int moves, int trace, boolean lit) {}

  /** Has too many states for a shrinker to try them all. */
  static final class Fireworks implements RealTimeGame<Fuse, String> {
    @Override
    public Fuse start() {
      return new Fuse(0, 0, 0, false);
    }

    @Override
    public List<String> moves(Fuse fuse) {
      return List.of("light", "left", "right");
    }

    @Override
    public Step<Fuse> play(Fuse fuse, String move) {
      int trace = 31 * fuse.trace + move.hashCode();
      return Step.to(new Fuse(fuse.ticks, fuse.moves + 1, trace, move.equals("light")));
    }

    @Override
    public Status status(Fuse fuse) {
      return Status.playing();
    }

    @Override
    public int ticksPerSecond() {
      return 100;
    }

    @Override
    public Step.Accepted<Fuse> tick(Fuse fuse) {
      return Step.to(new Fuse(fuse.ticks + 1, fuse.moves, fuse.trace, false));
    }
  }

  @Test
  void aReportWaitsNoLongerThanItMust() {
    int waitASecond = 3 + 4 * 99;
    Laws<Fuse, String> laws =
        Laws.of(new Fireworks()).always("lit in time", fuse -> !fuse.lit || fuse.ticks < 137);

    assertThatThrownBy(() -> laws.check(List.of(waitASecond, 1, waitASecond, 0)))
        .hasMessageContaining("moves: [wait 100 ticks, wait 37 ticks, light]");
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "20, 3"})
  void noRandomPlayIsLongerThanAsked(int plays, int longest) {
    Laws<Fuse, String> laws =
        Laws.of(new Fireworks()).always("short", fuse -> fuse.moves <= longest);

    assertThatCode(() -> laws.checkRandomPlay(1, plays, longest)).doesNotThrowAnyException();
  }
}
