package io.github.movewright.web;

import static io.github.movewright.web.Browser.GALLERY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/**
 * The gallery in Firefox: what rests most on the browser, which is its worker, storage and policy.
 */
@Tag("slow")
class FirefoxTest {
  private static final String REPLIED =
      "/1\\. H8 [A-O]\\d/.test(document.getElementById('board-text').textContent)";

  @TempDir private static Path folder;
  private static Firefox firefox;

  @BeforeAll
  static void start() throws IOException {
    assumeTrue(Files.exists(GALLERY), "the gallery has not been built");
    firefox = new Firefox(folder);
  }

  @AfterAll
  static void quit() {
    if (firefox != null) {
      firefox.close();
    }
  }

  @Test
  void computerAnswersAndAReloadLosesNothing() {
    String page = GALLERY.toAbsolutePath().toUri().toString();
    firefox.open(page + "#five-in-a-row?seed=7&effort=3000");
    firefox.awaitText("#status", "Your move");
    firefox.press(Keys.ENTER);
    firefox.await(REPLIED);

    firefox.open(page + "#five-in-a-row");
    firefox.await(REPLIED);
    firefox.await(
        "board.getContext('2d').getImageData(board.width / 2, board.height / 2, 1, 1).data[3]");
  }

  @Test
  void makesGamesAndHintsUnderTheStrictestPolicy() throws IOException {
    firefox.open(
        HostsTest.underPolicy(GALLERY, HostsTest.STRICTEST, folder).toUri() + "#sudoku?seed=7");
    firefox.awaitText("#scores", "Filled");
    firefox.evaluate("[...often.children].find(button => button.textContent === 'Hint').click()");

    firefox.awaitText("#message", "Hint: ");
  }

  @Test
  void saysWhatAPolicyLacks() throws IOException {
    firefox.open(
        HostsTest.underPolicy(GALLERY, "script-src 'unsafe-inline'", folder).toUri().toString());

    assertThat(firefox.evaluate("document.body.innerText"))
        .contains("needs script-src 'wasm-unsafe-eval'");
  }
}
