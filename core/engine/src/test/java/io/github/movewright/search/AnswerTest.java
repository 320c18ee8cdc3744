package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnswerTest {
  private final List<Answer<Integer>> answers =
      List.of(
          new Answer.Found<>(7),
          new Answer.Impossible<>("walled in"),
          new Answer.Stopped<>(Limit.STATES, Progress.of(1234, 5, Duration.ofMillis(2500))));

  @Test
  void eachAnswerIsOneThing() {
    assertThat(answers).map(Answer::isFound).containsExactly(true, false, false);
    assertThat(answers).map(Answer::isImpossible).containsExactly(false, true, false);
    assertThat(answers).map(Answer::isStopped).containsExactly(false, false, true);
  }

  @Test
  void eachAnswerSaysWhatItIs() {
    assertThat(answers)
        .map(Answer::toString)
        .containsExactly(
            "found: 7",
            "impossible: walled in",
            "stopped: reached the limit on states after 1,234 states, depth 5, 2.5 s");
  }
}
