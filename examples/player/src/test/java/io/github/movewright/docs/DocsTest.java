package io.github.movewright.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Holds the README and the docs to the code. {@code -Ddocs=laws.md} checks one page. */
class DocsTest {
  private static final String CHOSEN = System.getProperty("docs", "");

  @TestFactory
  Stream<DynamicTest> codeCompilesAndPrintsWhatItSays(@TempDir Path folder) throws Exception {
    List<Program> programs = pages().flatMap(page -> page.programs().stream()).toList();
    assertThat(programs).as("the pages named " + CHOSEN).isNotEmpty();
    Trial trial = new Trial(programs, folder);
    return programs.stream()
        .map(
            program ->
                expectNone(program.origin() + " " + program.className(), trial.faultsOf(program)));
  }

  @TestFactory
  Stream<DynamicTest> quotedFilesAreCurrent() {
    return pages().map(page -> expectNone(page.name(), page.staleQuotes()));
  }

  @TestFactory
  Stream<DynamicTest> linksLeadSomewhere() {
    return pages().map(page -> expectNone(page.name(), page.deadLinks()));
  }

  private static Stream<Page> pages() {
    return Stream.of(".", "docs", "examples/starter")
        .flatMap(folder -> Checkout.filesIn(Checkout.ROOT.resolve(folder), ".md").stream())
        .map(Path::normalize)
        .filter(file -> CHOSEN.isEmpty() || file.endsWith(CHOSEN))
        .map(Page::read);
  }

  private static DynamicTest expectNone(String name, List<String> faults) {
    return dynamicTest(
        name,
        () -> {
          if (!faults.isEmpty()) {
            fail(String.join("\n", faults));
          }
        });
  }
}
