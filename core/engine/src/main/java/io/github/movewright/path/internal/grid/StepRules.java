package io.github.movewright.path.internal.grid;

import io.github.movewright.game.internal.RuleFaults;
import io.github.movewright.grid.Cell;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Which steps a walker may take, and what they cost beyond their cells. All that depends on the
 * cells around is a table look-up, so every kind of movement costs a search the same.
 *
 * @param neighbours the cells that are one step away
 * @param openSides how many of the two cells beside a diagonal step must be open
 * @param test the user's test of each step, if there is one
 * @param extraCost the user's further cost of each step, if there is one
 */
public record StepRules(
    Neighbourhood neighbours,
    int openSides,
    @Nullable BiPredicate<? super Cell, ? super Cell> test,
    @Nullable ToDoubleBiFunction<? super Cell, ? super Cell> extraCost) {

  /** Makes rules that ask the user nothing. */
  public StepRules(Neighbourhood neighbours, int openSides) {
    this(neighbours, openSides, null, null);
  }

  /** Returns whether a user's function is asked about each step. */
  public boolean askUser() {
    return test != null || extraCost != null;
  }

  /** Returns whether these are four-way or eight-way steps that cut no corner and ask nothing. */
  public boolean areStandard() {
    return !askUser()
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

  /** Returns the ways between a cell and its open neighbours, before the user is asked. */
  public int ways(int openAround) {
    return Ways.legalAmong(openAround, neighbours.passesCorners() ? openSides : 0)
        & neighbours.ways;
  }

  /** Returns what the user adds to a step between numbered cells: infinity if it is forbidden. */
  public double extra(CellIndex index, int from, int to) {
    return extra(index.x(from), index.y(from), index.x(to), index.y(to));
  }

  /** Returns the same for a step between two columns and rows. */
  public double extra(int fromX, int fromY, int toX, int toY) {
    return askUser() ? ask(new Cell(fromX, fromY), new Cell(toX, toY)) : 0;
  }

  private double ask(Cell from, Cell to) {
    try {
      if (test != null && !test.test(from, to)) {
        return CostMap.BLOCKED;
      }
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("step", from + " to " + to, thrown);
    }
    double extra;
    try {
      extra = extraCost == null ? 0 : extraCost.applyAsDouble(from, to);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("extra cost", from + " to " + to, thrown);
    }
    if (!CostMap.isCost(extra)) {
      throw new IllegalArgumentException(
          "an extra cost is from 0 to 1e100, or infinity for a forbidden step, but that of "
              + (from + " to " + to + " is " + extra));
    }
    return extra;
  }
}
