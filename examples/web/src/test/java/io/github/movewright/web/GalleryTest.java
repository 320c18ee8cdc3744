package io.github.movewright.web;

import static io.github.movewright.web.Browser.GALLERY;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Playable;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.puzzles.inarow.InARow;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The page round the games, as a player meets it in a real browser. */
@Tag("slow")
class GalleryTest {
  // The page takes its time from its frames, so with this it sees no more time pass on a slow
  // machine than on a quick one.
  private static final String STEADY_FRAMES =
      """
      const request = requestAnimationFrame;
      let real = 0, steady = 0;
      self.requestAnimationFrame = frame => request(time => {
        steady += Math.min(time - real, 20);
        real = time;
        frame(steady);
      });
      """;

  @TempDir private static Path folder;
  private static Browser browser;
  private static int seeds;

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

  @Test
  void listsEveryGameFromOneSmallFileAndBackReturnsThere() throws IOException {
    browser.open(GALLERY, "");
    assertThat(browser.texts(".items b"))
        .isEqualTo(Catalogue.playables().stream().map(Playable::title).toList());
    browser.click("Sudoku");
    browser.await("the address", () -> address().matches("#sudoku\\?.*seed=\\d+.*"));

    browser.back();
    browser.button("Back to the game");
    assertThat(
            browser.run(
                "return performance.getEntriesByType('resource').filter(each => !/^(blob|data):/.test(each.name)).length"))
        .isEqualTo(0L);
    assertThat(Files.size(GALLERY)).isLessThan(3_000_000);
  }

  @Test
  void reloadKeepsMovesAndWhatWasUndone() throws IOException {
    String link = twoPeople();
    browser.play(GALLERY, link);
    browser.type(Keys.ENTER);
    browser.type(Keys.UP, Keys.UP, Keys.LEFT, Keys.LEFT, Keys.ENTER);
    browser.click("Undo");

    browser.reload();
    assertThat(address()).isEqualTo(link);
    assertThat(moves()).isEqualTo("1 of [1,1, 0,0]");
    browser.click("Redo");
    assertThat(moves()).isEqualTo("2 of [1,1, 0,0]");
  }

  @Test
  void mousePlaysWhereTheWindowWould() throws IOException {
    browser.play(GALLERY, twoPeople());
    browser.clickBoard(-180, 130);

    assertThat(moves()).isEqualTo("1 of [" + cellOffCentre(-180, 130) + "]");
  }

  @Test
  void linkToAnotherStartLeavesTheLastGameToUndo() throws IOException {
    browser.play(GALLERY, twoPeople());
    browser.type(Keys.ENTER);
    browser.play(GALLERY, twoPeople());
    browser.awaitText("#message", "Undo brings back");

    browser.click("Undo");
    assertThat(moves()).isEqualTo("1 of [1,1]");
  }

  @Test
  void keyboardAloneChoosesPlaysAndHearsTheStatus() throws IOException {
    browser.play(GALLERY, "#sudoku?size=4&difficulty=easy&seed=1");
    browser.typeWith(Keys.ALT, "n");
    browser.type(Keys.ESCAPE);
    assertThat(browser.hasForm()).isFalse();
    String before = browser.text("#under-cursor");
    browser.type(Keys.RIGHT);
    assertThat(browser.text("#under-cursor")).isNotEqualTo(before);

    browser.typeWith(Keys.ALT, "g");
    browser.typeWith(Keys.SHIFT, Keys.TAB.toString());
    String chosen = browser.text(":focus b");
    browser.type(Keys.ENTER);
    browser.await(chosen, () -> !browser.hasForm() && !address().startsWith("#sudoku"));
    browser.type(Keys.ENTER);
    assertThat(browser.element(":focus").getAccessibleName()).isEqualTo("Board");
    assertThat(browser.element("#spoken-status").getAriaRole()).isEqualTo("status");
    browser.await(
        "the status",
        () -> browser.text("#spoken-status").startsWith(browser.text("#scores dt") + ": "));
    assertThat(moves()).doesNotStartWith("0 of");
  }

  @Test
  void optionsRefuseABadValueAndThenStartTheGame() {
    browser.play(GALLERY, "#missionaries");
    browser.click("New game");
    browser.click("Options...");
    WebElement pairs = browser.element("dialog input");
    pairs.clear();
    pairs.sendKeys("many", Keys.ENTER);
    browser.awaitText(".error", "many");

    browser.element("dialog input").clear();
    browser.element("dialog input").sendKeys("2", Keys.ENTER);
    browser.await("the address", () -> address().contains("pairs=2"));
  }

  @Test
  void solutionGlidesOverTheBoardAndReplays() {
    browser.leave();
    browser.withScriptFirst(STEADY_FRAMES, () -> browser.play(GALLERY, "#missionaries?pairs=1"));
    browser.run(
        """
        self.pictures = new Set();
        (function look() { pictures.add(board.toDataURL()); if (pictures.size < 12) requestAnimationFrame(look); })();
        """);
    browser.click("Solution");
    browser.awaitText("#notice", "olved");
    assertThat((Long) browser.run("return pictures.size"))
        .as("pictures, of far fewer states")
        .isGreaterThan(6);

    browser.click("Replay");
    browser.type(Keys.LEFT, Keys.HOME, Keys.RIGHT, Keys.UP);
    assertThat(browser.text("#replay")).contains("move 1 of", "2x", "Play");
    browser.click("+");
    browser.click("Play");
    browser.await("the end", () -> browser.text("#replay-progress").matches("move (\\d+) of \\1"));
    browser.click("×");
    assertThat(browser.element("#replay").isDisplayed()).isFalse();
    browser.leave();
  }

