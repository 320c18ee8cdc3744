package io.github.movewright.player.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("NullAway.Init") // JUnit fills the fields
class PathCommandTest {
  @TempDir Path folder;
  private Path map;

  @BeforeEach
  void writeMap() throws IOException {
    map = write("cave.map", "type octile\nheight 3\nwidth 6\nmap\n.@..@.\n.@..@.\n....@.\n");
  }

  @Test
  void drawsTheRoute() {
    assertThat(Run.of("path", map, "--from", "0,0", "--to", "3,1"))
        .isEqualTo(new Run(0, "S#..#.\n*#.G#.\n***.#.\n5 steps, length 5.414\n", ""));
    assertThat(Run.of("path", map, "--from", "0,0", "--to", "3,1", "--four-way").lastLine())
        .isEqualTo("6 steps, length 6.000");
  }

  @Test
  void showsOnlyThePartOfALargeMapAroundTheRoute() throws IOException {
    Path road = write("road.map", "type octile\nheight 1\nwidth 200\nmap\n" + ".".repeat(200));
    assertThat(Run.of("path", road, "--from", "100,0", "--to", "101,0").out())
        .isEqualTo("columns 97 to 104, rows 0 to 0\n...SG...\n1 step, length 1.000\n");
  }

  @Test
  void saysWhyThereIsNoRoute() {
    assertThat(Run.of("path", map, "--from", "0,0", "--to", "5,0"))
        .isEqualTo(new Run(1, "impossible: no route leads from 0,0 to 5,0\n", ""));
  }

  @Test
  void takesOtherRulesOfMovement() {
    assertThat(path("--from 0,0 --to 3,1 --movement king --corners ONE_OPEN").lastLine())
        .isEqualTo("4 steps, length 4.000");
    assertThat(path("--from 0,2 --to 3,0 --movement hex --avoid 0,2 --avoid 2,0").out())
        .isEqualTo(". # # G # .\n . # * . # .\n  S * . . # .\n3 steps, length 3.000\n");
  }

  @Test
  void answersOtherQuestions() {
    assertThat(path("--from 0,0 --to 5,0 --closest --straight --four-way").out())
        .endsWith("7 steps, length 7.000, ending on 3,0\nstraightened: 0,0 0,2 2,2 3,0\n");
    assertThat(path("--from 0,0 --range 3").out())
        .isEqualTo("0 # . . # .\n1 # . . # .\n2 3 . . # .\n4 cells in range\n");
    assertThat(path("--to 5,0 --distances").out()).endsWith(". . . . # 2\n3 cells can reach 5,0\n");
    assertThat(path("--from 5,1 --sight 9").out())
        .isEqualTo("    #.\n    #S\n    #.\n6 cells in view\n");
    assertThat(path("--from 1,0 --range 3"))
        .isEqualTo(new Run(1, "impossible: the start 1,0 is blocked\n", ""));
  }

  @Test
  void writesThePictureButNeverOverTheMap() throws IOException {
    Path svg = folder.resolve("route.svg");

    assertThat(Run.of("path", map, "--from", "0,0", "--to", "3,1", "--svg", svg).code()).isZero();
    assertThat(Files.readString(svg)).startsWith("<svg").contains(">G</text>");
    assertRefused("the map itself", map, "--from", "0,0", "--to", "3,1", "--svg", map);
  }

  @Test
  void checksScenariosOnWater() throws IOException {
    Path lake = write("lake.map", "type octile\nheight 2\nwidth 4\nmap\nWWW.\n....\n");
    Path trips =
        write("lake.scen", "version 1\n0 lake.map 4 2 0 0 2 0 2\n0 lake.map 4 2 0 1 3 0 4\n");

    assertThat(Run.of("path", lake, "--scenarios", trips))
        .isEqualTo(new Run(0, "2 of 2 optimal\n", ""));
  }

  @Test
  void waterCanBeSeenAcrossAndLeftButNotEntered() throws IOException {
    map = write("pond.map", "type octile\nheight 2\nwidth 3\nmap\n.W.\n...\n");

    assertThat(path("--from 0,0 --sight 9").out()).isEqualTo("S..\n...\n6 cells in view\n");
    assertThat(path("--to 2,0 --distances --corners any").out())
        .isEqualTo("4 1 0\n3 2 1\n6 cells can reach 2,0\n");
    assertThat(path("--from 0,0 --to 2,0 --corners any").lastLine())
        .isEqualTo("4 steps, length 4.000");
    assertThat(path("--from 0,0 --to 2,0").out()).isEqualTo("S#G\n***\n4 steps, length 4.000\n");
  }

  @Test
  void checksScenarios() throws IOException {
    String right = "version 1\n0 cave.map 6 3 0 0 3 1 5.41\n0 cave.map 6 3 0 0 5 0 0\n";
    assertThat(Run.of("path", map, "--scenarios", write("right.scen", right)))
        .isEqualTo(new Run(0, "2 of 2 optimal\n", ""));
    Path wrong = write("wrong.scen", right + "0 cave.map 6 3 0 0 0 2 3\n");
    String report = "0,0 to 0,2: the file gives length 3.000; found 2 steps, length 2.000\n";
    assertThat(Run.of("path", map, "--scenarios", wrong))
        .isEqualTo(new Run(1, report + "2 of 3 optimal\n", ""));
  }

  @Test
  void namesTheCauseOfBadInput() throws IOException {
    assertRefused("6,0 is outside the terrain of 6 by 3", map, "--from", "0,0", "--to", "6,0");
    assertRefused("expected a cell as x,y", map, "--from", "0", "--to", "1,1");
    assertRefused("give both --from and --to", map, "--from", "0,0");
    assertRefused("--from with --range", map, "--from", "0,0", "--to", "1,1", "--range", "2");
    assertRefused("but got -1.0", map, "--from", "0,0", "--range", "-1");
    assertRefused(
        "king, hex, but got \"queen\"", map, "--to", "0,0", "--distances", "--movement=queen");
    assertRefused("contradicts", map, "--to", "0,0", "--distances", "--movement=hex", "--four-way");
    assertRefused("no other option", map, "--scenarios", map, "--four-way");
    assertRefused("cave.map: line 1: expected \"version 1\"", map, "--scenarios", map);
    assertRefused("no scenario", map, "--scenarios", write("empty.scen", "version 1"));
    assertRefused("no such file", folder.resolve("lost.map"), "--scenarios", map);
    assertRefused("is a folder", folder, "--scenarios", map);
  }

  private Run path(String options) {
    return Run.of(Stream.concat(Stream.of("path", map), Stream.of(options.split(" "))).toArray());
  }

  private static void assertRefused(String cause, Object... words) {
    Object[] command = new Object[words.length + 1];
    command[0] = "path";
    System.arraycopy(words, 0, command, 1, words.length);
    Run run = Run.of(command);
    assertThat(run.code()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
