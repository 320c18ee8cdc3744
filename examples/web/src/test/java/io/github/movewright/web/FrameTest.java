package io.github.movewright.web;

import static io.github.movewright.web.Browser.GALLERY;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Controller;
import io.github.movewright.control.Playable;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Rectangle;

/** What surrounds a board in the page, on a desktop and on phones. */
@Tag("slow")
class FrameTest {
  private static final int[][] SIZES = {
    {1280, 720}, {320, 568}, {390, 720}, {844, 340}, {667, 331}, {800, 280}
  };
  private static final String SMALL_OR_OUTSIDE =
      """
      return [...document.querySelectorAll('header button, #board')].filter(each => {
        const box = each.getBoundingClientRect();
        return each.checkVisibility() && (Math.min(box.width, box.height) < 43.5
            || Math.min(box.left, box.top) < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1);
      }).map(each => each.id || each.textContent);
      """;

  @TempDir static Path folder;
  private static Browser browser;

  @BeforeAll
  static void start() {
    browser = Browser.startForGallery(folder);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  static List<Playable> games() {
    return Catalogue.entries().stream().map(Catalogue.Entry::playable).toList();
  }

  @ParameterizedTest
  @MethodSource("games")
  void theWholeBoardAndLargeButtonsAreInSightAtEverySize(Playable game) {
    // With this seed, the start of a hunt shows many rows.
    Screen screen = Controller.builder(game).seeds(() -> 6).pictures().build().screen();
    browser.play(GALLERY, "#" + game.id());
    for (int[] size : SIZES) {
      resize(size[0], size[1]);
      String where = size[0] + " by " + size[1];
      assertThat((List<?>) browser.run(SMALL_OR_OUTSIDE)).as(where).isEmpty();
      Rectangle room = browser.element("#board").getRect();
      assertThat(inSight(screen, room)).as(where).containsAll(toBeSeen(screen));
    }
  }

  @Test
  void allRulesOfTheFamilyAreSeenFromTheTopOnAPhone() {
    browser.play(GALLERY, "#family");
    resize(390, 720);

    assertThat(browser.texts("#rules p")).isEqualTo(Rivers.family().instructions());
    assertThat(
            browser.run("return reading.scrollHeight - reading.clientHeight + reading.scrollTop"))
        .isEqualTo(0L);
  }

  @Test
  void aRealTimeGamePausesUnderTheMenuAndWhenThePageLosesTheFocus() {
    browser.play(GALLERY, "#tetromino?seed=3");
    resize(1000, 640);
    browser.type("z");
    browser.element("#menu").click();
    browser.awaitText("#pause", "Paused");
    browser.element("#menu").click();
    browser.click("Go on");
    browser.awaitEqual(() -> browser.text("#pause"), "");
    browser.run("dispatchEvent(new Event('blur'))");
    browser.awaitText("#pause", "Paused");
  }

  private static void resize(int width, int height) {
    browser.resize(width, height, Math.min(width, height) < 500);
    browser.nextFrame();
    browser.nextFrame();
  }

  /** Returns all cells of the largest panel; of a picture, those that a desktop shows. */
  private static Set<Cursor> toBeSeen(Screen screen) {
    Panel board =
        Collections.max(
            screen.panels(), Comparator.comparingLong(panel -> panel.tiles().cells().count()));
    int index = screen.panels().indexOf(board);
    if (board.hasPicture()) {
      return inSight(screen, new Rectangle(0, 0, 600, 900));
    }
    return board
        .tiles()
        .cells()
        .filter(cell -> !board.tiles().get(cell).isOffBoard())
        .map(cell -> new Cursor(index, cell))
        .collect(Collectors.toSet());
  }

  private static Set<Cursor> inSight(Screen screen, Rectangle room) {
    ScreenRenderer renderer = new ScreenRenderer(Palette.LIGHT);
    renderer.show(screen, room.width, room.height, 0);
    Set<Cursor> seen = new HashSet<>();
    for (int y = 0; y < room.height; y += 8) {
      for (int x = 0; x < room.width; x += 8) {
        renderer.cursorAt(x, y).ifPresent(seen::add);
      }
    }
    return seen;
  }
}
