package io.github.movewright.puzzles.river;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.river.River;
import io.github.movewright.search.Solver;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CustomRiverTest {
  private static final String EVERY_RULE =
      "turns farmer son; apart wolf goat unless farmer; never-outnumber wolves goats; load 130;"
          + " trips son 3; rest farmer";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "farmer, wolf, goat, cabbage | rowers farmer; apart wolf goat unless farmer; apart goat cabbage unless farmer | 7 | 2",
        "3 sheep, 3 wolves | never-outnumber wolves sheep | 11 | 4",
        "2 fathers, 2 sons | load 80 | 9 | 1"
      })
  void theClassicsCanBeWrittenOut(String cast, String rules, int crossings, int solutions) {
    Solver<?, ?> solver = Solver.of(Rivers.custom(cast, 2, rules));

    assertThat(solver.shortest().orElseThrow().moves()).hasSize(crossings);
    assertThat(solver.countShortest().orElseThrow()).isEqualTo(solutions);
  }

  @Test
  void everyRuleIsWordedForPeople() {
    assertThat(Rivers.custom("farmer, son, 2 wolves, 2 goats", 3, EVERY_RULE).instructions())
        .containsExactly(
            "Bring everyone to the far bank. The boat holds 3.",
            "Only the farmer or the son can row.",
            "Each trip needs a rower aboard who did not row the one before.",
            "On a bank without the farmer, a wolf would eat a goat.",
            "On a bank with goats, wolves must never outnumber them.",
            "The boat carries 130 kg: farmer 80, son 40, wolf 50, goat 40.",
            "The son can cross only 3 times.",
            "The farmer cannot cross twice in a row.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "turns farmer son | goat | only the farmer or the son can row",
        "turns farmer son | farmer, goat/farmer | nobody can row twice in a row",
        "trips goat 1 | goat/goat | the goat can cross only once",
        "rest goat | son, goat/goat | the goat cannot cross twice in a row"
      })
  void aRefusalNamesTheBrokenRule(String rules, String moves, String reason) {
    River<String> river = Rivers.custom("farmer, son, goat", 2, rules);
    String[] trips = moves.split("/");
    var state =
        trips.length == 1
            ? river.start()
            : river.play(river.start(), river.parse(trips[0])).orElseThrow();

    assertThat(
            river
                .play(state, river.parse(trips[trips.length - 1]))
                .refusal()
                .orElseThrow()
                .reason())
        .isEqualTo(reason);
  }

  @Test
  void textAsPeopleTypeItMakesTheSameRiver() {
    assertThat(Rivers.custom(" Farmer ,goose,\r\n1 Goose,", 2, "ROWERS\t farmer;\n").settings())
        .isEqualTo(Rivers.custom("farmer, 2 geese", 2, "rowers farmer").settings());
    assertThat(
            Rivers.custom(
                    "son, hen, 2 corn", 2, "rowers son, hen; apart hen sacks of corn unless son")
                .settings()
                .text("rules"))
        .isEqualTo("rowers son hen; apart hen corn unless son");
  }

  @Test
  void whatSavedGamesDependOnStays() throws FileFormatException {
    String saved =
        """
        movewright replay 1
        game custom
        rules 1
        ticks-per-second 10
        set by-hand true
        set cast farmer, son, 2 wolves, 2 goats
        set rules %s
        set seats 3
        moves
        0 board son, wolf, goat
        end 0 (1 move)
        """
            .formatted(EVERY_RULE);

    assertThat(MatchReader.of(Catalogue.factories()).parse(saved).toText())
        .isEqualTo(
            saved
                .replace("replay 1", "replay 2")
                .replace("\nend ", "\ncheck 209132c1 turn of 1\nend "));
    assertThat(Stream.of(StockMember.values()).map(one -> one + " " + one.kilograms))
        .containsSubsequence(
            ("farmer 80,ferryman 90,father 80,mother 60,son 40,daughter 30,policeman 90,thief 70,"
                    + "wolf 50,fox 10,dog 30,cat 5,mouse 1,goat 40,sheep 50,pig 90,rabbit 5,hen 5,"
                    + "goose 10,cabbage 5,carrot 1,corn 20,cheese 10")
                .split(","));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "farmer, dragon | rowers farmer | cannot have \"dragon\"; choose from farmer,",
        "farmer, geese | rowers farmer | how many geese",
        "999 geese, goose | rowers goose | more than 999 geese",
        ", | rowers farmer | the cast is empty",
        "farmer, goat | rowers son | \"son\", who is not in the cast, in: rowers son",
        "farmer, goat | rowers | write one of: rowers WHO...",
        "farmer, goat | apart farmer goat if | cannot have \"apart farmer goat if\"",
        "farmer, goat | load 99999999999 | cannot have",
        "farmer, 2 goats | rest goat | one goat among 2",
        "wolf, goat | apart wolf goat | the start breaks a rule: the wolf would eat the goat"
      })
  void badTextNamesItsCause(String cast, String rules, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rivers.custom(cast, 2, rules))
        .withMessageContaining(cause);
  }

  @Test
  void theNumberOfRulesIsBounded() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rivers.custom("goat", 2, "rest goat;".repeat(101)))
        .withMessageContaining("more than 100");
  }
}
