package example;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * A skater slides until a rock or the edge is in the way, and must pick up every gem.
 *
 * @param rink the level: {@code @} is where the skater starts, {@code #} a rock and {@code *} a gem
 */
record Ice(Grid<Character> rink) implements NotatedGame<Ice.Skater, Direction> {
  static final Ice FIRST =
      new Ice(
          Grid.parse(
              """
              @..#...
              .*....#
              #...*..
              ..#....
              .*...#.
              """));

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

  // The rest is only for saving.

  @Override
  public String id() {
    return "ice";
  }

  @Override
  public Settings settings() {
    return Settings.empty().with("rink", rink.toText().replace('\n', '/'));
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
