package io.github.movewright.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.match.Race.State;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ReplayFileProperties {
  private static final List<String> DEBRIS =
      List.of(
          "",
          "\n",
          "\r",
          " ",
          "#",
          "\"",
          "\\",
          "\\u",
          "0",
          "9",
          "99999999999999999999",
          "-",
          "(",
          ")",
          "end ",
          "set ",
          "moves\n",
          "rewound 0 (0 moves)\n",
          "no",
          "and\n",
          "note a b\n",
          "option ",
          "?",
          "\0",
          "\033",
          "٣");

  @Provide
  Arbitrary<String> awkward() {
    Arbitrary<Character> special =
        Arbitraries.of(
                0, 9, 10, 13, 32, 34, 35, 92, 117, 0x85, 0xA0, 0x200B, 0x2028, 0x3000, 0xD83C,
                0xDFB2, 0xFEFF, 0xFFFD)
            .map(code -> (char) (int) code);
    return Arbitraries.oneOf(special, special, Arbitraries.chars())
        .list()
        .ofMaxSize(6)
        .map(chars -> chars.stream().map(String::valueOf).reduce("", String::concat))
        .filter(text -> !text.equals("?") && !text.equals("no"));
  }

  @Property(seed = "53", tries = 1000)
  void anyTextComesBackUnchanged(@ForAll("awkward") String name, @ForAll("awkward") String move)
      throws IOException {
    Race game = new Race(Race.to(100).with("name", name));
    Match<State, String> match = Match.of(game);
    match.play(move);
    match.note(name, move);
    match.setOptions(game.settings());
    String stored = new String(match.toText().getBytes(UTF_8), UTF_8);
    Match<State, String> loaded = MatchReader.of("race", Race::new).parse(stored);
    assertThat(((Race) loaded.game()).settings()).isEqualTo(game.settings());
    assertThat(loaded.history().values()).containsExactly(move);
    assertThat(loaded.notes()).isEqualTo(match.notes());
    assertThat(loaded.options()).isEqualTo(game.settings());
  }

  @Property(seed = "54", tries = 3000)
  void damageGivesAFaultWithItsLineOrAMatchThatSavesAgain(
      @ForAll long seed, @ForAll boolean recover) throws IOException {
    Random random = new Random(seed);
    StringBuilder text =
        new StringBuilder(
            List.of(Fixtures.REAL_TIME, Fixtures.TURN_BASED, Fixtures.WITH_NOTES)
                .get(random.nextInt(3)));
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      String debris =
          random.nextInt(4) == 0
              ? String.valueOf((char) random.nextInt())
              : DEBRIS.get(random.nextInt(DEBRIS.size()));
      text.replace(at, at + random.nextInt(4), debris);
    }
    String damaged = text.toString();
    MatchReader<?, ?> reader =
        recover ? Fixtures.READER.recovering(fault -> check(fault, damaged)) : Fixtures.READER;
    Match<?, ?> loaded;
    try {
      loaded = reader.parse(damaged);
    } catch (FileFormatException fault) {
      check(fault, damaged);
      return;
    }
    assertThat(Fixtures.READER.parse(loaded.toText()).state()).isEqualTo(loaded.state());
  }

  private static void check(FileFormatException fault, String text) {
    assertThat(fault.line()).isBetween(1, (int) text.lines().count());
    assertThat(fault.getMessage()).doesNotContainPattern("\\p{Cntrl}");
  }
}
