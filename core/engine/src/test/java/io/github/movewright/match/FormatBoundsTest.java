package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Settings;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatBoundsTest {
  private static final MatchReader<Race.State, String> READER = MatchReader.of("race", Race::new);
  private static final String EMPTY = Match.of(Race.endless()).toText();

  @ParameterizedTest
  @CsvSource({"movewright replay 2, 1", "rules 1, 3", "ticks-per-second 10, 4", "moves, 7"})
  void aHeaderLineHasNothingAfterIt(String line, int number) {
    assertThatThrownBy(() -> READER.parse(EMPTY.replace(line + "\n", line + " 5\n")))
        .isInstanceOf(FileFormatException.class)
        .hasMessageContainingAll("line " + number, "expected the line to end before \"5\"");
  }

  @Test
  void aMoveThatBeginsWithAnUndecodableByteIsRefused() {
    assertThatThrownBy(() -> READER.parse(EMPTY.replace("moves\n", "moves\n0 \ufffdtre\n")))
        .hasMessageContaining("not UTF-8");
  }

  @Test
  void aStampIsNotReadInPart() {
    assertThatThrownBy(() -> READER.parse(EMPTY.replace("end 0", "end 10000000000005")))
        .hasMessageContaining("from 0 to 1000000000000, but is \"10000000000005\"");
  }

  @Test
  void aFactorysComplaintNamesTheVersionOfTheRulesUnlessItIsTheFirst() {
    String noGoal = EMPTY.replace("goal 100000000", "goal 0");

    assertThatThrownBy(() -> READER.parse(noGoal)).hasMessageContaining("make no game: goal");
    assertThatThrownBy(() -> READER.parse(noGoal.replace("rules 1", "rules 2")))
        .hasMessageContaining("make no game of rules version 2: goal");
  }

  @ParameterizedTest
  @ValueSource(ints = {0x7F, 0xA0, 0x2028, 0x202E, 0x2066, 0x2069, 0xD800, 0xDFFF, 0xFFFD, 0xFFFF})
  void theEndsOfEachInvisibleRangeAreEscaped(int unit) {
    Match<Race.State, String> match = Match.of(Race.endless());
    match.play("a" + (char) unit);

    assertThat(match.toText())
        .contains("\n0 \"a\\u" + HexFormat.of().toHexDigits((char) unit) + "\"\n");
  }

  @Test
  void aSettingThatBeginsWithALineBreakIsWrittenInRows() {
    assertThat(Match.of(new Race(Race.to(9).with("map", "\n#"))).toText())
        .contains("set map\n  \"\"\n  \"#\"\n");
  }

  @Test
  void aThousandSettingsAreSavedAndNoMore() throws FileFormatException {
    Settings most = padded(998, "x");

    assertThat(READER.parse(Match.of(new Race(most)).toText()).game())
        .isInstanceOfSatisfying(Race.class, race -> assertThat(race.settings()).isEqualTo(most));
    assertThatIllegalStateException()
        .isThrownBy(Match.of(new Race(most.with("more", "x")))::toText)
        .withMessageContaining("1001 settings");
  }

  @Test
  void aHeaderThatCouldNotBeLoadedIsNotSaved() {
    assertThatIllegalStateException()
        .isThrownBy(Match.of(new Race(padded(17, "x".repeat(950_000))))::toText)
        .withMessageContaining("characters of header");
  }

  @Test
  void theMovesMayBeLongerThanAHeaderMay() throws FileFormatException {
    String comments = ("#".repeat(950_000) + "\n").repeat(17);

    assertThat(READER.parse(EMPTY.replace("moves\n", "moves\n" + comments)).toText())
        .isEqualTo(EMPTY);
  }

  private static Settings padded(int count, String value) {
    Settings settings = Race.to(9);
    for (int index = 0; index < count; index++) {
      settings = settings.with("pad" + index, value);
    }
    return settings;
  }
}
