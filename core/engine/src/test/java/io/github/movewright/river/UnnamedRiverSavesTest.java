package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UnnamedRiverSavesTest {
  private static final String FROM_THE_FIRST_RELEASE =
      """
      movewright replay 1
      game river
      rules 1
      ticks-per-second 10
      moves
      0 Ann, Bo
      end 0 (1 move)
      """;

  private final River<String> river = river(2, "Ann", "Bo", "Cy");

  @Test
  void aRiverWithOtherSeatsOrAnotherCastRefusesTheFile() {
    String saved = Match.of(river).toText();

    assertRefused(MatchReader.of(river(3, "Ann", "Bo", "Cy")), saved, "\"2\" in the file");
    assertRefused(MatchReader.of(river(2, "Ann", "Bo", "Bo")), saved, "\"Ann, Bo, Cy\" in the");
    assertRefused(MatchReader.of("river", settings -> river(2, "Ann")), saved, "cast");
    assertRefused(
        MatchReader.of(HandPlay.of(river(3, "Ann", "Bo", "Cy"))),
        Match.of(HandPlay.of(river)).toText(),
        "seats");
  }

  @Test
  void theOrderOfTheCastMakesNoOtherRiver() throws FileFormatException {
    assertThat(MatchReader.of(river(2, "Cy", "Bo", "Ann")).parse(Match.of(river).toText()).state())
        .isEqualTo(river.start());
  }

  @Test
  void oldFilesOpenAndOldFactoriesSeeNoNewSetting() throws FileFormatException {
    MatchReader<Banks<String>, Crossing<String>> strict =
        MatchReader.of(
            "river",
            settings -> {
              settings.requireOnly();
              return river;
            });

    for (var reader : List.of(MatchReader.of(river), strict)) {
      Match<Banks<String>, Crossing<String>> old = reader.parse(FROM_THE_FIRST_RELEASE);
      assertThat(reader.parse(old.toText()).state()).hasToString("Cy | Ann, Bo (boat)");
    }
  }

  @Test
  void aLongCastIsToldApartInOneShortLine() {
    String saved = Match.of(numbered(0)).toText();

    assertThat(saved).hasSizeLessThan(200);
    assertRefused(MatchReader.of(numbered(1)), saved, "500 members");
  }

  @Test
  void theTextThatTellsCastsApartIsPartOfTheFormat() {
    String longest = "x".repeat(200);

    assertThat(river(1, longest).settings().text("movewright.cast")).isEqualTo(longest);
    assertThat(river(1, longest + "y").settings().text("movewright.cast"))
        .isEqualTo("1 members, hash " + Integer.toHexString((longest + "y").hashCode()));
  }

  private static NotatedGame<?, ?> numbered(int first) {
    return River.builder(Group.copyOf(IntStream.range(first, first + 500).boxed().toList()))
        .seats(2)
        .build();
  }

  private static River<String> river(int seats, String... cast) {
    return River.builder(Group.of(cast)).seats(seats).build();
  }

  private static void assertRefused(MatchReader<?, ?> reader, String saved, String cause) {
    assertThatThrownBy(() -> reader.parse(saved))
        .isInstanceOf(FileFormatException.class)
        .hasMessageContaining(cause);
  }
}
