package io.github.movewright.design;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Grid;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackFileTest {
  private static List<String> told(LevelPack<Maze> pack) {
    return pack.levels().stream()
        .map(
            level ->
                (level.name() + "/" + level.par().orElse(-1) + "/")
                    + level.picture().toText().replace('\n', '|'))
        .toList();
  }

  @Test
  void titlesAndParsStandAboveOrBelowAndCommentsAnywhere() {
    LevelPack<Maze> pack = Maze.SPACED.resource("/levels/as-people-keep-them.txt");

    assertThat(told(pack))
        .containsExactly(
            "/-1/####  |#@ ###|#   *#|######",
            "The bend/3/ ###|#@ #|# *#",
            "Duh!/-1/@*",
            "Open air/2/   |@ *",
            "One line/-1/#@#|# *");
    assertThat(told(Maze.SPACED.parse(pack.toText()))).isEqualTo(told(pack));
    assertThat(pack.isGenerated()).isFalse();
  }

  @Test
  void wordsApartAboveTheFirstLevelAloneAreNotItsTitle() {
    assertThat(told(Maze.DOTTED.parse("My mazes\n\n@*\n\n*@"))).containsExactly("/-1/@*", "/-1/*@");
    assertThat(told(Maze.DOTTED.parse("East\n\n@*\n\nWest\n\n*@")))
        .containsExactly("East/-1/@*", "West/-1/*@");
  }

  @Test
  void aParAndATitleMayEachStandApartAboveTheirPicture() {
    assertThat(told(Maze.DOTTED.parse("Par: 1\n\nTitle: East\n\n@*\n\nWest\n\nPar: 2\n\n*.@")))
        .containsExactly("East/1/@*", "West/2/*.@");
  }

  @Test
  void aFileMayBeIndentedPaddedAndSavedOnWindows(@TempDir Path folder) throws IOException {
    String text = "  Bend \r\n  ###\t\r\n  #@\u00A0* \r\n \r\n\r\n";
    Path file = Files.writeString(folder.resolve("a.txt"), text, UTF_16);

    assertThat(told(Maze.SPACED.read(file))).containsExactly("Bend/-1/### |#@ *");
  }

  @Test
  void rowsThatLostTheirTrailingSpacesAreFilled() {
    assertThat(Maze.SPACED.picture("##\n#@ *\n#")).isEqualTo(Grid.parse("##  \n#@ *\n#   "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "@*//@..>line 3: level 2 is refused: there is no way out",
        "@*@>line 1: level 1 is refused: a level needs one walker, but this has 2",
        "@.*/..>line 1: level 1 is refused: row 2 is 2 wide, but row 1 is 3",
        "@.*/.o.>line 2: this row has \"o\", which is none of the symbols",
        "#x#/@.*>line 1: this row has \"x\"",
        "@.*/.oo>line 2: this row has \"o\"",
        "@*//@ . *>line 3: this row has \" \"",
        "@*/Second/*@>line 2: this stands between rows",
        "Par: few/@*>line 1: expected one par",
        "@*//Par: 1>line 3: no picture follows",
        "Only words>line 1: there is no picture"
      })
  void aSlipIsRefusedWithItsLineAndReason(String lines, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Maze.DOTTED.parse(lines.replace('/', '\n')))
        .withMessageStartingWith(message);
  }

  @Test
  void symbolsMayBeTheMarksOfComments() {
    LevelFormat<Maze> odd =
        LevelFormat.of(Maze::new).with(';', "floor").with('@', "walker").with('*', "exit");

    assertThat(told(odd.parse(odd.parse("# @*\n;@*\n;;;").toText())))
        .containsExactly("/-1/;@*|;;;");
    assertThatThrownBy(() -> odd.parse("#;;\n;@*")).hasMessageStartingWith("line 1: this row has");
  }

  @Test
  void whatIsPastALimitOrMissingIsRefused() {
    for (String huge : List.of("@*" + ".".repeat(99), "@*\n" + "..\n".repeat(100))) {
      assertThatThrownBy(() -> Maze.DOTTED.parse(huge)).hasMessageContaining("at most 100 rows");
    }
    assertThatThrownBy(() -> Maze.DOTTED.parse("@*\n\n".repeat(10_001)))
        .hasMessageContaining("at most 10000 levels");
    assertThatThrownBy(() -> Maze.DOTTED.resource("none.txt"))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessage("none.txt: there is no such resource");
    assertThatIllegalArgumentException().isThrownBy(() -> Maze.DOTTED.with('#', "twice"));
    assertThatIllegalArgumentException().isThrownBy(() -> Maze.DOTTED.with('|', "bar"));
  }

  @Property(seed = "1", tries = 300)
  void anyPictureComesBackFromItsTextInLinesOrInOne(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    Grid<Character> picture =
        Grid.of(1 + dice.below(4), 1 + dice.below(4), cell -> dice.pick(List.of(' ', ' ', '#')));
    String text = Maze.SPACED.toText(picture);

    assertThat(Maze.SPACED.picture(text)).isEqualTo(picture);
    assertThat(Maze.SPACED.picture(text.replace('\n', '|'))).isEqualTo(picture);
  }

  @Test
  void aGeneratedPackIsWrittenWithItsParsAndKeepsItsFrame(@TempDir Path folder) throws IOException {
    List<Level<Grid<Character>>> found =
        Maze.SPACED
            .generator("#######|#@  # #|# #   #|#  # *#|#######")
            .withEffort(200)
            .pack(5, 1)
            .orElseThrow();
    Maze.SPACED.pack(found).write(folder.resolve("mazes.txt"));
    LevelPack<Maze> read = Maze.SPACED.read(folder.resolve("mazes.txt"));

    assertThat(read.isGenerated()).isTrue();
    assertThat(told(read))
        .allMatch(level -> level.matches(".*/#{7}(\\|#.{5}#){3}\\|#{7}"))
        .containsExactlyElementsOf(
            found.stream()
                .map(one -> "/" + one.rating().moves() + "/" + one.game().toText())
                .map(text -> text.replace('\n', '|'))
                .toList());
  }
}
