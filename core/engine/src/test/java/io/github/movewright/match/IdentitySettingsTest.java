package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Settings;
import org.junit.jupiter.api.Test;

/** The game that a factory makes must agree with its file only on the library's own settings. */
class IdentitySettingsTest {
  private static final Settings SAVED = Race.to(20).with("movewright.track", "long");

  @Test
  void aFactoryMayChangeAnyOtherSetting() throws FileFormatException {
    assertThat(loadedAs(SAVED.with("goal", 30)).toText()).contains("set goal 30");
  }

  @Test
  void aGameOfAnotherIdentityRefusesTheFile() {
    assertThatThrownBy(() -> loadedAs(SAVED.with("movewright.track", "short")))
        .isInstanceOf(FileFormatException.class)
        .hasMessageContaining("is \"long\" in the file, but \"short\" in this game");
  }

  private static Match<?, ?> loadedAs(Settings made) throws FileFormatException {
    return MatchReader.of("race", given -> new Race(made))
        .parse(Match.of(new Race(SAVED)).toText());
  }
}
