package io.github.movewright.path;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.internal.grid.PackedCell;
import io.github.movewright.path.internal.grid.SparseCellSet;
import io.github.movewright.path.internal.search.NoRoute;
import io.github.movewright.path.internal.search.PlaneBreadthFirst;
import io.github.movewright.path.internal.search.Routes;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limits;
import java.util.Collection;
import java.util.Objects;
import java.util.function.LongPredicate;

/**
 * Four-way breadth-first search on a plane with no edges, for a world that is endless or only
 * partly known. Making one costs nothing: cells are asked about as a search comes to them, each at
 * most once.
 *
 * <pre>{@code
 * Plane known = Plane.of((x, y) -> !walls.contains(new Cell(x, y))).within(Limits.states(1000));
 * Optional<Cell> step = known.firstStep(here, treasures).found();
 * }</pre>
 *
 * <p>The search is plain breadth first, and the first goal that it reaches wins. A state is an open
 * cell that the search reaches, the start and the goal included. With no limit, a search for what
 * cannot be reached stops only when memory runs short. Of equally short routes it takes the one
 * that goes up, right, down or left, in that order of preference, at the first step where they
 * differ. A plane is as safe to share between threads as its test is.
 */
public final class Plane {
  private final CellTest open;
  private final Limits limits;

  private Plane(CellTest open, Limits limits) {
    this.open = Objects.requireNonNull(open, "open");
    this.limits = Objects.requireNonNull(limits, "limits");
  }

  /** Returns the plane whose open cells pass a test. */
  public static Plane of(CellTest open) {
    return new Plane(open, Limits.none());
  }

  /** Returns this plane with other limits on each search. Memory is all that the search holds. */
  public Plane within(Limits limits) {
    return new Plane(open, limits);
  }

  /** Returns a shortest route to the nearest of the goals. Blocked goals are never reached. */
  public Answer<Route> nearest(Cell start, Collection<Cell> goals) {
    if (goals.isEmpty()) {
      return NoRoute.noGoal();
    }
    SparseCellSet set = new SparseCellSet();
    for (Cell goal : goals) {
      set.add(goal.x(), goal.y());
    }
    return nearest(start, set::contains);
  }

  /** Returns a shortest route to the nearest open cell that passes a test. */
  public Answer<Route> nearest(Cell start, CellTest goal) {
    Objects.requireNonNull(goal, "goal");
    LongPredicate isOpen =
        cell -> CellFunctions.isOpen(open, PackedCell.x(cell), PackedCell.y(cell));
    LongPredicate isGoal =
        cell -> CellFunctions.isGoal(goal, PackedCell.x(cell), PackedCell.y(cell));
    Budget budget = limits.start();
    return budget.run(() -> new PlaneBreadthFirst(isOpen, isGoal, budget).from(start));
  }

  /** Returns the cell to step on next for the nearest goal, or the start if it is a goal. */
  public Answer<Cell> firstStep(Cell start, Collection<Cell> goals) {
    return nearest(start, goals).map(Routes::firstStep);
  }

  /** Returns the first step towards the nearest open cell that passes a test. */
  public Answer<Cell> firstStep(Cell start, CellTest goal) {
    return nearest(start, goal).map(Routes::firstStep);
  }
}
