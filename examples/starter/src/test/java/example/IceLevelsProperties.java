package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.github.movewright.design.Level;
import io.github.movewright.design.LevelPack;
import io.github.movewright.grid.Grid;
import io.github.movewright.laws.Laws;
import io.github.movewright.search.Solver;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IceLevelsProperties {
  @Property(tries = 20)
  void aGeneratedLevelIsLawfulAndTakesTheMovesOfItsRating(@ForAll long seed) {
    Level<Grid<Character>> level = IceLevels.GENERATOR.random(seed).orElseThrow();
    Ice ice = new Ice(level.game());

    Laws.of(ice).checkEveryState();
    assertEquals(level.rating().moves(), shortest(ice));
  }

  @Test
  void everyLevelOfTheFileCanBeSolvedAtItsPar() {
    for (LevelPack.Entry<Ice> level : Ice.FORMAT.resource("ice.txt").levels()) {
      long moves = shortest(level.game());
      assertEquals(moves, level.par().orElse(moves), level.picture().toText());
    }
  }

  private static int shortest(Ice ice) {
    return Solver.of(ice).shortest().orElseThrow().moves().size();
  }
}
