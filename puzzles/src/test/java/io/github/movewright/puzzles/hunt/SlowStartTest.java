package io.github.movewright.puzzles.hunt;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.match.MatchReader;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SlowStartTest {
  private static final String MINUTES_OF_PLACING =
      """
      movewright replay 1
      game hunt
      rules 1
      ticks-per-second 10
      set width 60
      set height 30
      set treasures 330
      set placer-limit 100000000
      moves
      end 0 (0 moves)
      """;

  @Test
  void theReadersLimitEndsThePlacingOfAStart() {
    var reader = MatchReader.of("hunt", Hunt::from).within(Limits.time(Duration.ofMillis(1)));

    assertThatThrownBy(() -> reader.parse(MINUTES_OF_PLACING))
        .isInstanceOf(FileFormatException.class)
        .hasCauseInstanceOf(SearchStoppedException.class)
        .hasMessageStartingWith("line 2: loading stopped: ran out of time");
  }
}
