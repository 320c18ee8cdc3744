package io.github.movewright.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GridTextTest {
  @Test
  void aPictureIsTheSameHoweverItsLinesEnd() {
    Grid<Character> expected =
        Grid.filled(3, 2, ' ').with(new Cell(0, 0), '#').with(new Cell(1, 1), '█');

    assertThat(List.of("#  \n █ ", "#  \r\n █ \r\n", "\uFEFF#  \r █ ", "\n\n#  \n █ \n\n"))
        .map(Grid::parse)
        .containsOnly(expected);
    assertThat(expected.toText()).isEqualTo("#  \n █ ");
  }

  @Test
  void longerContentsStandInColumns() {
    assertThat(Grid.of(2, 2, cell -> 7 * cell.x() + 5 * cell.y()).toText())
        .isEqualTo(" 0  7\n 5 12");
  }

  @Test
  void whatIsNoRectangleOfSymbolsIsRefusedWithItsPlace() {
    Map.of(
            "", "is empty",
            "\n\r\n", "is empty",
            "ab\nc", "row 1 of the text is 1 wide, but row 0 is 2",
            "ab\n\ncd", "row 1 of the text is 0 wide",
            "ab\nc🧱", "the symbol at 1,1")
        .forEach(
            (picture, cause) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(() -> Grid.parse(picture))
                    .withMessageContaining(cause));
  }

  @Test
  void aSymbolThatALegendLacksIsNamed() {
    Map<Character, Integer> legend = Map.of('.', 0, '#', 1);

    assertThat(Grid.parse(".#").map(legend::get)).isEqualTo(Grid.of(2, 1, Cell::x));
    assertThatNullPointerException()
        .isThrownBy(() -> Grid.parse(".x").map(legend::get))
        .withMessage("the x at 1,0 was converted to null");
  }
}
