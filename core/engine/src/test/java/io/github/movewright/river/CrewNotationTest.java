package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class CrewNotationTest {
  @Provide
  Arbitrary<List<String>> names() {
    return Arbitraries.of("a", "2", " ", ",", ">", "\"", "\\", "#", "\n", "😀", "far", "board ")
        .list()
        .ofMaxSize(4)
        .map(parts -> String.join("", parts))
        .list()
        .ofMinSize(1)
        .ofMaxSize(6);
  }

  @Property(seed = "1")
  void anyNameSurvivesASave(@ForAll("names") List<String> names) throws IOException {
    River<String> river =
        River.builder(Group.copyOf(names)).seats(6).island(River.DirectTrips.ALLOWED).build();
    Crossing<String> all = Crossing.of(river.cast()).to(Bank.ISLAND);
    HandPlay<String> game = HandPlay.of(river);
    Match<Mooring<String>, BoatMove<String>> match = Match.of(game);
    game.movesFor(game.start(), all).forEach(match::play);

    assertThat(river.parse(river.format(all))).isEqualTo(all);
    assertThat(MatchReader.of(game).parse(match.toText()).state().banks().on(Bank.ISLAND))
        .isEqualTo(river.cast());
  }

  @Test
  void theTextIsPinned() {
    River<Object> river =
        River.<Object>builder(
                Group.of("big goat", "big goat", 7, "7", "say \"hi\"", new Object(), new Object()))
            .seats(9)
            .build();
    Crossing<Object> all = Crossing.of(river.cast()).to(Bank.FAR);

    assertThat(river.format(all))
        .isEqualTo("2 big goat, \"7\", \"7 2\", \"say \"\"hi\"\"\", member, member 2 > far");
    assertThat(river.parse(river.format(all))).isEqualTo(all).hasSameHashCodeAs(all);
  }

  @Test
  void spacesAndOrderDoNotMatterButNonsenseIsRefused() {
    River<String> river = RiverTest.farm().build();

    assertThat(river.parse("  goat ,1  farmer>far "))
        .isEqualTo(river.parse("farmer, goat > far"))
        .isNotEqualTo(river.parse("farmer, goat"));
    for (String text :
        List.of(
            "hen",
            "farmer,",
            "farmer > moon",
            "-1 goat",
            "farmer; goat",
            "9999999999 goat, goat")) {
      assertThatIllegalArgumentException().as(text).isThrownBy(() -> river.parse(text));
    }
    for (String text : List.of("row", "board goat > far", "cast off now", "farmer, goat")) {
      assertThatIllegalArgumentException()
          .as(text)
          .isThrownBy(() -> HandPlay.of(river).parse(text))
          .withMessageContaining("expected");
    }
  }
}
