package io.github.movewright.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Plays the pages that {@code .ci/starter} has built outside the checkout. */
@EnabledIfSystemProperty(named = "starter.page", matches = ".+")
@Tag("slow")
class StarterPageTest {
  @Test
  void iceIsHintedSolvedAndEdited(@TempDir Path folder) {
    try (Browser browser = Browser.start(folder)) {
      browser.play(Path.of(System.getProperty("starter.page")), "#ice?level=1");
      browser.click("Hint");
      browser.awaitText("#message", "Hint: ");
      browser.type(Keys.LEFT, Keys.DOWN, Keys.RIGHT);

      assertThat(browser.text("#notice")).isEqualTo("Solved!");
      browser.click("Edit");
      browser.awaitText("body", "Solvable, par 3 moves");
    }
  }

  @Test
  void theTutorialsFirstLevelIsSolved(@TempDir Path folder) {
    try (Browser browser = Browser.start(folder)) {
      browser.play(Path.of(System.getProperty("tutorial.page")), "#lamps?level=1");
      browser.click("Solution");
      browser.awaitText("#notice", "Solved");

      assertThat(browser.text("#title")).contains("Lamps");
    }
  }
}
