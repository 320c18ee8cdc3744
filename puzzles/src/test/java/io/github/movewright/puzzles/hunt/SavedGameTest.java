package io.github.movewright.puzzles.hunt;

import static io.github.movewright.puzzles.hunt.Hunts.hunt;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.Settings;
import io.github.movewright.grid.Direction;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** The two files are never made again: if they play differently, people's saved games do too. */
class SavedGameTest {
  private static final MatchReader<HuntState, Direction> READER =
      MatchReader.of("hunt", Hunt::from);

  @Test
  void usualGameReplaysAsItWasPlayed() throws IOException {
    Match<HuntState, Direction> match = load("usual.replay");

    assertThat(match.state().players())
        .map(HuntPlayer::toString)
        .containsExactly(
            "you at 17,7 (score 50, health 80)",
            "bot 2 at 1,4 (score 100, health 50)",
            "bot 3 at 7,8 (score 50, health 100)",
            "bot 4 at 18,7 (score 150, health 100)");
    assertThat(checksumOfEveryTick(match)).isEqualTo(0x672d04c5L);
  }

  @Test
  void crowdedGameWithLineOfSightAndSmallCapReplaysAsItWasPlayed() throws IOException {
    Match<HuntState, Direction> match = load("crowded.replay");

    assertThat(match.state().human()).hasToString("Zoë \"#1\" at 11,1 (score 0, health 10)");
    assertThat(match.state().player(8)).hasToString("bot 8 at 5,1 (score 150, health 0)");
    assertThat(checksumOfEveryTick(match)).isEqualTo(0x1660b435L);
  }

  @Test
  void settingsHoldTheStartAndNothingOfItsMaking() {
    Hunt hunt = hunt("seed", 3, "width", 30, "bots", 2, "sight", 4);
    Settings saved = hunt.settings();

    assertThat(saved.asMap())
        .containsKeys("field", "seed", "sight", "points")
        .doesNotContainKeys("width", "bots", "log-lines", "cue-hertz");
    assertThat(Hunt.from(saved).settings()).isEqualTo(saved);
    assertThat(Hunt.from(saved).start()).isEqualTo(hunt.start()).hasSameHashCodeAs(hunt.start());
    assertThat(Catalogue.find("hunt").orElseThrow().playable().create(saved).game().start())
        .isEqualTo(hunt.start());
  }

  @Test
  void playGoesOnAfterLoadingAsWithout() throws IOException {
    Match<HuntState, Direction> match = Match.of(hunt("seed", 5, "strategy", "wander"));
    match.advance(7);
    match.play(Direction.UP);
    Match<HuntState, Direction> loaded = READER.parse(match.toText());
    match.advance(40);
    loaded.advance(40);

    assertThat(loaded.state()).isEqualTo(match.state());
  }

  @Test
  void catalogueOffersEverySettingThatNeedsNoKit() {
    assertThat(Catalogue.find("hunt").orElseThrow().playable().defaults().with("scatter", ""))
        .isEqualTo(Hunt.defaults());
  }

  @Test
  void movesAreWords() {
    Hunt hunt = hunt();

    assertThat(hunt.format(Direction.RIGHT)).isEqualTo("right");
    assertThat(hunt.parse(" Left ")).isEqualTo(Direction.LEFT);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> hunt.parse("north"))
        .withMessage("expected up, right, down or left, but got \"north\"");
  }

  private static Match<HuntState, Direction> load(String name) throws IOException {
    try (InputStream in = SavedGameTest.class.getResourceAsStream(name)) {
      return READER.parse(new String(in.readAllBytes(), UTF_8));
    }
  }

  private static long checksumOfEveryTick(Match<HuntState, Direction> match) {
    Hunt hunt = (Hunt) match.game();
    CRC32 checksum = new CRC32();
    for (long time = 0; time <= match.endTime(); time++) {
      match.seekTime(time);
      HuntState state = match.state();
      checksum.update(state.toString().getBytes(UTF_8));
      for (HuntPlayer player : state.players()) {
        checksum.update(hunt.view(state, player.number()).memory().toString().getBytes(UTF_8));
      }
    }
    return checksum.getValue();
  }
}
