package io.github.movewright.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs written against the first release keep working. Never edit them to make this pass. */
class FirstReleaseTest {
  @Test
  void programsPrintWhatTheirCommentsSay(@TempDir Path folder) throws Exception {
    Path sources = Checkout.ROOT.resolve("examples/player/src/test/resources/first-release");
    List<Program> programs =
        Checkout.filesIn(sources, ".java").stream().map(Program::ofFile).toList();
    assertThat(programs).hasSize(5).allMatch(program -> program.promises().size() >= 3);

    Trial trial = new Trial(programs, folder);

    assertThat(programs).flatMap(trial::faultsOf).isEmpty();
  }
}
