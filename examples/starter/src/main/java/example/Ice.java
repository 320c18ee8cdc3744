package example;

import io.github.movewright.design.LevelFormat;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** A skater slides until a rock or the edge is in the way, and must pick up every gem. */
record Ice(Grid<Character> rink) implements Game<Ice.Skater, Direction> {
  static final LevelFormat<Ice> FORMAT =
      LevelFormat.of(Ice::new)
          .with('.', "ice")
          .with('#', "rock")
          .with('*', "gem")
          .withOne('@', "skater");

  /** All that changes during play. */
  record Skater(Cell at, List<Cell> gemsLeft) {
    Skater {
      gemsLeft = List.copyOf(gemsLeft);
    }
  }

  boolean isIce(Cell cell) {
    return rink.contains(cell) && rink.get(cell) != '#';
  }

  private List<Cell> cellsOf(char symbol) {
    return rink.cells().filter(cell -> rink.get(cell) == symbol).toList();
  }

  @Override
  public Skater start() {
    return new Skater(cellsOf('@').get(0), cellsOf('*'));
  }

  @Override
  public Step<Skater> play(Skater skater, Direction way) {
    if (status(skater).isOver()) {
      return Step.refused("every gem is found");
    }
    if (!isIce(skater.at().step(way))) {
      return Step.refused("something is in the way");
    }
    Cell at = skater.at();
    List<Cell> gems = new ArrayList<>(skater.gemsLeft());
    while (isIce(at.step(way))) {
      at = at.step(way);
      gems.remove(at);
    }
    return Step.to(new Skater(at, gems));
  }

  @Override
  public List<Direction> moves(Skater skater) {
    return legalAmong(skater, List.of(Direction.values()));
  }

  @Override
  public Status status(Skater skater) {
    return skater.gemsLeft().isEmpty() ? Status.solved() : Status.playing();
  }
}
