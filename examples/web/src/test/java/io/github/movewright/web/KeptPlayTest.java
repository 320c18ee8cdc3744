package io.github.movewright.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** However a player comes and goes, the real page loses no play. */
@Tag("slow")
class KeptPlayTest {
  private static final String FRIENDS = "/#tic-tac-toe?computer=none&seed=1";
  private static final String SUDOKU = "/#sudoku?size=4&difficulty=easy&seed=1";

  private static final String FILL_STORAGE =
      """
      for (let size = 1 << 22, count = 0; size > 0; ) {
        try { localStorage.setItem('other' + count++, 'x'.repeat(size)); } catch (full) { size >>= 1; }
      }
      """;

  @TempDir private static Path folder;
  private static Browser browser;
  private static Site site;

  @BeforeAll
  static void start() throws IOException {
    browser = Browser.startForGallery(folder);
    site = new Site(browser);
  }

  @BeforeEach
  void beNewHere() {
    site.forget();
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.close();
      site.close();
    }
  }

  @Test
  void eachGameGoesOnWhereItStoodAndItsCardSaysSo() {
    site.visit("/#family");
    for (int crossing = 0; crossing < 8; crossing++) {
      browser.type(Keys.ENTER, Keys.UP, Keys.ENTER, "c");
    }
    choose("Wolf, goat and cabbage");
    browser.type(Keys.ENTER, Keys.UP, Keys.LEFT, Keys.ENTER, "c");
    browser.type(Keys.ENTER, "c", Keys.ENTER, "c", Keys.ENTER, "c");
    choose("The family");
    assertThat(browser.score("Crossings")).isEqualTo("8");
    choose("The family");
    assertThat(browser.score("Crossings")).isEqualTo("8");

    site.visit("/");
    assertThat(browser.texts("button:has(mark) b"))
        .containsExactly("Wolf, goat and cabbage", "The family");
    choose("Wolf, goat and cabbage");
    assertThat(browser.score("Crossings")).isEqualTo("4");
  }

  @Test
  void restartIsUndoneAfterAReload() throws IOException {
    site.visit(FRIENDS);
    browser.type(Keys.ENTER, Keys.UP, Keys.ENTER);
    browser.click("Restart");
    reload();
    assertThat(saved().position()).isZero();

    browser.click("Undo");
    site.settle();
    assertThat(saved().position()).isEqualTo(2);
  }

  @Test
  void twoTabsKeepBothTheirGamesAndAnIdleOneWipesNothing() throws IOException {
    site.visit(FRIENDS);
    browser.type(Keys.ENTER);
    browser.inAnotherTab(
        () -> {
          site.visit(FRIENDS);
          browser.type(Keys.UP, Keys.ENTER, Keys.LEFT, Keys.ENTER);
        });
    browser.inAnotherTab(
        () -> {
          site.visit(SUDOKU);
          browser.type("2");
        });

    site.visit("/");
    choose("Tic-tac-toe");
    assertThat(saved().position()).isEqualTo(3);
    choose("Sudoku");
    assertThat(saved().position()).isEqualTo(1);
  }

  @Test
  void pencilMarksAreUndoneInOrderSavedAndKept() throws IOException {
    site.visit(SUDOKU);
    browser.type("2", Keys.UP, "n", "2", "3");
    String twoMarks = browser.download();
    browser.type("4");
    browser.click("Undo");
    reload();
    assertThat(saved().notes()).isNotEmpty().isEqualTo(read(twoMarks).notes());
    assertThat(saved().position()).isEqualTo(1);

    site.forget();
    site.visit("/#family");
    browser.upload(twoMarks);
    assertThat(saved().notes()).isEqualTo(read(twoMarks).notes());
  }

  @Test
  void timeSpentAfterAnUndoOutlastsAReload() throws IOException {
    site.visit(SUDOKU);
    browser.type("2");
    browser.click("Undo");
    // The page takes its time from its frames, so these make a quarter of a second each.
    browser.run(
        """
        const request = requestAnimationFrame;
        let ahead = 0;
        self.requestAnimationFrame = frame => request(time => frame(time + (ahead += 250)));
        setInterval(() => dispatchEvent(new Event('scroll')), 5);
        """);
    browser.await("40 seconds", () -> browser.score("Time").matches("(0:[45]|[1-9]).*"));
    reload();

    assertThat(saved().timeSpent()).isGreaterThanOrEqualTo(Duration.ofSeconds(40));
  }

  @Test
  void aSaveOpensElsewhereWithTheSamePlayers() throws IOException {
    site.visit(FRIENDS);
    browser.type(Keys.ENTER);
    String file = browser.download();
    site.forget();
    site.visit("/#tic-tac-toe");
    browser.upload(file);

    assertThat(browser.text("#status")).contains("Player 2");
    assertThat(browser.text("#board-text")).doesNotContain("Computer");
  }

  @Test
  void aSaveThatWouldOpenAsAnotherGameIsRefusedAndCanBeRecovered() throws IOException {
    site.visit(FRIENDS);
    browser.type(Keys.ENTER, Keys.UP, Keys.ENTER);
    String changed = browser.download().replaceFirst("(?m)^check .*", "check 00000000 won by 1");
    browser.type(Keys.LEFT, Keys.ENTER);
    browser.chooseFile(changed.getBytes(UTF_8));
    browser.awaitText("dialog", "Not opened");
    browser.click("Open it as far as it is good");
    site.settle();

    assertThat(saved().position()).isEqualTo(2);
  }

  @Test
  void twoPagesOnOneHostKeepTheirsApart() {
    site.visit("/one/#river-campaign?level=1");
    browser.type(Keys.ENTER, Keys.UP, Keys.LEFT, Keys.ENTER, "c");
    browser.click("Levels");
    assertThat(browser.texts("mark")).hasSize(1);
    site.visit("/two/#river-campaign?level=2");
    browser.click("Levels");
    assertThat(browser.texts(".levels .items b")).hasSize(18);
    assertThat(browser.texts("[data-done], mark")).isEmpty();

    site.visit("/one/index.html#river-campaign?level=2");
    browser.click("Levels");
    assertThat(browser.texts("mark")).hasSize(1);
  }

  @Test
  void whenStorageIsFullFinishedGamesGiveWayAndThenThePlayerIsTold() throws IOException {
    site.visit(FRIENDS);
    browser.type(Keys.ENTER, Keys.UP, Keys.ENTER, Keys.DOWN, Keys.LEFT, Keys.ENTER);
    browser.type(Keys.UP, Keys.ENTER, Keys.DOWN, Keys.RIGHT, Keys.RIGHT, Keys.ENTER);
    browser.awaitText("#notice", "won");
    choose("The family");
    browser.type(Keys.ENTER, Keys.UP, Keys.ENTER, "c");
    browser.run(FILL_STORAGE);
    browser.type(Keys.ENTER, Keys.UP, Keys.ENTER, "c");
    browser.awaitText("#warning", "1 finished game");

    browser.run(FILL_STORAGE.replace("other", "more"));
    browser.type(Keys.ENTER, Keys.UP, Keys.ENTER, "c");
    browser.awaitText("#warning", "not being kept: this browser's storage is full");
    browser.run("localStorage.removeItem('other0')");
    reload();
    assertThat(browser.score("Crossings")).isEqualTo("3");
  }

  @Test
  void aLongGameOpensWithProgressAndCancellingLosesNothing() throws IOException {
    Match<?, ?> hunt =
        Match.of(
            Catalogue.find("hunt")
                .orElseThrow()
                .playable()
                .create(Settings.empty().with("seed", 1).with("bots", 0).with("treasures", 1))
                .game());
    hunt.advance(200_000);
    site.visit(FRIENDS);
    browser.type(Keys.ENTER);
    // With a clock that leaps, each frame loads as little as it can.
    browser.run(
        """
        const now = performance.now.bind(performance);
        self.leap = 1000;
        let ahead = 0;
        performance.now = () => now() + (ahead += leap);
        """);
    browser.chooseFile(hunt.toText().getBytes(UTF_8));
    browser.await("progress", () -> !browser.texts("progress[value]:not([hidden])").isEmpty());
    browser.click("Cancel");
    assertThat(saved().position()).isEqualTo(1);

    browser.run("leap = 0");
    browser.upload(hunt.toText());
    assertThat(browser.text("#title")).isEqualTo("Treasure hunt");
  }

  private static void choose(String game) {
    if (!browser.hasForm()) {
      browser.click("Games");
    }
    browser.click(game);
    site.settle();
  }

  private static void reload() {
    browser.reload();
    site.settle();
  }

  private static Match<?, ?> saved() throws IOException {
    return read(browser.download());
  }

  private static Match<?, ?> read(String file) throws IOException {
    return MatchReader.of(Catalogue.factories()).parse(file);
  }
}
