package io.github.movewright.puzzles.tetromino;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Status;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.tetromino.Tetromino.Move;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class TetrominoFileTest {
  private static final MatchReader<TetrominoState, Move> READER =
      MatchReader.of("tetromino", Tetromino::from);

  // It has every move, pieces that lock by the delay, three levels, and an end under gravity alone.
  @Test
  void aGameSavedByTheFirstRulesStillEndsTheSameWay() throws IOException {
    Match<TetrominoState, Move> match = READER.parse(saved());

    assertThat(match.status()).isEqualTo(Status.lost());
    assertThat(match.state().score()).isEqualTo(22_100);
    assertThat(match.state().lines()).isEqualTo(22);
    assertThat(match.state().field().toString())
        .startsWith("..........\n.....l....\n...lll....\n")
        .endsWith("....ss....\n..tss..lll");
    assertThat(match.toText())
        .isEqualTo(
            saved()
                .replace("replay 1", "replay 2")
                .replace("\nend ", "\ncheck 96f2bd22 lost\nend "));
    match.seekTime(3638);
    assertThat(match.status()).isEqualTo(Status.playing());
  }

  @Test
  void aLoadedGameGoesOnAsIfItHadNotBeenSaved() throws IOException {
    Match<TetrominoState, Move> match =
        Match.of(Tetromino.random(5).withSize(12, 40).withLevel(14));
    match.play(Move.HOLD);
    match.advance(137);
    Match<TetrominoState, Move> loaded = READER.parse(match.toText());

    match.advance(600);
    loaded.advance(600);

    assertThat(loaded.state()).isEqualTo(match.state());
  }

  @Test
  void faultsInAFileAreNamedWithTheirLine() throws IOException {
    String saved = saved();

    assertThatThrownBy(() -> READER.parse(saved.replace("width 10", "width 3")))
        .isInstanceOf(FileFormatException.class)
        .hasMessageContainingAll("line ", "width must be a whole number from 4 to 500");
    assertThatThrownBy(() -> READER.parse(saved.replace("moves\n", "moves\n0 jump\n")))
        .hasMessageContainingAll("line 10", "\"jump\"");
  }

  private static String saved() throws IOException {
    try (InputStream file = TetrominoFileTest.class.getResourceAsStream("rules-1.game")) {
      return new String(file.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
