package io.github.movewright.path;

import static io.github.movewright.path.Movement.EIGHT_WAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("NullAway.Init") // JUnit fills the folder
class MovingAiTest {
  private static final String MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n";
  private static final Terrain TERRAIN = Terrain.parse("....\n####");

  @TempDir Path folder;

  @Test
  void readsAMapHoweverItWasSaved() throws IOException {
    List<String> forms =
        List.of(
            MAP,
            MAP.strip(),
            MAP.replace("\n", "\r\n"),
            MAP.replace("\n", " \n\n"),
            MAP.replace(" ", "\t"),
            (char) 0xFEFF + MAP,
            MAP.toLowerCase(Locale.ROOT),
            MAP.toUpperCase(Locale.ROOT),
            MAP.replace("height 2\nwidth 4", "Width 4\nHeight 2"));
    for (String form : forms) {
      assertThat(MovingAi.readMap(file(form))).isEqualTo(TERRAIN);
    }
    Path wide = Files.writeString(folder.resolve("wide"), MAP, StandardCharsets.UTF_16);
    assertThat(MovingAi.readMap(wide)).isEqualTo(TERRAIN);
  }

  @Test
  void waterIsCrossedAndLeftButNotEnteredFromLand() throws IOException {
    MovingAiMap lake =
        MovingAi.readWithWater(file("type octile\nheight 2\nwidth 4\nmap\nWwW.\n....\n"));
    String lines = "version 1\n0 lake.map 4 2 0 0 2 0 2\n0 lake.map 4 2 0 1 3 0 4\n";
    String more = "0 lake.map 4 2 0 0 3 1 3.414\n0 lake.map 4 2 0 1 0 0 0\n";

    assertThat(lake.land()).isEqualTo(Terrain.parse("###.\n...."));
    assertThat(MovingAi.readScenarios(file(lines + more), lake.land()))
        .hasSize(4)
        .allMatch(one -> one.accepts(lake.pathfinder(EIGHT_WAY).shortest(one.start(), one.goal())));
  }

  @Test
  void aSwimmerCutsNoCornerOfTheShoreAndNeverReturnsToTheWater() throws IOException {
    MovingAiMap bay = MovingAi.readWithWater(file("height 2\nwidth 4\nmap\nW..W\nWW..\n"));
    Cell start = new Cell(0, 0);
    Pathfinder paths = bay.pathfinder(EIGHT_WAY);

    assertThat(paths.shortest(start, new Cell(1, 1)).orElseThrow().length()).isEqualTo(2);
    assertThat(paths.shortest(start, new Cell(3, 0)).isImpossible()).isTrue();
  }

  @Test
  void wallsStayBlockedOnAMapWithWater() throws IOException {
    assertThat(MovingAi.readWithWater(file(MAP)).pathfinder(EIGHT_WAY).terrain())
        .isEqualTo(Terrain.parse("....\n###."));
  }

  @Test
  void givesTheLineOfAFaultInAMap() {
    assertBadMap("", 1, "but the file ends");
    assertBadMap("version 1\n", 1, "but got \"version 1\"");
    assertBadMap(MAP.replace("octile", "hex"), 1, "expected the type \"octile\"");
    assertBadMap(MAP.replace("2", "-2"), 2, "the height as a whole number");
    assertBadMap(MAP.replace("2", "0"), 2, "the height must be at least 1");
    assertBadMap(MAP.replace("width", "height"), 3, "the height twice");
    assertBadMap(MAP.replace("width 4\n", ""), 3, "gives no width");
    assertBadMap(MAP.replace("@OTW\n", ""), 5, "ends after 1 of its 2 rows");
    assertBadMap(MAP.replace("TW\n", ""), 6, "a width of 4, but this row's is 2");
    assertBadMap(MAP.replace(".GS.", "....."), 5, "a width of 4, but this row's is 5");
    assertBadMap(MAP + "....\n", 7, "there are more rows");
    assertBadMap(MAP.replace("O", "#"), 6, "the cell 1,1 is \"#\"");
  }

  @Test
  void refusesAHugeHeaderAtOnce() {
    assertBadMap("height 100000\nwidth 100000\nmap\n", 2, "claims 100000 by 100000");
    assertBadMap("height 999999999\n", 1, "claims 999999999 rows");
    assertBadMap("width 2000000\n", 1, "at most 1048576 wide");
    assertBadMap("height 99999999999999999999\n", 1, "at most 9 digits");
  }

  @Test
  void readsBothVersionsOfScenarios() throws IOException {
    String tabs = "version 1\r\n0\tmy maps/a.map\t4\t2\t0\t0\t3\t0\t3.00000000\r\n\r\n";
    String spaces = "version 1.0\n0 a.map 4 2 0 0 0 1 0\n0 a.map 4 2 1 0 1 0 0";
    List<Scenario> all = MovingAi.readScenarios(file(tabs + spaces), TERRAIN);
    assertThat(all).hasToString("[0,0 to 3,0, 0,0 to 0,1, 1,0 to 1,0]");
    assertThat(all.get(0).length()).hasValue(3);
    assertThat(all.get(1).length()).isEmpty();
    assertThat(all.get(2).length()).hasValue(0);
    Pathfinder paths = Pathfinder.of(TERRAIN, EIGHT_WAY);
    assertThat(all).allMatch(one -> one.accepts(paths.shortest(one.start(), one.goal())));
  }

  @Test
  void allowsForRoundingAndNoMore() {
    Cell start = new Cell(0, 0);
    Cell goal = new Cell(3, 0);
    Answer<Route> three = Pathfinder.of(TERRAIN, EIGHT_WAY).shortest(start, goal);
    assertThat(new Scenario(start, goal, OptionalDouble.of(3.006)).accepts(three)).isTrue();
    assertThat(new Scenario(start, goal, OptionalDouble.of(3.007)).accepts(three)).isFalse();
    assertThat(new Scenario(start, goal, OptionalDouble.empty()).accepts(three)).isFalse();
    assertThat(new Scenario(goal, start, OptionalDouble.of(3)).accepts(three)).isFalse();
  }

  @Test
  void givesTheLineOfAFaultInScenarios() {
    assertBadScenario("0 a.map 4 2 0 0 3", "expected bucket, map");
    assertBadScenario("0 a.map 5 2 0 0 3 0 3", "for a map of 5 by 2, not 4 by 2");
    assertBadScenario("0 a.map 4 2 0 0 4 0 3", "the goal 4,0 is outside the map of 4 by 2");
    assertBadScenario("0 a.map 4 2 0 x 3 0 3", "the start's y");
    assertBadScenario("0 a.map 4 2 0 0 3 0 NaN", "a length such as 12.5");
    assertThatThrownBy(() -> MovingAi.readScenarios(file("version 2"), TERRAIN))
        .hasMessage("line 1: expected \"version 1\", but got \"version 2\"");
  }

  private void assertBadMap(String text, int line, String reason) {
    assertThatThrownBy(() -> MovingAi.readMap(file(text)))
        .isInstanceOf(FileFormatException.class)
        .hasMessageStartingWith("line " + line + ": ")
        .hasMessageContaining(reason);
  }

  private void assertBadScenario(String line, String reason) {
    assertThatThrownBy(() -> MovingAi.readScenarios(file("version 1\n\n" + line), TERRAIN))
        .isInstanceOf(FileFormatException.class)
        .hasMessageStartingWith("line 3: ")
        .hasMessageContaining(reason);
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("input"), text);
  }
}
