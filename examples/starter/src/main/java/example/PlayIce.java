package example;

import example.Ice.Skater;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.player.Player;
import io.github.movewright.view.Action;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.List;

/** The looks and controls of {@link Ice}. Plays in the terminal, or with "window" in a window. */
final class PlayIce {
  public static void main(String[] args) {
    if (List.of(args).contains("window")) {
      Player.window(presentation());
    } else {
      Player.terminal(presentation());
    }
  }

  static Presentation<Skater, Direction> presentation() {
    var builder = Presentation.builder(new Ice(), scene -> screen(scene.state()));
    for (Direction way : Direction.values()) {
      builder.key(Key.arrow(way), "slide", scene -> Action.play(way));
    }
    return builder.title("Ice").build();
  }

  private static Screen screen(Skater skater) {
    Panel rink = Panel.of(Ice.RINK.width(), Ice.RINK.height(), cell -> tile(skater, cell));
    return Screen.of(rink).withStatus("Gems left: " + skater.gemsLeft().size());
  }

  private static Tile tile(Skater skater, Cell cell) {
    if (cell.equals(skater.at())) {
      return Tile.of("@").withColour(Colour.BLUE);
    }
    if (skater.gemsLeft().contains(cell)) {
      return Tile.of("*").withColour(Colour.ORANGE);
    }
    return Ice.isIce(cell) ? Tile.empty() : Tile.block("#").withColour(Colour.GREY);
  }
}
