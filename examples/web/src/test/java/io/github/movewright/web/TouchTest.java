package io.github.movewright.web;

import static io.github.movewright.web.Browser.GALLERY;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a finger does in a real browser when it rests. */
@Tag("slow")
class TouchTest {
  /** Puts a button under the finger, wherever that is, as the end of a game may. */
  private static final String COVER =
      """
      const cover = document.body.appendChild(document.createElement('button'));
      cover.style = 'position: fixed; inset: 0; width: 100%; height: 100%; z-index: 99';
      cover.onclick = () => { self.pressed = true; };
      """;

  @TempDir private static Path folder;
  private static Browser browser;

  @BeforeAll
  static void start() {
    browser = Browser.startForGallery(folder);
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.close();
    }
  }

  private static void onAPhone(String link) {
    browser.leave();
    browser.play(GALLERY, link);
    browser.resize(390, 720, true);
    browser.nextFrame();
  }

  @Test
  void aHeldTouchDoesNotPressTheButtonThatAppearsUnderIt() {
    onAPhone("#hunt?seed=1");
    browser.hold(browser.button("end the game"), 0, 0, () -> browser.run(COVER));

    browser.awaitText("#notice", "You ended the game.");
    assertThat(browser.run("return !!self.pressed")).isEqualTo(false);
  }

  @Test
  void aLongPressIsTheSecondButton() {
    onAPhone("#sudoku?size=4&difficulty=easy&seed=1");
    browser.hold(
        browser.element("#board"), 0, 0, () -> browser.await("the pencil", TouchTest::hasPencil));

    assertThat(hasPencil()).isTrue();
  }

  private static boolean hasPencil() {
    return String.valueOf(browser.run("return document.getElementById('board-text').textContent"))
        .contains("*✎*");
  }
}
