package io.github.movewright.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.pencil.LightUp;
import java.util.List;
import org.junit.jupiter.api.Test;

class FreshPuzzlesTest {
  private static Playable inGallery(String id) {
    return Catalogue.playables().stream()
        .filter(game -> game.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  private static Settings settingsOf(Play<?, ?> play) {
    return ((NotatedGame<?, ?>) play.match().game()).settings();
  }

  private static <S, M> String afterOneMove(Play<S, M> play) {
    play.match().play(play.match().game().moves(play.match().state()).get(0)).orElseThrow();
    return play.toText();
  }

  @Test
  void dailySudokusAndLogicPuzzlesFollowTheDateAndTheirSavesOpen() throws FileFormatException {
    for (Playable daily :
        List.of(inGallery("daily-sudoku"), LightUp.GENRE.playable().daily("Daily lamps"))) {
      Settings date = Settings.empty().with("date", "2031-12-24");
      Play<?, ?> play = Play.of(daily, date);
      Play<?, ?> opened = Play.read(List.of(daily), afterOneMove(play), reader -> reader);

      assertThat(settingsOf(play))
          .isEqualTo(settingsOf(Play.of(daily, date)))
          .isNotEqualTo(settingsOf(Play.of(daily, date.with("date", "2031-12-25"))));
      assertThat(opened.settings()).isEqualTo(date);
      assertThat(opened.screen()).isEqualTo(play.screen());
    }
  }

  @Test
  void anInventedRiverOpensFromItsSaveWhateverItsSeedGives() throws FileFormatException {
    Playable rivers = inGallery("new-river");
    Play<?, ?> play = Play.of(rivers, Settings.empty().with("seed", 7));
    String saved = afterOneMove(play);
    String reseeded = saved.replace("option seed 7", "option seed 8");

    // A link names only the seed.
    assertThat(settingsOf(play).text("cast")).isEqualTo("farmer, father, pig, corn");
    assertThat(reseeded).isNotEqualTo(saved);
    assertThat(Play.read(List.of(rivers), reseeded, reader -> reader).screen())
        .isEqualTo(play.screen());
  }
}
