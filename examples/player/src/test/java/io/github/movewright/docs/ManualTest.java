package io.github.movewright.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An upgrade step excuses only what it mends, and only while it is needed. */
class ManualTest {
  private static final String STEP =
      """
      <!-- upgrades: old.md -->
      ```diff
      - new Cell(1, 2).column()
      + new Cell(1, 2).x()
      ```
      """;

  @TempDir Path folder;

  @Test
  void theRestOfAnUpgradedPageIsStillRun() throws Exception {
    String code = "int x = new Cell(1,\n    2).column();\nSystem.out.println(x); // 7";

    assertThat(faults(code, STEP)).singleElement().asString().contains("7\nbut printed\n1");
  }

  @Test
  void onlyAStepThatIsNotNeededFails() throws Exception {
    String needless = "<!-- upgrades: old.md -->\n```diff\n- int x\n+ long x\n```";

    assertThat(faults("int x = new Cell(1, 2).column();", STEP + needless))
        .containsExactly("old.md needs no upgrade step for: int x");
  }

  @Test
  void aStepMustSayWhatItReplaces() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Upgrade.allIn("<!-- upgrades: old.md -->\nUse x().\n" + STEP))
        .withMessageContaining("old.md needs a diff block");
  }

  private List<String> faults(String code, String changelog) throws Exception {
    return new Manual(
            Map.of("old.md", "# Old\n```java\n" + code + "\n```"),
            Set.of("io.github.movewright.grid.Cell"))
        .faults(Upgrade.allIn(changelog), folder);
  }
}
