package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Event;
import io.github.movewright.grid.Cell;
import java.util.List;

/** What the hunt itself reports. A user's kinds {@linkplain Stage#report report} their own. */
public interface HuntEvent extends Event {
  /**
   * A treasure has left the field.
   *
   * @param treasure which one
   * @param by who took it, before the points were added
   */
  record TreasureTaken(Element treasure, HuntPlayer by) implements HuntEvent {}

  /**
   * A player's score or health is no longer what it was.
   *
   * @param player who, with the new score and health
   */
  record PlayerChanged(HuntPlayer player) implements HuntEvent {}

  /**
   * A step failed because the mover did not fit. Its meetings keep their effects.
   *
   * @param mover who tried
   * @param target where to
   * @param inTheWay the elements there; none if the cell is off the field
   */
  record NoRoom(Element mover, Cell target, List<Element> inTheWay) implements HuntEvent {
    /** Copies the elements. */
    public NoRoom {
      inTheWay = List.copyOf(inTheWay);
    }
  }

  /**
   * A step failed because its meetings killed the mover, who stays where it was.
   *
   * @param mover who tried
   * @param target where to
   */
  record Died(HuntPlayer mover, Cell target) implements HuntEvent {}
}
