package io.github.movewright.benchmarks.replay;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.util.List;

/** A walk with no end. Its rules cost next to nothing, so what is measured is the match. */
final class Wander implements NotatedGame<Cell, Direction> {
  private static final List<Direction> WAYS = List.of(Direction.values());

  @Override
  public Cell start() {
    return new Cell(0, 0);
  }

  @Override
  public List<Direction> moves(Cell at) {
    return WAYS;
  }

  @Override
  public Step<Cell> play(Cell at, Direction way) {
    return Step.to(new Cell(at.x() + way.dx(), at.y() + way.dy()));
  }

  @Override
  public Status status(Cell at) {
    return Status.playing();
  }

  @Override
  public String id() {
    return "wander";
  }

  @Override
  public String format(Direction way) {
    return way.name();
  }

  @Override
  public Direction parse(String text) {
    return Direction.valueOf(text);
  }
}
