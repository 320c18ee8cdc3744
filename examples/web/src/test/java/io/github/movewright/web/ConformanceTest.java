package io.github.movewright.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.web.probes.Conformance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JDK's everyday methods in a page, held against this JVM's. */
@Tag("slow")
class ConformanceTest {
  private static final int MOST_SHOWN_OF_A_PROBE = 3;

  @TempDir private static Path folder;
  private static Path page;

  @BeforeAll
  static void build() throws IOException {
    page = folder.resolve("conformance.html");
    PageBuilder.main(new String[] {Conformance.class.getName(), page.toString()});
  }

  @Test
  void chromiumAnswersAsTheJvm() {
    try (Browser browser = Browser.start(folder)) {
      browser.visit(page.toUri().toString());
      browser.await("the probes", () -> (Boolean) browser.run("return 'probe' in self"));
      compare(subject -> (String) browser.run("return probe(arguments[0])", subject));

      browser.command("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Tokyo"));
      assertThat(browser.run("return probe(arguments[0])", Conformance.SETTINGS))
          .isEqualTo("false 32400");
      assertThat((String) browser.run("return probe(arguments[0])", Conformance.COMPUTED_FLAG))
          .contains("has no CANON_EQ");
    }
  }

  @Test
  void firefoxAnswersAsTheJvm() throws IOException {
    try (Firefox firefox = new Firefox(folder)) {
      firefox.open(page.toUri().toString());
      firefox.await("'probe' in self");
      compare(subject -> firefox.evaluate("probe('" + subject + "')"));
    }
  }

  private static void compare(UnaryOperator<String> inPage) {
    Map<String, List<String>> differences = new TreeMap<>();
    for (String subject : Conformance.SUBJECTS.keySet()) {
      List<String> here = Conformance.run(subject).lines().toList();
      List<String> there = inPage.apply(subject).lines().toList();
      assertThat(there.size()).as(subject).isEqualTo(here.size());
      for (int i = 0; i < here.size(); i++) {
        if (!here.get(i).equals(there.get(i))) {
          differences
              .computeIfAbsent(here.get(i).split(" \\| ", 2)[0], name -> new ArrayList<>())
              .add("\nJVM:  " + here.get(i) + "\npage: " + there.get(i));
        }
      }
    }
    assertThat(
            differences.values().stream()
                .flatMap(lines -> lines.stream().limit(MOST_SHOWN_OF_A_PROBE))
                .toList())
        .isEmpty();
  }
}