  @Test
  void phoneFitsAndTakesTapsSwipesAndItsKeys() throws IOException {
    browser.play(GALLERY, "#tetromino?seed=1");
    browser.resize(360, 640, true);
    browser.nextFrame();
    browser.touch(browser.element("#board"), -60, 0);
    browser.touch(browser.button("drop"), 0, 0);
    assertThat(moves()).containsIgnoringCase("LEFT").containsIgnoringCase("HARD_DROP");
    String outside =
        """
        return [...document.querySelectorAll('#game button, #board, #status')].filter(each => {
          const box = each.getBoundingClientRect();
          return each.checkVisibility() && (box.left < 0 || box.right > 360 || box.bottom > 640);
        }).map(each => each.id || each.textContent);
        """;
    assertThat((List<?>) browser.run(outside)).isEmpty();

    browser.play(GALLERY, twoPeople());
    browser.touch(browser.element("#board"), 0, 0);
    assertThat(moves()).isEqualTo("1 of [" + cellOffCentre(0, 0) + "]");
    browser.leave();
  }

  @Test
  void keyHeldToTheEndOfAGameDoesNotPlayTheNext() throws IOException {
    browser.play(GALLERY, "#tetromino?height=4&level=15&seed=1&width=4");
    browser.resize(360, 640, true);
    browser.hold(
        browser.button("↓"),
        0,
        0,
        () -> browser.await("the end", () -> !browser.text("#notice").isEmpty()));
    browser.click("Restart");
    browser.type("z");
    browser.await("the end", () -> !browser.text("#notice").isEmpty());

    assertThat(moves()).doesNotContainIgnoringCase("SOFT_DROP");
    browser.leave();
  }

  @Test
  void followsLightAndDark() {
    Supplier<Object> corner =
        () ->
            browser.run(
                "const [r, g, b] = board.getContext('2d').getImageData(0, 0, 1, 1).data; return r << 16 | g << 8 | b");
    browser.play(GALLERY, twoPeople());
    assertThat(corner.get()).isEqualTo((long) Palette.LIGHT.backdrop());

    browser.prefer("dark");
    browser.awaitEqual(corner, (long) Palette.DARK.backdrop());
    browser.prefer("light");
  }

  @Test
  void opensAFileAsAnEditorLeftItAndKeepsTheGameAfterABadOne() throws IOException {
    browser.play(GALLERY, twoPeople());
    browser.type(Keys.ENTER);
    String saved = browser.download();
    assertThat(browser.text("#message")).startsWith("Asked the browser to download ");
    browser.upload("a shopping list");
    assertThat(browser.text("#message")).startsWith("Not opened: upload.txt, line 1");
    assertThat(moves()).isEqualTo("1 of [1,1]");

    browser.type(Keys.UP, Keys.ENTER);
    browser.upload(saved.replace("\n", "\r\n").getBytes(UTF_16));
    assertThat(browser.text("#message")).startsWith("Opened");
    assertThat(moves()).isEqualTo("1 of [1,1]");
  }

  @Test
  void badLinkSaysWhyOverTheGallery() {
    browser.open(GALLERY, "#chess");
    browser.awaitText("dialog", "\"chess\"");
    browser.run("location.hash = '#sudoku?sise=4'");
    browser.awaitText("dialog", "sise");
    browser.run("location.hash = '#sudoku?size=5'");
    browser.awaitText("dialog", "5");

    assertThat(browser.text("#form-title")).isEqualTo("Movewright");
  }

  @Test
  void browserWithoutTheFeatureGetsAPlainMessage() {
    browser.withScriptFirst("WebAssembly.validate = () => false", () -> browser.open(GALLERY, ""));

    assertThat(browser.element("body").getText()).startsWith("This browser cannot run the game");
    browser.leave();
  }

  @Test
  void browserWithoutStorageStillPlaysAndWarns() {
    String forbid =
        "Object.defineProperty(self, 'localStorage', {get() { throw new Error('denied'); }})";
    browser.leave();
    browser.withScriptFirst(forbid, () -> browser.play(GALLERY, twoPeople()));
    browser.type(Keys.ENTER);

    browser.awaitText("#warning", "not being kept: this browser lets the page keep nothing");
    browser.leave();
  }

  private static Cell cellOffCentre(int dx, int dy) {
    Presentation<?, ?> game = InARow.ticTacToe().presentation();
    var size = browser.element("#board").getSize();
    ScreenRenderer renderer = new ScreenRenderer(Palette.LIGHT);
    renderer.show(startOf(game), size.width, size.height, 0);
    return renderer.cursorAt(size.width / 2 + dx, size.height / 2 + dy).orElseThrow().cell();
  }

  private static <S> Screen startOf(Presentation<S, ?> game) {
    return game.screen(game.scene(game.game().start()));
  }

  private static String twoPeople() {
    return "#tic-tac-toe?computer=none&seed=" + ++seeds;
  }

  private static String address() {
    return (String) browser.run("return location.hash");
  }

  private static String moves() throws IOException {
    Match<?, ?> match = MatchReader.of(Catalogue.factories()).parse(browser.download());
    return match.position() + " of " + match.history().values();
  }
}
