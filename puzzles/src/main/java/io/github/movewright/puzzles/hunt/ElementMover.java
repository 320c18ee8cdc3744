package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes an element to another cell: first the meetings, then the question of room. */
final class ElementMover {
  /** A mover's own step, and one diversion by a meeting. */
  private static final int MOST_NESTED = 2;

  enum Outcome {
    ARRIVED,
    NO_ROOM,
    /** The mover is dead, was removed, or was sent elsewhere. */
    ENDED
  }

  private final Stage stage;
  private final List<Long> underWay = new ArrayList<>();

  ElementMover(Stage stage) {
    this.stage = stage;
  }

  /** Returns the way to a cell, if it is a neighbour. */
  static Optional<Direction> direction(Cell from, Cell to) {
    return Stream.of(Direction.values()).filter(way -> from.step(way).equals(to)).findFirst();
  }

  Outcome take(Element element, Cell target) {
    Element mover = stage.field().current(element);
    if (mover == null
        || isDead(mover)
        || Collections.frequency(underWay, mover.id) == MOST_NESTED) {
      return Outcome.ENDED;
    }
    underWay.add(mover.id);
    try {
      Outcome outcome = meetAndEnter(mover, target);
      stage.look(mover);
      return outcome;
    } finally {
      underWay.remove(underWay.size() - 1);
    }
  }

  private Outcome meetAndEnter(Element mover, Cell target) {
    for (Element there : othersAt(target, mover)) {
      meet(unmoved(there), onItsWay(mover));
      meet(onItsWay(mover), unmoved(there));
    }
    Element now = onItsWay(mover);
    if (now == null) {
      if (stage.field().current(mover) instanceof HuntPlayer player && !player.isAlive()) {
        stage.report(new HuntEvent.Died(player, target));
      }
      return Outcome.ENDED;
    }
    List<Element> others = othersAt(target, now);
    if (!stage.field().contains(target) || !now.size().fitsAmong(others)) {
      stage.report(new HuntEvent.NoRoom(now, target, others));
      return Outcome.NO_ROOM;
    }
    stage.relocate(now, target);
    return Outcome.ARRIVED;
  }

  private void meet(@Nullable Element self, @Nullable Element other) {
    if (self == null || other == null || self.kind().meeting == null) {
      return;
    }
    var meeting = self.kind().meeting;
    RuleException.call(
        self.kind().name,
        () -> self + " meeting " + other,
        () -> {
          meeting.meet(stage, self, other);
          return true;
        });
  }

  /** Returns an element as it is now, or null if a meeting has taken it from its cell. */
  private @Nullable Element unmoved(Element element) {
    Element now = stage.field().current(element);
    return now != null && now.cell().equals(element.cell()) ? now : null;
  }

  /** Returns the mover as it is now, or null if its step is over, which stops the meetings. */
  private @Nullable Element onItsWay(Element mover) {
    Element now = unmoved(mover);
    return now == null || isDead(now) ? null : now;
  }

  private List<Element> othersAt(Cell cell, Element mover) {
    List<Element> all = stage.field().at(cell);
    return cell.equals(mover.cell()) ? all.stream().filter(e -> e.id != mover.id).toList() : all;
  }

  private static boolean isDead(Element element) {
    return element instanceof HuntPlayer player && !player.isAlive();
  }
}
