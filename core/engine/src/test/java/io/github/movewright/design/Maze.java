package io.github.movewright.design;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import java.util.List;

/** A walk from {@code @} to any {@code *}, round the walls. */
record Maze(Grid<Character> map) implements Game<Cell, Direction> {
  static final LevelFormat<Maze> DOTTED = withGround('.');
  static final LevelFormat<Maze> SPACED = withGround(' ');

  Maze {
    if (map.cells().noneMatch(cell -> map.get(cell) == '*')) {
      throw new IllegalArgumentException("there is no way out");
    }
  }

  private static LevelFormat<Maze> withGround(char ground) {
    return LevelFormat.of(Maze::new)
        .with(ground, "floor")
        .with('#', "wall")
        .withOne('@', "walker")
        .with('*', "exit");
  }

  @Override
  public Cell start() {
    return map.cells().filter(cell -> map.get(cell) == '@').findFirst().orElseThrow();
  }

  @Override
  public List<Direction> moves(Cell at) {
    return legalAmong(at, List.of(Direction.values()));
  }

  @Override
  public Step<Cell> play(Cell at, Direction way) {
    Cell to = at.step(way);
    boolean free = map.get(at) != '*' && map.contains(to) && map.get(to) != '#';
    return free ? Step.to(to) : Step.refused("no way");
  }

  @Override
  public Status status(Cell at) {
    return map.get(at) == '*' ? Status.solved() : Status.playing();
  }
}
