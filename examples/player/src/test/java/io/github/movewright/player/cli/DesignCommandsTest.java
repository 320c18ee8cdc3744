package io.github.movewright.player.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands {@code rate} and {@code generate}. */
class DesignCommandsTest {
  private static final Pattern RATING_AND_COMMAND =
      Pattern.compile(
          " +(.*)\\R +Play it: examples/run play custom --cast \"(.*)\" --seats (.) --rules \"(.*)\"");

  @Test
  void ratesARiver() {
    Run run = Run.of("rate", "wolf-goat-cabbage");

    assertThat(run.code()).isEqualTo(Exit.SUCCESS);
    assertThat(run.lastLine()).startsWith("1.0 bits: 7 moves, 2 best solutions, 10 states");
  }

  @Test
  void theOptionsThatItPrintsMakeTheRiversThatItRated() {
    Run run = Run.of("generate", "river", "--seed", 7, "--count", 3, "--max-states", 60);
    var rivers = RATING_AND_COMMAND.matcher(run.out()).results().toList();

    assertThat(run.code()).isEqualTo(Exit.SUCCESS);
    assertThat(run.out()).contains("Bring everyone to the far bank.", "can row.");
    assertThat(run.err()).contains("seed 7");
    assertThat(rivers).hasSize(3);
    for (var river : rivers) {
      List<String> words =
          List.of(
              "rate",
              "custom",
              "--cast",
              river.group(2),
              "--seats",
              river.group(3),
              "--rules",
              river.group(4));
      assertThat(Run.of(words.toArray()).lastLine()).isEqualTo(river.group(1));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "rate missionaries --pairs 4; 1; impossible",
        "rate family --max-states 9; 3; stopped",
        "rate hunt; 2; choose from wolf-goat-cabbage",
        "generate river --seed 1 --count 50 --max-states 20; 3; turned down the most",
        "generate river --count 0; 2; count must be from 1 to 100",
        "generate; 2; choose from river"
      })
  void anythingElseHasItsCodeAndItsCause(String words, int code, String cause) {
    Run run = Run.of((Object[]) words.split(" "));

    assertThat(run.code()).isEqualTo(code);
    assertThat(run.out() + run.err()).contains(cause);
  }
}
