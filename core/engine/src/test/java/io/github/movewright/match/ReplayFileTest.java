package io.github.movewright.match;

import static io.github.movewright.match.Fixtures.READER;
import static io.github.movewright.match.Fixtures.REAL_TIME;
import static io.github.movewright.match.Fixtures.TURN_BASED;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Chance;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.match.Race.State;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayFileTest {
  private static final String MARK = Character.toString(0xFEFF);

  @TempDir Path folder;

  // The states come from a separate implementation of the race and of SplitMix64.
  @Test
  void format1IsReadForEver() throws IOException {
    Match<State, String> turns = MatchReader.of("race", Race::new).parse(TURN_BASED);
    assertThat(turns.state())
        .isEqualTo(new State(2, 12, 370371107, Chance.seeded(-2691343689449507784L)));
    assertThat(turns.history()).hasToString("[0: go, 0: two words, 12: #3, 12: end, 345: 3,14]");
    assertThat(turns.endTime()).isEqualTo(400);
    Settings settings = ((Race) turns.game()).settings();
    assertThat(settings.text("track")).isEqualTo("#####\n# ▓ #\n");
    assertThat(settings.text("name")).isEqualTo("Zoë \"#1\" 🎲\t\\\r" + (char) 0xA0);
    assertThat(READER.parse(REAL_TIME).state())
        .isEqualTo(new State(1, 186, -30664351, Chance.seeded(-2563242535580367149L)));
  }

  @Test
  void aFileIsWrittenTheSameInAnyLocale() throws IOException {
    Locale usual = Locale.getDefault();
    try {
      for (String tag : List.of("en", "tr", "ar-EG", "th-TH-u-nu-thai")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(READER.parse(TURN_BASED).toText()).isEqualTo(Fixtures.TURN_BASED_AGAIN);
        assertThat(READER.parse(REAL_TIME).toText()).isEqualTo(Fixtures.REAL_TIME_AGAIN);
      }
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void playingOnAfterALoadIsTheSameGame() throws IOException {
    for (Race game : List.of(Race.endless(), Race.Windy.endless())) {
      Match<State, String> kept = Match.of(game);
      kept.play("first");
      kept.advance(5);
      kept.save(folder.resolve("game"));
      Match<State, String> loaded = MatchReader.of(game).read(folder.resolve("game"));
      assertThat(loaded.status()).isEqualTo(Status.turnOf(2));
      for (int move = 0; move < 20; move++) {
        kept.advance(move);
        loaded.advance(move);
        assertThat(loaded.play("go")).isEqualTo(kept.play("go"));
      }
      assertThat(loaded.toText()).isEqualTo(kept.toText());
    }
  }

  @Test
  void whatEditorsDoChangesNothing() throws IOException {
    List<String> edited =
        List.of(
            MARK + TURN_BASED,
            TURN_BASED.strip(),
            TURN_BASED.replace("\n", "\r\n"),
            TURN_BASED.replace("\n", "\r"),
            TURN_BASED.replace("\n", "\r\r\n"),
            TURN_BASED.replace("\n", " \t\n\n\t "),
            TURN_BASED.replace("\n  ", "\n"),
            "# my game\n" + TURN_BASED.replace("\n", " # a \"note\n# another\n") + "# bye",
            TURN_BASED.replace("0 two words", "0\ttwo  " + (char) 0xA0 + "words#note"),
            TURN_BASED.replace("(5 moves)", " ( 5  moves )"));
    for (String text : edited) {
      assertThat(READER.read(file(text.getBytes(UTF_8))).toText())
          .isEqualTo(Fixtures.TURN_BASED_AGAIN);
    }
    for (Charset wide : List.of(UTF_16LE, UTF_16BE)) {
      assertThat(READER.read(file((MARK + TURN_BASED).getBytes(wide))).toText())
          .isEqualTo(Fixtures.TURN_BASED_AGAIN);
    }
  }

  @Test
  void aFileCutAtAnyByteIsRefusedOrRecoveredUpToTheCut() throws IOException {
    for (String text :
        List.of(TURN_BASED, Fixtures.WITH_NOTES, REAL_TIME, REAL_TIME.replace("\n", "\r\n"))) {
      byte[] whole = text.strip().getBytes(UTF_8);
      for (int length = 0; length < whole.length; length++) {
        Path cut = file(Arrays.copyOf(whole, length));
        assertThatThrownBy(() -> READER.read(cut)).isInstanceOf(FileFormatException.class);
        assertRecovers(cut, new String(whole, 0, length, UTF_8), READER.parse(text));
      }
    }
  }

  @Test
  void recoveryStopsBeforeAnIllegalMoveAndPlaysOn() throws IOException {
    List<FileFormatException> faults = new ArrayList<>();
    Match<State, String> match =
        MatchReader.of("windy race", Race.Windy::new)
            .recovering(faults::add)
            .parse(REAL_TIME.replace("300 right", "300 no"));
    assertThat(faults).extracting(FileFormatException::line).containsExactly(11);
    match.play("instead");
    assertThat(match.toText()).contains("7 left\n7 instead\n").endsWith("end 7 (4 moves)\n");
  }

  @Test
  void aFactoryMayKeepOlderRulesAlive() throws IOException {
    class Second extends Race {
      Second(Settings settings) {
        super(settings);
      }

      @Override
      public int rulesVersion() {
        return 2;
      }
    }
    GameFactory both =
        new GameFactory() {
          @Override
          public String id() {
            return "race";
          }

          @Override
          public NotatedGame<?, ?> create(Settings settings) {
            return new Second(settings);
          }

          @Override
          public NotatedGame<?, ?> createForRules(int version, Settings settings) {
            return version == 1 ? new Race(settings) : create(settings);
          }
        };
    MatchReader<?, ?> reader = MatchReader.of(List.of(both));
    assertThat(reader.parse(TURN_BASED).toText()).isEqualTo(Fixtures.TURN_BASED_AGAIN);
    assertThat(reader.parse(TURN_BASED.replace("rules 1", "rules 2")).game())
        .isInstanceOf(Second.class);
    assertThatThrownBy(() -> MatchReader.of("race", Second::new).parse(TURN_BASED))
        .hasMessage("line 3: the file needs version 1 of the rules, but this game has version 2");
    assertThatIllegalArgumentException().isThrownBy(() -> MatchReader.of(List.of(both, both)));
  }

  private static void assertRecovers(Path cut, String text, Match<?, ?> whole) throws IOException {
    List<FileFormatException> faults = new ArrayList<>();
    MatchReader<?, ?> recovering = READER.recovering(faults::add);
    List<String> lines = List.of(text.split("\r\n|\r|\n", -1));
    List<String> wholeLines = lines.subList(0, lines.size() - 1);
    if (!wholeLines.contains("moves")) {
      assertThatThrownBy(() -> recovering.read(cut)).isInstanceOf(FileFormatException.class);
      return;
    }
    int moves = (int) wholeLines.stream().filter(line -> line.matches("\\d.*")).count();
    Match<?, ?> recovered = recovering.read(cut);
    whole.seekMove(moves);
    assertThat((Object) recovered.history()).isEqualTo(whole.history().first(moves));
    assertThat(recovered.state()).isEqualTo(whole.state());
    assertThat(faults).hasSize(1).first().asString().contains("cut short");
  }

  private Path file(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("game.replay"), bytes);
  }
}
