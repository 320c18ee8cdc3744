package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.movewright.control.Playable;
import io.github.movewright.design.Level;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Settings;
import io.github.movewright.laws.Laws;
import io.github.movewright.search.Solver;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IceLevelsProperties {
  @Property(tries = 20)
  void aGeneratedLevelIsLawfulAndTakesTheMovesOfItsRating(@ForAll long seed) {
    Level<Ice> level = IceLevels.GENERATOR.random(seed).orElseThrow();

    Laws.of(level.game()).checkEveryState();
    assertEquals(
        level.rating().moves(), Solver.of(level.game()).shortest().orElseThrow().moves().size());
  }

  @Property(tries = 100)
  void aChangeMovesOneThing(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    Ice before = IceLevels.draw(dice);
    Ice after = IceLevels.change(before, dice);

    assertEquals(2, after.rink().differences(before.rink()).size());
    assertEquals(3, after.start().gemsLeft().size());
  }

  @Property(tries = 3)
  void aPackGetsHarderFromLevelToLevel(@ForAll long seed) {
    List<Level<Ice>> pack = IceLevels.GENERATOR.withEffort(200).pack(10, seed).orElseThrow();

    for (int i = 1; i < pack.size(); i++) {
      assertTrue(pack.get(i - 1).rating().bits() < pack.get(i).rating().bits());
    }
  }

  @Test
  void thePackHasTwentyLevelsThatOpen() {
    Playable pack = IceLevels.pack();

    assertEquals(20, pack.levelCount());
    assertEquals("Ice", pack.create(Settings.empty().with("level", 20)).title());
  }
}
