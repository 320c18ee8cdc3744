package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import example.Ice.Skater;
import io.github.movewright.grid.Direction;
import io.github.movewright.laws.Laws;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Key;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IceProperties {
  private final Ice ice = new Ice(Ice.FORMAT.picture("@..#...|.*....#|#...*..|..#....|.*...#."));
  private final Laws<Skater, Direction> laws =
      Laws.of(ice)
          .always("the skater is on the ice", skater -> ice.isIce(skater.at()))
          .everyMove(
              "no gem comes back",
              (before, way, step) -> before.gemsLeft().containsAll(step.state().gemsLeft()))
          .neverStuck();

  @Property
  void anyPlayIsLawful(@ForAll List<Integer> choices) {
    laws.check(choices);
  }

  @Test
  void everyStateIsLawful() {
    laws.checkEveryState();
  }

  @Test
  void theRinkCanBeCleared() {
    assertEquals(6, Solver.of(ice).shortest().orElseThrow().moves().size());
  }

  @Test
  void anArrowSlides() {
    var shown = PlayIce.presentation(ice);
    var scene = shown.scene(shown.game().start());
    assertEquals(Optional.of(Direction.DOWN), shown.press(scene, Key.DOWN).move());
  }
}
