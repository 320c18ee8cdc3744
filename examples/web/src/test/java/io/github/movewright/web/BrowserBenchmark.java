package io.github.movewright.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Presentation;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times the computer's moves of one game of five in a row, in the page and on this JVM, and the
 * page's longest frame meanwhile. JMH cannot reach into a browser, so both sides use a plain clock,
 * and play the game twice first to warm up. It runs only when named: {@code -Dtest=BrowserBenchmark
 * -DargLine=}.
 */
class BrowserBenchmark {
  private static final int MOVES = 12;
  private static final int WARM_UPS = 2;
  private static final int EFFORT = 50_000;

  private static final int VISITS = 5;

  /** Notes the time from the navigation to the frame after the one with a menu or a game in it. */
  private static final String FIRST_SCREEN =
      """
      requestAnimationFrame(function look() {
        const isUp = document.querySelector(location.hash.length > 1 ? '#status > *, #scores > *' : 'dialog[open]');
        isUp ? self.firstScreen = Math.round(performance.now()) : requestAnimationFrame(look);
      });
      """;

  /** Notes how long each question takes from its posting to its reply, and the gaps of frames. */
  private static final String WATCH =
      """
      self.replies = [];
      self.longestFrame = 0;
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        const asked = performance.now();
        if (typeof message === 'string' && message.includes('MOVE')) {
          this.addEventListener('message', () => replies.push(performance.now() - asked), {once: true});
        }
        post.call(this, message);
      };
      let last;
      requestAnimationFrame(function frame(now) {
        longestFrame = Math.max(longestFrame, now - (last ?? now));
        last = now;
        requestAnimationFrame(frame);
      });
      """;

  @Test
  void fiveInARow(@TempDir Path folder) throws IOException {
    assertThat(ManagementFactory.getRuntimeMXBean().getInputArguments())
        .as("give -DargLine= so that the JVM runs at its full speed")
        .noneMatch(option -> option.contains("TieredStopAtLevel"));
    Settings settings =
        Settings.empty().with("computer", "both").with("effort", EFFORT).with("seed", 7);
    Presentation<?, ?> game =
        Catalogue.find("five-in-a-row").orElseThrow().playable().create(settings);
    List<String> moves = new ArrayList<>();
    double here = 0;
    for (int round = 0; round <= WARM_UPS; round++) {
      here = play(game, moves);
    }
    try (Browser browser = Browser.startForGallery(folder)) {
      String link = "#five-in-a-row?computer=both&effort=" + EFFORT + "&seed=7";
      browser.withScriptFirst(WATCH, () -> browser.play(Browser.GALLERY, link));
      for (int round = 0; round <= WARM_UPS; round++) {
        browser.run("longestFrame = 0");
        browser.await("the moves", () -> (Long) browser.run("return replies.length") > MOVES);
        Object sum =
            browser.run("return replies.slice(0, arguments[0]).reduce((a, b) => a + b)", MOVES);
        double there = ((Number) sum).doubleValue();
        System.out.printf(
            Locale.ROOT,
            "game %d: page %.0f ms a move, warm JVM %.0f ms, %.2f times; longest frame %s ms%n",
            round + 1,
            there / MOVES,
            here / MOVES,
            there / here,
            browser.run("return Math.round(longestFrame)"));
        Match<?, ?> played = MatchReader.of(Catalogue.factories()).parse(browser.download());
        assertThat(played.history().first(MOVES).values()).map(Object::toString).isEqualTo(moves);
        browser.run("replies.length = 0; arguments[0].click()", browser.button("Restart"));
      }
      System.out.println("page: " + Files.size(Browser.GALLERY) / 1000 + " kB");
    }
  }

  /** Give {@code -Dtutorial.page=FILE} to time that page too. */
  @Test
  void firstScreen(@TempDir Path folder) throws IOException {
    Map<String, String> pages = new LinkedHashMap<>();
    pages.put("the gallery", Browser.GALLERY.toAbsolutePath().toUri().toString());
    pages.put("a new Sudoku", pages.get("the gallery") + "#sudoku?seed=7");
    if (System.getProperty("tutorial.page") != null) {
      pages.put(
          "the tutorial", Path.of(System.getProperty("tutorial.page")).toUri() + "#lamps?level=1");
    }
    for (Map.Entry<String, String> page : pages.entrySet()) {
      List<Long> times = new ArrayList<>();
      for (int visit = 0; visit < VISITS; visit++) {
        try (Browser browser =
            Browser.startForGallery(Files.createTempDirectory(folder, "visit"))) {
          browser.withScriptFirst(FIRST_SCREEN, () -> browser.visit(page.getValue()));
          browser.await("a screen", () -> browser.run("return self.firstScreen") != null);
          times.add((Long) browser.run("return self.firstScreen"));
        }
      }
      times.sort(null);
      System.out.println(page.getKey() + ": median " + times.get(VISITS / 2) + " ms of " + times);
    }
  }

  private static <S, M> double play(Presentation<S, M> game, List<String> moves) {
    moves.clear();
    Match<S, M> match = Match.of(game.game());
    long began = System.nanoTime();
    while (moves.size() < MOVES) {
      M move = game.adviser().orElseThrow().advise(match.state()).orElseThrow().move();
      match.play(move);
      moves.add(move.toString());
    }
    return (System.nanoTime() - began) / 1e6;
  }
}
