package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LongMatchTest {
  @Test
  void theBeginningIsStillThereAfterAMillionTicks() {
    Match<Race.State, String> match = Match.of(Race.Windy.endless());
    match.advance(3);
    Race.State early = match.state();
    match.advance(1_100_000);

    match.seekTime(3);

    assertThat(match.state()).isEqualTo(early);
  }
}
