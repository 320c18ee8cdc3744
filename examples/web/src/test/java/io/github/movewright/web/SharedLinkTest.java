package io.github.movewright.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Links that carry a game, in the real page. */
@Tag("slow")
class SharedLinkTest {
  private static final String FRIENDS = "/#tic-tac-toe?computer=none&seed=1";

  @TempDir private static Path folder;
  private static Browser browser;
  private static Site site;

  @BeforeAll
  static void start() throws IOException {
    browser = Browser.startForGallery(folder);
    site = new Site(browser);
    browser.command(
        "Browser.grantPermissions",
        Map.of(
            "origin",
            site.origin(),
            "permissions",
            List.of("clipboardReadWrite", "clipboardSanitizedWrite")));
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
  void aFriendAnswersWithTheNextMoveAndKeepsTheirOwnGame() throws IOException {
    site.visit(FRIENDS);
    browser.type(Keys.ENTER);
    String link = copyLink();
    site.forget();
    site.visit(FRIENDS);
    browser.type(Keys.LEFT, Keys.ENTER);

    site.visit(link);
    browser.type(Keys.UP, Keys.ENTER);
    browser.reload();
    site.settle();
    assertThat(moves()).isEqualTo("[1,1, 1,0]");
    String answer = copyLink();
    for (int step = 0; step < 3; step++) {
      browser.click("Undo");
    }
    site.settle();
    assertThat(moves()).isEqualTo("[0,1]");

    site.forget();
    site.visit(answer);
    assertThat(moves()).isEqualTo("[1,1, 1,0]");
  }

  @Test
  void aDamagedOrOverlongLinkIsRefusedWithTheCauseAndCostsNoPlay() throws IOException {
    site.visit(FRIENDS);
    browser.type(Keys.ENTER);
    String link = copyLink();
    browser.type(Keys.UP, Keys.ENTER);
    Map.of(
            link.substring(0, link.length() - 20),
            "cut short or damaged",
            link + "A".repeat(100_000),
            "longer than")
        .forEach(
            (bad, cause) -> {
              site.visit(bad);
              assertThat((String) browser.run("return document.body.innerText")).contains(cause);
            });

    site.visit(FRIENDS);
    assertThat(moves()).isEqualTo("[1,1, 1,0]");
  }

  @Test
  void withNoClipboardTheLinkIsShownReadyToCopy() throws IOException {
    site.visit(FRIENDS);
    browser.type(Keys.ENTER);
    browser.run("delete Navigator.prototype.clipboard");
    browser.click("Copy link");
    browser.button("Done");
    String link = (String) browser.run("return getSelection().toString()");
    assertThat(browser.text("#message")).doesNotContainIgnoringCase("copied");
    browser.type(Keys.ESCAPE);
    assertThat(browser.hasForm()).isFalse();

    site.forget();
    site.visit(link.substring(site.origin().length()));
    assertThat(moves()).isEqualTo("[1,1]");
  }

  /** Returns the link from the clipboard, without its host. */
  private static String copyLink() {
    browser.click("Copy link");
    browser.awaitText("#message", "opied");
    String link = (String) browser.run("return navigator.clipboard.readText()");
    assertThat(link).startsWith(site.origin() + "/#tic-tac-toe/");
    return link.substring(site.origin().length());
  }

  private static String moves() throws IOException {
    return saved().history().values().toString();
  }

  private static Match<?, ?> saved() throws IOException {
    return MatchReader.of(Catalogue.factories()).parse(browser.download());
  }
}
