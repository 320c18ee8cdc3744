package io.github.movewright.match;

import static io.github.movewright.match.Fixtures.READER;
import static io.github.movewright.match.Fixtures.REAL_TIME;
import static io.github.movewright.match.Fixtures.TURN_BASED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Step;
import io.github.movewright.match.Race.State;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaultyFileTest {
  @Test
  void faultsOfTheHeaderNameTheirLineAndCause() {
    assertRefused("", 1, "the file is empty");
    assertRefused("<html>\n", 1, "expected a replay file");
    assertEditRefused("replay 1", "replay 3", 1, "format 3, which is newer");
    assertEditRefused("windy race", "java.lang.Object", 2, "expected one of [race, windy race]");
    assertEditRefused("rules 1\n", "", 3, "starts with \"rules\"");
    assertEditRefused("rules 1", "rules 2", 3, "needs version 2 of the rules");
    assertEditRefused("second 20", "second 21", 4, "must be 20 for this game");
    assertEditRefused("set seed", "set goal", 6, "\"goal\" is given twice");
    assertEditRefused("set seed", "set 5eed", 6, "not a name");
    assertEditRefused("seed 42", "seed", 6, "the value of \"seed\" is missing");
    assertEditRefused("seed 42", "seed x", 6, "seed must be a whole number");
    assertEditRefused("moves\n", "", 7, "expected \"set\", \"option\" or \"moves\"");
  }

  @Test
  void faultsOfAMoveNameTheirLineAndCause() {
    assertEditRefused("7 right", "7 no", 9, "the move \"no\" is refused: nobody says no");
    assertEditRefused("7 right", "7 ?", 9, "\"?\" is not a move: expected a word");
    assertEditRefused("7 right", "7", 9, "the move is missing");
    assertEditRefused("7 right", "7.5 right", 9, "the stamp must be a whole number");
    assertEditRefused("7 right", "-7 right", 9, "expected a stamp and a move");
    assertEditRefused("7 left", "6 left", 10, "from 7 to");
    assertEditRefused("7 right", "7 \"right", 9, "the closing quote is missing");
    assertEditRefused("7 right", "7 \"ri\"ght", 9, "expected the line to end before \"ght\"");
    assertEditRefused("7 right", "7 \"C:\\games\"", 9, "unknown escape \\g");
    assertEditRefused("7 right", "7 \"\\u12\"", 9, "four hexadecimal digits");
    assertEditRefused("goal 1000", "goal 50", 11, "the game is over at tick");
  }

  @Test
  void faultsOfTheEndNameTheirLineAndCause() {
    assertEditRefused("7 right\n", "", 11, "counts 4 moves, but the file has 3");
    assertEditRefused("end 321", "end 299", 12, "before the last move at 300");
    assertEditRefused(" (4 moves)", "", 12, "such as \"120 (35 moves)\"");
    assertEditRefused("end", "rewound 8 (2 moves)\nend", 12, "never at tick 8 after 2 moves");
    assertEditRefused("end", "rewound 321 (5 moves)\nend", 12, "never at tick 321");
    assertRefused(REAL_TIME + REAL_TIME, 13, "nothing after the closing line");
  }

  @Test
  void aSuppliedGameMustBeTheOneInTheFile() {
    assertThatThrownBy(() -> MatchReader.of(Race.endless()).parse(REAL_TIME))
        .hasMessage("line 2: the file is a game of \"windy race\", not of \"race\"");
    assertThatThrownBy(() -> MatchReader.of(new Race.Windy(Race.to(1000))).parse(REAL_TIME))
        .hasMessage("line 6: the setting \"seed\" is \"42\" in the file, but \"7\" in this game");
  }

  @Test
  void anotherEncodingIsNeverMisread(@TempDir Path folder) throws IOException {
    byte[] latin = REAL_TIME.replace("7 right", "7 Zoë").getBytes(ISO_8859_1);
    Path file = Files.write(folder.resolve("latin"), latin);
    assertThatThrownBy(() -> READER.read(file)).hasMessageContainingAll("line 9", "not UTF-8");
    assertThatThrownBy(() -> READER.read(folder)).hasMessageContaining("a folder");
  }

  @Test
  void aHugeStampIsRefusedBeforeAnyTickIsPlayed() {
    MatchReader<?, ?> tenSteps = READER.within(Limits.states(10));
    for (String stamp : new String[] {"10000001", "9223372036854775807", "9".repeat(500)}) {
      assertThatThrownBy(() -> tenSteps.parse(REAL_TIME.replace("300 right", stamp + " right")))
          .hasMessageStartingWith("line 11: the stamp must be a whole number from 7 to 10000000");
    }
    assertEditRefused("end 321", "end 10000001", 12, "from 0 to 10000000");
  }

  @Test
  void anInterruptedThreadStopsLoading() {
    Thread.currentThread().interrupt();
    Throwable thrown = catchThrowable(() -> READER.parse(REAL_TIME));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(thrown).isInstanceOf(FileFormatException.class);
    assertThat(((SearchStoppedException) thrown.getCause()).limit()).isEqualTo(Limit.INTERRUPTED);
  }

  @Test
  void limitsBoundTheWorkBelowThatStamp() throws IOException {
    assertThat(READER.within(Limits.states(325)).parse(REAL_TIME).time()).isEqualTo(321);
    assertThatThrownBy(() -> READER.within(Limits.states(324)).parse(REAL_TIME))
        .isInstanceOf(FileFormatException.class)
        .hasCauseInstanceOf(SearchStoppedException.class)
        .hasMessageStartingWith("line 12: loading stopped: reached the limit on states");
    assertThatThrownBy(() -> READER.within(Limits.time(Duration.ZERO)).parse(REAL_TIME))
        .hasMessageContaining("ran out of time");
    String aeons = Fixtures.TURN_BASED_AGAIN.replace("end 400", "end 1000000000000");
    assertThat(READER.within(Limits.states(5)).parse(aeons).toText()).isEqualTo(aeons);
  }

  @Test
  void aHugeBoardIsRefusedWhetherOrNotTheFactoryChecks() {
    assertEditRefused("goal 1000", "goal 2000000000", 5, "goal must be a whole number from 1 to");
    MatchReader<State, String> careless =
        MatchReader.of(
            "windy race",
            settings -> new Race(Race.to(new long[(int) settings.number("goal")].length)));
    assertThatThrownBy(() -> careless.parse(REAL_TIME.replace("1000", "2147483647")))
        .isInstanceOf(FileFormatException.class)
        .hasCauseInstanceOf(OutOfMemoryError.class);
  }

  @Test
  void sizesPastTheLimitsAreRefused() {
    assertEditRefused("7 right", "7 " + "x".repeat(1_000_000), 9, "longer than 1000000");
    String settings =
        IntStream.range(0, 999).mapToObj(n -> "set s" + n + " x\n").collect(Collectors.joining());
    assertEditRefused("moves\n", settings + "moves\n", 1005, "more than 1000 settings");
    String comments = ("#" + "x".repeat(999_998) + "\n").repeat(16);
    assertEditRefused("moves\n", comments + "moves\n", 22, "the header is longer than");
    assertRefused(TURN_BASED.replace("second 10", "second 1001"), 4, "at most 1000");
  }

  @Test
  void aRuleThatThrowsIsAFaultOfItsLine() {
    class Brittle extends Race.Windy {
      Brittle(Settings settings) {
        super(settings);
      }

      @Override
      public Step.Accepted<State> tick(State now) {
        throw new ArithmeticException("\033[2J" + "long".repeat(1000));
      }
    }
    assertThatThrownBy(() -> MatchReader.of("windy race", Brittle::new).parse(REAL_TIME))
        .isInstanceOf(FileFormatException.class)
        .hasRootCauseInstanceOf(ArithmeticException.class)
        .message()
        .startsWith("line 9: the rules failed: the rule \"tick\" threw")
        .doesNotContain("\033")
        .hasSizeLessThan(400);
  }

  private static void assertEditRefused(String was, String now, int line, String cause) {
    assertRefused(REAL_TIME.replace(was, now), line, cause);
  }

  private static void assertRefused(String text, int line, String cause) {
    assertThatThrownBy(() -> READER.parse(text))
        .isInstanceOf(FileFormatException.class)
        .hasMessageStartingWith("line " + line + ": ")
        .hasMessageContaining(cause);
  }
}
