package io.github.movewright.logic.usage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated
class RiddlesTest {
  @Test
  void printsWhatItsCommentsSay() {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      Riddles.main(new String[0]);
    } finally {
      System.setOut(console);
    }
    assertThat(printed.toString(UTF_8).lines())
        .containsExactly("576", "true", "[3, 1, 4, 2]", "true", "1", "true", "28561", "73", "true");
  }
}
