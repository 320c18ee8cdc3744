package io.github.movewright.web;

import static io.github.movewright.web.Browser.GALLERY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The gallery in the frames, and under the policies, of the sites that host games. */
@Tag("slow")
class HostsTest {
  /** All that a page needs: no eval, no fetch and no worker. */
  static final String STRICTEST =
      "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'";

  @TempDir private static Path folder;
  private static Browser browser;

  @BeforeAll
  static void start() {
    browser = Browser.startForGallery(folder);
    browser.resize(1100, 800, false);
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.close();
    }
  }

  /** Copies a page with a further policy, which a browser obeys as it does a host's header. */
  static Path underPolicy(Path page, String policy, Path folder) throws IOException {
    String meta = "<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\">";
    return Files.writeString(
        Files.createTempFile(folder, "policy", ".html"),
        Files.readString(page).replace("<head>", "<head>" + meta));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "sandbox=allow-scripts"})
  void playsInAFrameWithoutAnAddressAndClaimsNoDownload(String sandbox) throws IOException {
    String page = Files.readString(GALLERY).replace("&", "&amp;").replace("\"", "&quot;");
    String host =
        "<meta charset=utf-8><iframe width=1000 height=700 "
            + sandbox
            + " srcdoc=\""
            + page
            + "\"></iframe>";
    browser.visit(Files.writeString(folder.resolve("host.html"), host).toUri().toString());
    browser.enterFrame();
    browser.await("the gallery", browser::hasForm);

    browser.click("River campaign");
    browser.awaitText("dialog", "0 of");
    browser.element("dialog .first").click();
    browser.await("a game", () -> !browser.hasForm() && !browser.text("#board-text").isEmpty());
    browser.click("Hint");
    browser.awaitText("#message", "Hint: ");
    browser.typeWith(Keys.CONTROL, "s");

    assertThat(browser.text("#message"))
        .contains("Asked the browser", "may not allow")
        .doesNotContain("Saved");
    assertThat(browser.texts("#seldom button:not([hidden])"))
        .contains("Save")
        .doesNotContain("Copy link");
    assertThat(browser.text("#warning").isEmpty()).isEqualTo(sandbox.isEmpty());
  }

  @Test
  void makesGamesAndHintsUnderTheStrictestPolicy() throws IOException {
    browser.play(underPolicy(GALLERY, STRICTEST, folder), "#sudoku?seed=7");
    browser.click("Hint");

    browser.awaitText("#message", "Hint: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      default-src 'self'         | script-src 'unsafe-inline' 'wasm-unsafe-eval'
      script-src 'unsafe-inline' | needs script-src 'wasm-unsafe-eval'
      style-src 'self'           | needs style-src 'unsafe-inline'
      """)
  void saysWhatAPolicyLacks(String policy, String words) throws IOException {
    browser.visit(underPolicy(GALLERY, policy, folder).toUri().toString());

    assertThat(browser.element("body").getText()).contains(words).doesNotContain("Loading", "Menu");
  }
}
