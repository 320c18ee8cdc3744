package io.github.movewright.puzzles.hunt;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.path.Plane;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * All that one player knows at one moment: itself, what it sees and what it remembers. Nothing here
 * tells of the rest of the field, not even its size. Immutable.
 */
public final class PlayerView {
  private final HuntRules rules;
  private final HuntField field;
  private final HuntPlayer self;
  private final Memory memory;

  PlayerView(HuntRules rules, HuntField field, HuntPlayer self, Memory memory) {
    this.rules = rules;
    this.field = field;
    this.self = self;
    this.memory = memory;
  }

  /** Returns whose view this is. */
  public HuntPlayer self() {
    return self;
  }

  /** Returns what the player remembers. */
  public Memory memory() {
    return memory;
  }

  /** Returns whether a cell is in sight now. */
  public boolean sees(Cell cell) {
    return rules.sight.sees(field, self.cell(), cell);
  }

  /**
   * Returns the elements in sight now, the player included, in reading order. Kinds that are
   * neither drawn nor remembered cannot be seen.
   */
  public List<Element> seen() {
    return field.within(self.cell(), rules.sight.distance()).stream()
        .filter(element -> element.kind().colour != null || element.kind().remembered)
        .filter(element -> sees(element.cell()))
        .toList();
  }

  /**
   * Returns the first step of a shortest way to the nearest of some cells, by memory alone. The
   * search goes round remembered walls, and round other kinds that leave no room and have no
   * collision rule; every other cell counts as free. Of equally short ways it takes the one that
   * first goes up, else right, else down.
   *
   * @return nothing if the player is on one of the cells, or the search finds none of them among
   *     the first {@code search-cap} cells that it visits
   */
  public Optional<Direction> towards(Collection<Cell> goals) {
    Cell here = self.cell();
    return search(goals).found().flatMap(next -> ElementMover.direction(here, next));
  }

  // Only the cap may stop it: a bot that wandered for any other cause could not be replayed.
  private Answer<Cell> search(Collection<Cell> goals) {
    Answer<Cell> answer =
        Plane.of(this::seemsOpen)
            .within(Limits.states(rules.searchCap))
            .firstStep(self.cell(), goals);
    if (!(answer instanceof Answer.Stopped<Cell> stopped) || stopped.limit() == Limit.STATES) {
      return answer;
    }
    if (!Thread.interrupted()) {
      throw new IllegalStateException("the search of " + self.name() + " " + stopped);
    }
    try {
      return search(goals);
    } finally {
      Thread.currentThread().interrupt();
    }
  }

  private boolean seemsOpen(int x, int y) {
    ElementKind known = memory.kindAt(x, y);
    return known == null || !rules.isObstacle(known);
  }
}
