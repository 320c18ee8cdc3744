package io.github.movewright.web;

import static io.github.movewright.web.Browser.GALLERY;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Controller;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.TextPainter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;

/** Each game of the catalogue in a real browser, held against the same game on this JVM. */
@Tag("slow")
class SameGameTest {
  private static final MatchReader<?, ?> READER = MatchReader.of(Catalogue.factories());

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

  static List<Playable> games() {
    return Catalogue.playables();
  }

  @ParameterizedTest
  @MethodSource("games")
  void playsAndSavesAsOnTheJvm(Playable game) throws IOException {
    Settings settings = game.defaults();
    String link = "#" + game.id();
    if (game.options().containsKey("seed")) {
      boolean againstComputer = game.options().containsKey("computer");
      settings = settings.with("seed", 7);
      link += againstComputer ? "?seed=7&computer=none" : "?seed=7";
      settings = againstComputer ? settings.with("computer", "none") : settings;
    } else if (game.options().containsKey("date")) {
      settings = settings.with("date", "2031-12-24");
      link += "?date=2031-12-24";
    } else if (game.levelCount() > 0) {
      link += "?level=1";
    } else if (!game.presets().isEmpty()) {
      settings = game.presets().values().iterator().next();
    }
    Presentation<?, ?> here = game.create(settings);
    browser.play(GALLERY, link);

    browser.type(
        Keys.ENTER,
        Keys.DOWN,
        Keys.LEFT,
        Keys.UP,
        "1",
        Keys.RIGHT,
        "2",
        Keys.RIGHT,
        "3",
        Keys.RIGHT,
        "4",
        Keys.ENTER);
    String fromPage = browser.download();
    Match<?, ?> opened = READER.parse(fromPage);
    assertThat(opened.history()).isNotEmpty();
    assertThat(opened.toText()).isEqualTo(fromPage);
    assertThat(opened.game().start()).isEqualTo(here.game().start());

    String fromJvm = playedAtRandom(here.game()).toText();
    browser.upload(fromJvm);
    browser.awaitEqual(
        () -> withoutClock(browser.text("#board-text")),
        withoutClock(screenOnTheJvm(game, settings, fromJvm)));
    // The page adds its own options, and its clock runs on.
    assertThat(browser.download().replaceAll("(?m)^(option|spent) .*\n", "")).isEqualTo(fromJvm);
  }

  @Test
  void computerChoosesAsOnTheJvm() throws IOException {
    Settings settings =
        Settings.empty().with("seed", 7).with("computer", "both").with("effort", 3000);
    browser.play(GALLERY, "#five-in-a-row?seed=7&computer=both&effort=3000");
    browser.awaitText("body", "Over after");

    Match<?, ?> played = READER.parse(browser.download());
    assertThat(played.history().size()).isGreaterThan(6);
    assertThat(played.history().values())
        .isEqualTo(
            advised(
                Catalogue.find("five-in-a-row").orElseThrow().playable().create(settings),
                played.history().size()));
  }

  @Test
  void largeSudokuIsGeneratedAsOnTheJvm() throws IOException {
    Settings settings = Settings.empty().with("seed", 3).with("size", 16);
    browser.play(GALLERY, "#sudoku?size=16&seed=3");

    assertThat(READER.parse(browser.download()).game().start())
        .isEqualTo(
            Catalogue.find("sudoku").orElseThrow().playable().create(settings).game().start());
  }

  private static <S, M> Match<S, M> playedAtRandom(Game<S, M> game) {
    Match<S, M> match = Match.of(game);
    Dice dice = Chance.seeded(1).dice();
    for (int i = 0; i < 40 && !match.status().isOver(); i++) {
      match.play(dice.pick(game.moves(match.state())));
      match.advance(game instanceof RealTimeGame && !match.status().isOver() ? dice.below(3) : 0);
    }
    // With a move undone, the file has a place apart from its end.
    match.undo();
    return match;
  }

  private static <S, M> List<M> advised(Presentation<S, M> shown, int moves) {
    Match<S, M> match = Match.of(shown.game());
    while (match.position() < moves) {
      match.play(shown.adviser().orElseThrow().advise(match.state()).orElseThrow().move());
    }
    return match.history().values();
  }

  private static String withoutClock(String screen) {
    return screen.replaceAll("\\d+:\\d\\d", "");
  }

  private static String screenOnTheJvm(Playable game, Settings settings, String saved) {
    // Nobody thinks, so the computer does not move on from what was saved.
    try (Controller controller = Controller.builder(game).thinking(work -> {}).pictures().build()) {
      controller.start(Play.of(game, settings));
      controller.load("a.replay", saved);
      while (controller.isBusy()) {
        controller.advance(0);
      }
      return TextPainter.plain().withSize(120, 60).paint(controller.display().screen());
    }
  }
}
