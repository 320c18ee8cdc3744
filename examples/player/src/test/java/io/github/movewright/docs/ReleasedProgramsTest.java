package io.github.movewright.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs written against a release keep working. Never edit them to make this pass. */
class ReleasedProgramsTest {
  @ParameterizedTest
  @ValueSource(strings = {"first-release", "second-release"})
  void programsPrintWhatTheirCommentsSay(String release, @TempDir Path folder) throws Exception {
    Path sources = Checkout.ROOT.resolve("examples/player/src/test/resources").resolve(release);
    List<Program> programs =
        Checkout.filesIn(sources, ".java").stream().map(Program::ofFile).toList();
    assertThat(programs).isNotEmpty().allMatch(program -> program.promises().size() >= 3);

    Trial trial = new Trial(programs, folder);

    assertThat(programs).flatMap(trial::faultsOf).isEmpty();
  }
}
