package io.github.movewright.logic.usage;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.logic.Deduction;
import io.github.movewright.logic.LogicPuzzle;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A logic puzzle puts one value on every spot. Its rules are stated once, each with a name for
 * people.
 */
public class Riddles {
  static final List<Cell> CELLS = Grid.filled(4, 4, 0).cells().toList();

  static List<Cell> row(int y) {
    return CELLS.stream().filter(cell -> cell.y() == y).toList();
  }

  static List<Cell> column(int x) {
    return CELLS.stream().filter(cell -> cell.x() == x).toList();
  }

  static int seen(List<Integer> heights) {
    int seen = 0;
    int highest = 0;
    for (int height : heights) {
      seen += height > highest ? 1 : 0;
      highest = Math.max(highest, height);
    }
    return seen;
  }

  /** Towers of four heights, in which a taller one hides those behind it. */
  static void towers() {
    LogicPuzzle.Builder<Cell, Integer> city = LogicPuzzle.builder(CELLS, List.of(1, 2, 3, 4));
    for (int i = 0; i < 4; i++) {
      city.different("row " + (i + 1) + " repeats no height", row(i));
      city.different("column " + (i + 1) + " repeats no height", column(i));
    }
    System.out.println(city.build().count().orElseThrow()); // 576

    LogicPuzzle<Cell, Integer> puzzle =
        city.rule("4 are seen along row 1", row(0), heights -> seen(heights) == 4)
            .rule("4 are seen down column 1", column(0), heights -> seen(heights) == 4)
            .given(new Cell(1, 1), 4)
            .build();
    System.out.println(puzzle.isUnique().orElseThrow()); // true
    Map<Cell, Integer> solution = puzzle.solve().orElseThrow();
    System.out.println(row(2).stream().map(solution::get).toList()); // [3, 1, 4, 2]

    Deduction<Cell, Integer> first = puzzle.hint(Map.of()).orElseThrow();
    System.out.println(solution.get(first.spot()).equals(first.value())); // true
    System.out.println(first.rules().size()); // 1
    System.out.println(puzzle.grade().orElseThrow().effort() > 0); // true
  }

  /**
   * A rule along a line remembers a small value from spot to spot, as a river's history rule does.
   */
  static void shading() {
    LogicPuzzle.Builder<Cell, Boolean> sheet = LogicPuzzle.builder(CELLS, List.of(false, true));
    for (int y = 0; y < 4; y++) {
      sheet.along(
          "row " + (y + 1) + " has no three shaded cells in a run",
          row(y),
          0,
          (run, shaded) ->
              !shaded ? Optional.of(0) : run < 2 ? Optional.of(run + 1) : Optional.empty(),
          run -> true);
    }
    System.out.println(sheet.build().count().orElseThrow()); // 28561

    sheet.exactly("four cells are shaded", 4, true, CELLS);
    sheet.connected("the shaded cells hang together", true, CELLS, (a, b) -> a.distanceTo(b) == 1);
    System.out.println(sheet.build().count().orElseThrow()); // 73

    sheet
        .atLeast("row 1 has a shaded cell", 1, true, row(0))
        .atMost("row 2 has none", 0, true, row(1));
    System.out.println(sheet.build().solve().isImpossible()); // true
  }

  public static void main(String[] args) {
    towers();
    shading();
  }
}
