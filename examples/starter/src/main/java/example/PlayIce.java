package example;

import example.Ice.Skater;
import io.github.movewright.control.Playable;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.view.Action;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;

/** The looks and controls of {@link Ice}. Plays in the terminal, or with "window" in a window. */
final class PlayIce {
  // A terminal shows the letter, and a window the sprite. What has an id glides when it moves.
  private static final Tile SKATER =
      Tile.of("@").withColour(Colour.BLUE).withSprite(Picture.circle(50, 50, 34).withId("skater"));
  private static final Tile GEM =
      Tile.of("*")
          .withColour(Colour.ORANGE)
          .withSprite(Picture.polygon(34, 28, 66, 28, 80, 45, 50, 78, 20, 45));

  public static void main(String[] args) {
    Launcher.open(args, pack(), daily());
  }

  /** Returns the levels of a file, with hints, progress and an editor. */
  static Playable pack() {
    return Playable.pack("Ice", Ice.FORMAT.resource("ice.txt"), PlayIce::presentation);
  }

  static Playable daily() {
    return Playable.of("ice", "Ice", settings -> presentation(invented(settings.number("seed"))))
        .withOpenSeed()
        .daily("Daily ice");
  }

  private static Ice invented(long seed) {
    return new Ice(IceLevels.GENERATOR.withEffort(200).hardest(seed).orElseThrow().game());
  }

  static Presentation<Skater, Direction> presentation(Ice ice) {
    var builder = Presentation.builder(ice, scene -> screen(ice, scene.state()));
    for (Direction way : Direction.values()) {
      builder.key(Key.arrow(way), "slide", scene -> Action.play(way));
    }
    return builder
        .title("Ice")
        .rules("Collect every gem.", "You slide until a rock or the edge stops you.")
        .build();
  }

  private static Screen screen(Ice ice, Skater skater) {
    Panel rink = Panel.of(ice.rink().width(), ice.rink().height(), cell -> tile(ice, skater, cell));
    return Screen.of(rink).withScore("Gems left", skater.gemsLeft().size());
  }

  private static Tile tile(Ice ice, Skater skater, Cell cell) {
    if (cell.equals(skater.at())) {
      return SKATER;
    }
    if (skater.gemsLeft().contains(cell)) {
      return GEM;
    }
    return ice.isIce(cell) ? Tile.empty() : Tile.block("#").withColour(Colour.GREY);
  }
}
