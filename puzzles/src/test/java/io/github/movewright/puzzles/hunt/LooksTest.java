package io.github.movewright.puzzles.hunt;

import static io.github.movewright.puzzles.hunt.Hunts.cell;
import static io.github.movewright.puzzles.hunt.Hunts.hunt;
import static io.github.movewright.puzzles.hunt.Hunts.on;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Controller;
import io.github.movewright.control.Display;
import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LooksTest {
  /** A hunt as a front end runs it. */
  private static final class Play {
    final Hunt hunt;
    final Presentation<HuntState, Direction> shown;
    Scene<HuntState> scene;

    Play(Hunt hunt) {
      this.hunt = hunt;
      shown = hunt.presentation();
      scene = shown.scene(hunt.start());
    }

    Play press(Key... keys) {
      for (Key key : keys) {
        Action<Direction> action = shown.press(scene, key);
        scene = scene.with(action);
        action.move().ifPresent(move -> take(hunt.play(scene.state(), move)));
      }
      return this;
    }

    Play pass(int ticks) {
      for (int tick = 0; tick < ticks; tick++) {
        take(hunt.tick(scene.state()));
      }
      return this;
    }

    void take(Step<HuntState> step) {
      scene = shown.after(scene, Step.to(step.orElseThrow(), step.events()));
    }

    Screen screen() {
      return shown.screen(scene);
    }

    Grid<Tile> own() {
      return screen().panels().get(0).tiles();
    }

    Grid<Tile> full() {
      return shown.screen(scene.with(shown.press(scene, Key.of('F')))).panels().get(0).tiles();
    }
  }

  @Test
  void ownViewShowsSightMemoryAndFogAndTheFullViewIsAKeyAway() {
    Play play =
        new Play(on("$b.@...$", "sight", 3)).press(Key.RIGHT, Key.RIGHT).press(Key.LEFT, Key.RIGHT);

    assertThat(play.screen().panels()).map(Panel::title).containsExactly("Your view", "Score");
    assertThat(play.own().get(0, 1)).isEqualTo(HuntTiles.FOG);
    assertThat(play.own().get(1, 1))
        .isEqualTo(play.full().get(1, 1).with(Emphasis.DIMMED))
        .hasToString("♦");
    assertThat(play.own().get(2, 1)).isEqualTo(HuntTiles.PASSED);
    assertThat(play.full().get(2, 1)).hasToString("●");
    assertThat(play.own().get(3, 1)).hasToString("·");
    assertThat(play.own().get(6, 1)).hasToString("☺");
    assertThat(play.own().get(8, 1).has(Emphasis.DIMMED)).isFalse();
    assertThat(play.press(Key.of('F')).screen().panels())
        .map(Panel::title)
        .containsExactly("Full view", "Score");
  }

  @Test
  void anyBotsViewCanBeChosenWithoutChangingTheGame() {
    Play play = new Play(on("@.$......be"));

    assertThat(play.press(Key.of('V')).screen().panels().get(0).title()).isEqualTo("View of bot 2");
    assertThat(play.own().get(3, 1)).isEqualTo(HuntTiles.FOG);
    assertThat(play.own().get(11, 1)).hasToString("☠");
    assertThat(play.press(Key.of('V'), Key.of('V')).own().get(3, 1)).hasToString("♦");
    assertThat(play.scene.state()).isEqualTo(play.hunt.start());
  }

  @Test
  void logShowsTheLastFiveChangesOfTheChosenPlayers() {
    Play play = new Play(on("@$$$$$$#b$#$"));
    for (int step = 0; step < 6; step++) {
      play.press(Key.RIGHT);
    }

    assertThat(play.pass(2).screen().log())
        .hasSize(5)
        .startsWith("You found a treasure: +50")
        .endsWith("Bot 2 found a treasure: +50");
    assertThat(play.press(Key.of('L')).screen().log())
        .containsExactly("Bot 2 found a treasure: +50");
  }

  @Test
  void logSaysWhoWasHurtAndScoreboardRanksThePlayersInTheirColours() {
    Play play = new Play(on("$@e#$", "health", 20, "log-lines", 2, "name", "Ann"));
    play.press(Key.LEFT, Key.RIGHT, Key.RIGHT, Key.LEFT, Key.RIGHT);
    Screen screen = play.screen();
    Grid<Tile> scores = screen.panels().get(1).tiles();

    assertThat(screen.log())
        .containsExactly("Ann lost 10 health to an evil bot", "Ann fell to an evil bot");
    assertThat(scores.cells().map(cell -> scores.get(cell).label()))
        .containsExactly("Ann: 50, dead", "Bot 2: 0, health 20");
    assertThat(screen.colours()).isEqualTo(Map.of("Ann", Colour.GREEN, "Bot 2", Colour.RED));
  }

  @Test
  void logBlamesNoBotForWhatAKindOfTheUsersOwnDid() {
    ElementKind toll =
        ElementKind.builder("toll", '^', Size.of(0, 1))
            .onMeeting(
                (stage, self, other) -> {
                  stage.addHealth((HuntPlayer) other, -30);
                  stage.addScore((HuntPlayer) other, 5);
                })
            .build();
    Hunt hunt =
        HuntKit.standard()
            .withKind(toll)
            .create(Settings.empty().with("field", "#####/#@^$#/#####"));

    assertThat(new Play(hunt).press(Key.RIGHT).screen().log())
        .containsExactly("You lost 30 health", "You gained 5 points");
  }

  @Test
  void logTakesNoLaterGainForAFindAtTheSameScore() {
    Hunt hunt =
        HuntKit.standard()
            .withKind(paying("toll", '-', -50))
            .withKind(paying("tip", '+', 5))
            .create(Settings.empty().with("field", Hunts.walled("@$-+.$")));

    assertThat(new Play(hunt).press(Key.RIGHT, Key.RIGHT, Key.RIGHT).screen().log())
        .containsExactly("You found a treasure: +50", "You lost 50 points", "You gained 5 points");
  }

  private static ElementKind paying(String name, char glyph, int points) {
    return ElementKind.builder(name, glyph, Size.of(0, 1))
        .onMeeting((stage, self, other) -> stage.addScore((HuntPlayer) other, points))
        .build();
  }

  @Test
  void theTimeIsInMinutesAndSeconds() {
    assertThat(new Play(on("@.$", "tick-rate", 1)).pass(65).screen().scores())
        .containsEntry("Time", "1:05");
  }

  @Test
  void cueRisesWithWhatIsInTheHumansWay() {
    Hunt hunt = on("@b#b#$", "player-size", "1/2");
    HuntState crowd =
        hunt.edit(hunt.start(), stage -> stage.add(ElementKind.BOT, cell(2, 1))).state();
    Hunt silent = on("@$", "cue-millis", 0);

    assertThat(cues(hunt, hunt.play(crowd, Direction.UP)))
        .containsExactly(Cue.of(600, Duration.ofMillis(10)));
    assertThat(cues(hunt, hunt.play(crowd, Direction.RIGHT)))
        .containsExactly(Cue.of(700, Duration.ofMillis(10)));
    assertThat(cues(hunt, hunt.tick(hunt.tick(crowd).state()))).isEmpty();
    Hunt low = on("@$", "cue-hertz", 200, "cue-step", 7);
    assertThat(cues(low, low.play(low.start(), Direction.UP)))
        .containsExactly(Cue.of(207, Duration.ofMillis(10)));
    assertThat(cues(silent, silent.play(silent.start(), Direction.UP))).isEmpty();
  }

  @Test
  void replayDrawsEachPlayersTrail() {
    Play play = new Play(on("@..#b..$")).press(Key.RIGHT, Key.RIGHT).pass(4);
    assertThat(play.full().get(1, 1)).isEqualTo(Tile.empty());

    play.scene = play.scene.withReplay(true);
    assertThat(play.full().toString()).contains("▓ 1 1 ☺ ▓ 2 2 ● ♦ ▓");
    assertThat(play.full().get(1, 1).has(Emphasis.TRAIL)).isTrue();
    assertThat(play.shown.replaysAtEnd()).isTrue();
    assertThat(play.shown.press(play.scene, Key.of('E')).ends()).isTrue();
  }

  @Test
  void playersViewShowsItsOwnTrailWhereOthersCoverIt() {
    Play play = new Play(on("b@...$")).press(Key.RIGHT, Key.RIGHT, Key.RIGHT).pass(6);
    play.scene = play.scene.withReplay(true);

    assertThat(play.screen().panels().get(0).tiles().toString()).contains("▓ · 1 1 ● ☺ ♦ ▓");
    assertThat(play.full().toString()).contains("▓ 2 2 2 ● ☺ ♦ ▓");
  }

  @Test
  void announcesEachEnd() {
    Play died = new Play(on("@e$", "health", 10)).press(Key.RIGHT);

    assertThat(died.screen().notice()).isEqualTo("You have died, with 0 points.");
    assertThat(died.full().get(1, 1)).hasToString("☻");
    assertThat(new Play(on("@$")).press(Key.RIGHT).screen().notice())
        .isEqualTo("You win with 50 points!");
    assertThat(new Play(on("@#b$")).pass(2).screen().notice())
        .isEqualTo("Bot 2 wins with 50 points!");
    assertThat(new Play(on("@$#b$")).press(Key.RIGHT).pass(2).screen().notice())
        .isEqualTo("A draw at 50 points: you, bot 2.");
  }

  @Test
  void onlyTheHumansWinIsCelebrated() {
    assertThat(cardAfterAStep("@$")).isEqualTo(Display.Card.Kind.WON);
    assertThat(cardAfterAStep("@.#b$")).isEqualTo(Display.Card.Kind.OVER);
  }

  private static Display.Card.Kind cardAfterAStep(String field) {
    try (Controller player = Controller.builder(Playable.of(on(field).presentation())).build()) {
      player.press(Key.RIGHT);
      player.advance(500);
      return player.display().card().orElseThrow().kind();
    }
  }

  @Test
  void adviserGoesRoundEvilBotsOrWaits() {
    assertThat(advice(on("@b$/..."))).contains(Direction.RIGHT);
    assertThat(advice(on("@e$/..."))).contains(Direction.DOWN);
    assertThat(advice(on("@e$"))).isEmpty();
  }

  @Test
  void followingTheAdviserEndsEveryGame() {
    for (int seed = 0; seed < 30; seed++) {
      Hunt hunt = hunt("seed", seed);
      HuntState state = hunt.start();
      while (!hunt.status(state).isOver() && state.ticks() < 200) {
        HuntState now = state;
        Optional<Advice<Direction>> advice = new HuntAdviser().advise(now).found();
        state =
            hunt.tick(advice.map(each -> hunt.play(now, each.move()).orElseThrow()).orElse(now))
                .state();
      }
      assertThat(state.field().treasures()).isZero();
      assertThat(state.human().score()).isPositive();
    }
  }

  private static Optional<Direction> advice(Hunt hunt) {
    return hunt.presentation()
        .adviser()
        .orElseThrow()
        .advise(hunt.start())
        .found()
        .map(Advice::move);
  }

  private static List<Cue> cues(Hunt hunt, Step<HuntState> step) {
    return step.events().stream()
        .flatMap(event -> hunt.presentation().cues(event).stream())
        .toList();
  }
}
