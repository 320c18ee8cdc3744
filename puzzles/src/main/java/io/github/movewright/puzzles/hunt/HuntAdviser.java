package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.path.Plane;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import java.util.List;

/**
 * Advises the human from the full view: the shortest way to a treasure that passes no living evil
 * bot, and no cell that is full.
 */
final class HuntAdviser implements Adviser<HuntState, Direction> {
  @Override
  public Answer<Advice<Direction>> advise(HuntState state) {
    HuntField field = state.field();
    HuntPlayer human = state.human();
    return Plane.of((x, y) -> isSafe(field, human, new Cell(x, y)))
        .firstStep(human.cell(), (x, y) -> isGoal(field, human, new Cell(x, y)))
        .map(
            next ->
                Advice.of(ElementMover.direction(human.cell(), next).orElseThrow())
                    .withMarks(Emphasis.HINTED, List.of(new Cursor(0, next))));
  }

  // A rule can drop a small treasure at the human's feet, but only a step takes it.
  private static boolean isGoal(HuntField field, HuntPlayer human, Cell cell) {
    return field.holds(ElementKind.TREASURE, cell) && !cell.equals(human.cell());
  }

  private static boolean isSafe(HuntField field, HuntPlayer human, Cell cell) {
    if (cell.equals(human.cell()) || field.holds(ElementKind.TREASURE, cell)) {
      return true;
    }
    return field.contains(cell)
        && human.size().fitsAmong(field.at(cell))
        && field.at(cell).stream().noneMatch(CollisionRules::isDangerous);
  }
}
