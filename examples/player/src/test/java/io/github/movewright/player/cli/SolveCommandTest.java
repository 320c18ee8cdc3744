package io.github.movewright.player.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "family; 17 crossings",
        "tired-rowers; 9 crossings",
        "day-and-night; 11 crossings",
        "missionaries --pairs 100 --seats 4; 197 crossings",
        "missionaries --pairs 1; 1 crossing",
        "couples --pairs 4 --island --direct false; 26 crossings",
        "bridge --minutes 1,3,6,8,12; 7 crossings, 29 minutes",
        "conflicts --graph wolf-goat,goat-cabbage; 7 crossings"
      })
  void endsWithTheCrossings(String words, String lastLine) {
    Run run = solve(words);

    assertThat(run.code()).isEqualTo(Exit.SUCCESS);
    assertThat(run.lastLine()).isEqualTo(lastLine);
    assertThat(run.out().lines()).allMatch(line -> line.length() < 80);
  }

  @Test
  void aLimitOnStatesStopsAStateWithBillionsOfRefusedCrews() {
    String cast = "999 sheep, 999 wolves, 999 hens, 999 pigs";
    Run run =
        Run.of(
            "solve",
            "custom",
            "--cast",
            cast,
            "--seats",
            999,
            "--rules",
            "load 1",
            "--max-states",
            10);

    assertThat(run.code()).isEqualTo(Exit.STOPPED);
    assertThat(run.out()).contains("limit on states");
  }

  @Test
  void drawsBothBanksAfterEachCrossing() {
    assertThat(solve("wolf-goat-cabbage").out())
        .startsWith(
            """
                 At the start:
                 farmer, wolf, goat, cabbage \\_/~~~~

              1. To the far bank: farmer, goat
                               wolf, cabbage ~~~~\\_/ farmer, goat
            """);
  }

  @Test
  void namesSeveralOfAKindAndShowsWhatIsRemembered() {
    assertThat(solve("day-and-night").out())
        .contains(
            """
              1. To the far bank: 2 cats
                         2 owls, 2 hens ~~~~\\_/ 2 cats
                 (day: owls sleep for 1 more trip)
            """);
  }

  @Test
  void anImpossiblePuzzleSaysWhatWouldHelp() {
    Run run = solve("missionaries --pairs 4");

    assertThat(run.code()).isEqualTo(Exit.IMPOSSIBLE_OR_WRONG);
    assertThat(run.out())
        .contains("with 3 seats", "outnumbered on a bank")
        .doesNotContain("in the boat");
    assertThat(run.lastLine()).startsWith("impossible");
  }

  @Test
  void aSearchThatGivesUpSaysSo() {
    Run run = solve("couples --pairs 40 --seats 20 --max-states 50 --max-seconds 0");

    assertThat(run.code()).isEqualTo(Exit.STOPPED);
    assertThat(run.lastLine()).startsWith("stopped");
  }

  @Test
  void writesTheStateGraph() throws IOException {
    Path dot = folder.resolve("farm.dot");

    assertThat(Run.of("solve", "wolf-goat-cabbage", "--dot", dot).code()).isEqualTo(Exit.SUCCESS);
    assertThat(Files.readAllLines(dot))
        .filteredOn(line -> line.matches("  \\d+ \\[.*"))
        .hasSize(10);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "moat; unknown game \"moat\"",
        "family --pairs 2; --pairs",
        "missionaries --pairs -1; pairs must be a whole number",
        "missionaries --seats 0; seats must be a whole number",
        "missionaries --cannibals 9; the start breaks a rule",
        "family --max-states -1; cannot be negative",
        "family --dot no/such/folder/x.dot; folder"
      })
  void badInputNamesItsCause(String words, String cause) {
    Run run = solve(words);

    assertThat(run.code()).isEqualTo(Exit.BAD_INPUT);
    assertThat(run.err()).contains(cause).doesNotContain("\tat ");
    assertThat(run.out()).isEmpty();
  }

  private static Run solve(String words) {
    return Run.of((Object[]) ("solve " + words).split(" "));
  }
}
