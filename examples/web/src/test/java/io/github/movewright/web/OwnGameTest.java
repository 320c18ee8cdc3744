package io.github.movewright.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchHeader;
import io.github.movewright.match.MatchReader;
import io.github.movewright.search.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** Users' own games, compiled as theirs are and played in a real browser. */
@Tag("slow")
class OwnGameTest {
  @TempDir private static Path folder;
  private static Browser browser;
  private static Path page;

  @BeforeAll
  static void build() throws IOException {
    browser = Browser.start(folder);
    page = folder.resolve("a game.html");
    PageBuilder.main(new String[] {Samples.class.getName(), page.toString()});
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void enginesAnswerAsOnTheJvm() {
    browser.play(page, "#facts");
    browser.click("Hint");

    browser.awaitText("#message", " | ");
    String answer = browser.text("#message").substring("No hint: ".length());
    assertThat(answer.split(" \\| ")).containsExactlyElementsOf(Facts.all());
  }

  @Test
  void packWithoutNotationHasHintsAndKeepsPlayAndProgress() {
    List<String> solution =
        Solver.of(Samples.levels().get(0).game()).shortest().orElseThrow().moves();
    browser.open(page, "");
    browser.click("Pack");
    browser.click("Level 1");
    browser.awaitText("#scores", "Par" + solution.size());
    for (String move : solution) {
      browser.click("Hint");
      browser.awaitText("#message", "Hint: " + move);
      browser.type(move.equals("add") ? Keys.RIGHT : "d");
      String number = browser.text("#status");
      browser.reload();
      assertThat(browser.text("#status")).isEqualTo(number);
    }

    assertThat(browser.text("#notice")).startsWith("Solved");
    browser.click("Next level");
    browser.awaitText("#caption", "Level 2");
    browser.reload();
    browser.click("Levels");
    assertThat(browser.texts("[data-done] b")).containsExactly("Level 1");
  }

  @Test
  void pageOfOneGameBeginsWithItOrSaysWhyALinkIsBad() {
    browser.open(page, "?alone");
    browser.awaitText("#status", "Number 1");

    browser.open(page, "?alone#take?sise=4");
    browser.awaitText("#message", "This link leads to no game");
    browser.awaitText("#status", "Number 1");
    browser.leave();
  }

  @Test
  void twoDigitsWithOneUseGetAButtonEachAndAliasesShareOne() {
    browser.play(page, "#take");

    assertThat(browser.texts("#pad button")).containsExactly("1", "2", "wait");
  }

  @Test
  void endlessHintLeavesThePageAliveAndCanBeCancelled() {
    browser.play(page, "#slow");
    browser.click("Hint");
    assertThat(browser.text("#message")).startsWith("Looking for a hint");

    browser.click("Cancel");
    assertThat(browser.text("#message")).isEqualTo("Cancelled.");
    browser.type("d");
    browser.click("Hint");
    browser.awaitText("#message", "at last");
  }

  @Test
  void searchWithoutLimitsStopsAtTheDefault() {
    browser.play(page, "#huge");
    browser.click("Hint");

    browser.awaitText("#message", "memory");
  }

  @Test
  void imagesAreDrawnAndCuesSounded() {
    browser.play(page, "#art");
    browser.run(
        "OscillatorNode.prototype.stop = function () { self.pitch = this.frequency.value; }");
    browser.type("d");

    assertThat(browser.run("return self.pitch")).isEqualTo(660L);
    String middle =
        "return board.getContext('2d').getImageData(board.width / 2, board.height / 2, 1, 1).data.join()";
    browser.awaitEqual(() -> browser.run(middle), "255,0,0,255");
  }

  @Test
  void forbiddenImageIsTold() throws IOException {
    browser.play(HostsTest.underPolicy(page, HostsTest.STRICTEST, folder), "#art");

    browser.await("the words", () -> browser.element("#warnings").getText().contains("img-src"));
  }

  @Test
  void savesLinksAndHintsDoNotRestOnTheOrderOfAHashTable() throws IOException {
    Gems game = new Gems();
    browser.play(page, "#gems");
    assertThat(browser.text("#log"))
        .startsWith("[")
        .isNotEqualTo(Samples.orderOf(game.moves(game.start())));
    browser.type("t");
    Match<Set<Gems.Gem>, Gems.Take> match = MatchReader.of(game).parse(browser.download());
    assertThat(browser.text("#status")).isEqualTo(Gems.weights(match.state()));

    match.play(game.moves(match.state()).get(4));
    browser.upload(match.toText());
    assertThat(browser.text("#status")).isEqualTo(Gems.weights(match.state()));
    browser.reload();
    browser.awaitEqual(() -> browser.text("#status"), Gems.weights(match.state()));
    browser.run(
        "Object.defineProperty(navigator, 'clipboard',"
            + " {value: {writeText: async text => { self.copied = text; }}})");
    browser.click("Copy link");
    String link = (String) browser.run("return self.copied");
    String fragment = link.substring(link.indexOf('#'));
    assertThat(MatchReader.of(game).parse(Link.parse(fragment).saved()).state())
        .isEqualTo(match.state());

    match.play(game.moves(match.state()).get(2));
    String fromJvm = "#gems/" + Link.pack(match.toText());
    browser.open(page, fromJvm);
    browser.awaitEqual(() -> browser.text("#status"), Gems.weights(match.state()));
    match.undo();
    browser.open(page, fragment);
    browser.awaitEqual(() -> browser.text("#status"), Gems.weights(match.state()));
    browser.click("Solution");
    browser.awaitText("#notice", "Solved");
  }

  @Test
  void aStartThatListsASetInAnotherOrderThanTheWorkersGetsItsHint() {
    browser.open(page, "#keys");
    String fresh = browser.text("#status");
    // A game played before makes the page's identity hashes differ from its worker's.
    browser.open(page, "#gems");
    browser.play(page, "#keys");
    assertThat(browser.text("#status")).startsWith("Keys [").isNotEqualTo(fresh);
    browser.click("Hint");

    browser.awaitText("#message", "Hint: " + browser.text("#status").charAt("Keys [".length()));
  }

  @Test
  void aHintIsAboutThePagesOwnUnseededShuffle() {
    browser.play(page, "#pile");
    browser.type("p");
    String own = browser.text("#message");
    browser.click("Hint");

    browser.awaitText("#message", "Hint");
    assertThat(own).startsWith("It is [");
    assertThat(browser.text("#message")).contains(own);
  }

  @ParameterizedTest
  @CsvSource({"'#pack?level=1', Number 1", "'#markup?word=b', <img"})
  void gameIsOnScreenBeforeAWorkerRunsMainAgain(String link, String status) {
    String watch =
        "self.Worker = new Proxy(Worker, {construct(target, values) {"
            + " self.shown ??= document.getElementById('status').textContent;"
            + " return new target(...values); }})";
    browser.withScriptFirst(watch, () -> browser.open(page, link));

    browser.await("a worker", () -> (Boolean) browser.run("return 'shown' in self"));
    assertThat((String) browser.run("return self.shown")).startsWith(status);
  }

  @Test
  void usersTextStaysText() {
    browser.play(page, "#markup");
    browser.type("s");
    for (String place :
        List.of(
            "title",
            "#title",
            "#status",
            "#log",
            "#message",
            "#pad",
            "#reminders",
            "#under-cursor")) {
      assertThat(browser.text(place)).as(place).contains(Samples.MARKUP);
    }
    for (List<String> way :
        List.of(List.of("Help"), List.of("New game", "Options..."), List.of("Games"))) {
      way.forEach(browser::click);
      assertThat(browser.text("dialog")).contains(Samples.MARKUP);
      assertThat(browser.texts("img")).isEmpty();
      browser.type(Keys.ESCAPE);
    }
  }

  @Test
  void anOptionOfSeveralLinesKeepsThem() {
    browser.play(page, "#markup");
    browser.click("New game");
    browser.click("Options...");

    assertThat(browser.run("return document.querySelector('textarea').value"))
        .isEqualTo(Samples.ROWS);
  }

  @Test
  void faultsInAGameAreToldAndLoseNoPlay() {
    browser.play(page, "#faulty");
    browser.click("Hint");
    browser.awaitText("#message", "by zero");
    browser.type("i");
    assertThat(browser.text("#message")).startsWith("Error:").contains("IndexOutOfBounds");

    browser.type("d", "z");
    assertThat(browser.text("#message")).startsWith("Error:").contains("by zero");

    browser.type("o");
    assertThat(browser.text("#trouble")).contains("The game has stopped", "stack");
    browser.reload();
    assertThat(browser.text("#status")).isEqualTo("Number 2");
  }

  @Test
  void aGameWithNoNotationIsSavedAndOpened() throws IOException {
    browser.open(page, "#take");
    browser.awaitText("#status", "Number 1");
    browser.type("1", "2", "2");
    String file = browser.download();
    browser.open(page, "");
    browser.upload(file);

    assertThat(browser.text("#status")).isEqualTo("Number 8");
  }

  @Test
  void aHiddenGamesSeedIsNowhereInSightAndAReloadGoesOn() throws IOException {
    browser.open(page, "#cards");
    browser.click("I am player 1");
    browser.type("p");
    browser.click("I am player 2");
    String seed = MatchHeader.parse(browser.download()).options().text("seed");
    assertThat(seed).hasSizeGreaterThan(9);
    browser.click("Copy link");
    assertThat(browser.text("#message")).startsWith("A link would give away");
    assertThat((String) browser.run("return document.title + location + document.body.innerText"))
        .doesNotContain(seed);

    browser.reload();
    browser.click("I am player 2");
    assertThat(MatchHeader.parse(browser.download()).options().text("seed")).isEqualTo(seed);
  }

  @Test
  void hiddenCardsAreNowhereInThePageUntilItHasChangedHands() {
    browser.open(page, "#cards");
    browser.click("I am player 1");
    browser.awaitText("#board-text", "Cards [1, 11, 0]");
    browser.type("p");
    browser.button("I am player 2");
    browser.type(Keys.ESCAPE);

    assertThat(browser.text("#game")).doesNotContain("Cards [");
    browser.click("I am player 2");
    assertThat(browser.text("#status")).isEqualTo("Cards [2, 0, 22]");
  }
}
