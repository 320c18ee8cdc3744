package io.github.movewright.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.json.Json;

/**
 * Today's gallery follows the released page's links, and finds what that page kept under its keys.
 * It is served at the path that the released page had, since a key depends on the path.
 */
@Tag("slow")
class ReleasedPageTest {
  private static final Path STORED =
      Path.of("../../puzzles/src/test/resources/io/github/movewright/puzzles/released/1.1/stored");

  @TempDir private static Path folder;
  private static Browser browser;
  private static Site site;

  @BeforeAll
  static void start() throws IOException {
    browser = Browser.startForGallery(folder);
    site = new Site(browser);
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.close();
      site.close();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sudoku", "level", "tetromino"})
  void aReloadFindsTheGameThatWasKept(String name) throws IOException {
    reloadWith(name);

    assertSameMoves(browser.download(), read("page-" + name + ".replay"));
  }

  @Test
  void aReloadFindsThePacksProgress() throws IOException {
    reloadWith("level");
    browser.click("Levels");

    assertThat(browser.texts("[data-done] b")).hasSize(18);
  }

  @Test
  void eachLinkLeadsToTheSameGame() throws IOException {
    List<String> entries = List.of(read("links.txt").substring("link ".length()).split("\nlink "));
    assertThat(entries).hasSize(12);
    for (String entry : entries) {
      String[] linksAndSave = entry.split("\n", 2);
      for (String link : linksAndSave[0].split(" ", -1)) {
        visit(link, "localStorage.clear()");
        assertSameMoves(browser.download(), linksAndSave[1]);
      }
    }
  }

  private static void reloadWith(String name) throws IOException {
    String text = read("page-" + name + ".properties");
    Properties items = new Properties();
    items.load(new StringReader(text));
    String link = text.substring(text.indexOf(".html") + ".html".length(), text.indexOf('\n'));
    visit(
        link,
        "localStorage.clear(); Object.assign(localStorage, " + new Json().toJson(items) + ")");
  }

  private static void visit(String link, String firstScript) {
    browser.leave();
    browser.withScriptFirst(firstScript, () -> site.visit("/movewright.html" + link));
  }

  // The page's clock runs on, so the time at which it is saved is left out. So are the options,
  // which the release did not save.
  private static void assertSameMoves(String actual, String released) throws IOException {
    String expected = MatchReader.of(Catalogue.factories()).parse(released).toText();
    String end = "(?m)^end \\d+";
    assertThat(actual.replaceAll("(?m)^(option|spent) .*\\n", "").replaceAll(end, "end"))
        .isEqualTo(expected.replaceAll(end, "end"));
  }

  private static String read(String file) throws IOException {
    return Files.readString(STORED.resolve(file));
  }
}
