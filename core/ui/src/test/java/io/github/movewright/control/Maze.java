package io.github.movewright.control;

import io.github.movewright.design.LevelFormat;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Action;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.List;

/** A walk to any exit, by the keys U, R, D and L. Its tiles differ from its symbols. */
record Maze(Grid<Character> map) implements Game<Cell, Direction> {
  static final LevelFormat<Maze> FORMAT =
      LevelFormat.of(Maze::new)
          .with(' ', "floor")
          .with('#', "wall")
          .withOne('@', "walker")
          .with('*', "exit");

  Maze {
    if (map.cells().noneMatch(cell -> map.get(cell) == '*')) {
      throw new IllegalArgumentException("there is no exit");
    }
  }

  static Playable pack(String file) {
    return Playable.pack("Mazes", FORMAT.parse(file), Maze::looks);
  }

  Presentation<Cell, Direction> looks() {
    var looks =
        Presentation.builder(
            this,
            scene ->
                Screen.of(Panel.of(map.width(), map.height(), cell -> tile(cell, scene.state()))));
    for (Direction way : Direction.values()) {
      looks.key(Key.of(way.name().charAt(0)), "walk", scene -> Action.play(way));
    }
    return looks.build();
  }

  private Tile tile(Cell cell, Cell at) {
    if (map.get(cell) == '#') {
      return Tile.block("W");
    }
    return Tile.of(cell.equals(at) ? "P" : map.get(cell) == '*' ? "E" : "-");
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
