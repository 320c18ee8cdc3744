package io.github.movewright.path.internal.grid;

import io.github.movewright.game.internal.RuleFaults;
import io.github.movewright.grid.Cell;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Which steps a walker may take. All that depends on the cells around is a table look-up, so every
 * kind of movement costs a search the same.
 *
 * @param neighbours the cells that are one step away
 * @param openSides how many of the two cells beside a diagonal step must be open
 * @param test the user's test of each step, if there is one
 */
public record StepRules(
    Neighbourhood neighbours,
    int openSides,
    @Nullable BiPredicate<? super Cell, ? super Cell> test) {
  /** Returns whether these are four-way or eight-way steps that cut no corner and ask no test. */
  public boolean areStandard() {
    return test == null
        && (neighbours == Neighbourhood.FOUR
            || (neighbours == Neighbourhood.EIGHT && openSides == 2));
  }

  /** Returns whether these rules are sure to allow no step that others forbid. */
  @SuppressWarnings("ReferenceEquality") // nothing else can be known of two functions
  public boolean areWithin(StepRules others) {
    return neighbours == others.neighbours
        && (openSides >= others.openSides || !neighbours.passesCorners())
        && (others.test == null || test == others.test);
  }

  /** Returns the ways between a cell and its open neighbours, before the test is asked. */
  public int ways(int openAround) {
    return Ways.legalAmong(openAround, neighbours.passesCorners() ? openSides : 0)
        & neighbours.ways;
  }

  /** Returns whether the test, if there is one, allows a step between two numbered cells. */
  public boolean allow(CellIndex index, int from, int to) {
    return allow(index.x(from), index.y(from), index.x(to), index.y(to));
  }

  /** Returns the same for a step between two columns and rows. */
  public boolean allow(int fromX, int fromY, int toX, int toY) {
    try {
      return test == null || test.test(new Cell(fromX, fromY), new Cell(toX, toY));
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("step", new Cell(fromX, fromY) + " to " + new Cell(toX, toY), thrown);
    }
  }
}
