package example;

import io.github.movewright.control.Playable;
import io.github.movewright.design.Generator;
import io.github.movewright.design.Level;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.List;

/** Makes levels of {@link Ice}: how to draw one, how to change it a little, and what to wish. */
final class IceLevels {
  private static final int WIDTH = 9;
  private static final int HEIGHT = 7;
  private static final String THINGS = "@***#########";

  static final Generator<Ice> GENERATOR =
      Generator.of(IceLevels::draw)
          .withChange(IceLevels::change)
          .where("at least 3 moves", rating -> rating.moves() >= 3);

  static Ice draw(Dice dice) {
    Grid<Character> rink = Grid.filled(WIDTH, HEIGHT, '.');
    List<Cell> places = dice.shuffled(rink.cells().toList());
    for (int i = 0; i < THINGS.length(); i++) {
      rink = rink.with(places.get(i), THINGS.charAt(i));
    }
    return new Ice(rink);
  }

  /** Moves the skater, a gem or a rock to an empty cell. */
  static Ice change(Ice ice, Dice dice) {
    Grid<Character> rink = ice.rink();
    Cell from = dice.pick(rink.cells().filter(cell -> rink.get(cell) != '.').toList());
    Cell to = dice.pick(rink.cells().filter(cell -> rink.get(cell) == '.').toList());
    return new Ice(rink.with(to, rink.get(from)).with(from, '.'));
  }

  /** Returns twenty levels from easy to hard, the same on every run. */
  static Playable pack() {
    List<Level<Ice>> levels = GENERATOR.pack(20, 7).orElseThrow();
    return Playable.pack("Ice", levels, level -> PlayIce.presentation(level.game()));
  }
}
