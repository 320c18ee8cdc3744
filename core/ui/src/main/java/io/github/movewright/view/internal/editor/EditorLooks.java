package io.github.movewright.view.internal.editor;

import io.github.movewright.design.LevelFormat;
import io.github.movewright.design.LevelPack;
import io.github.movewright.game.Game;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Action;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The editor's screen and controls: the picture in the game's own tiles, beside a toolbox. */
public final class EditorLooks {
  private static final String BRUSH = "brush";

  private final LevelFormat<?> format;
  private final GameTiles tiles;
  private final Map<Character, String> names;
  private final List<Character> symbols;
  private final List<Tile> brushes;

  /** Learns the tiles from a pack's levels, given the looks of the game that a picture makes. */
  public EditorLooks(LevelPack<?> pack, Function<Grid<Character>, Presentation<?, ?>> looks) {
    format = pack.format();
    tiles = new GameTiles(pack, looks);
    names = format.symbols();
    symbols = List.copyOf(names.keySet());
    brushes =
        symbols.stream()
            .map(symbol -> tiles.of(symbol).withLabel(names.getOrDefault(symbol, "")))
            .toList();
  }

  /** Returns whether a game is the editing of a picture. */
  public static boolean isEditing(Game<?, ?> game) {
    return game instanceof Editing;
  }

  /** Returns the editor on a picture, whose drafts are saved under an id and settings. */
  public Presentation<?, ?> of(String id, String title, Grid<Character> start, Settings settings) {
    Editing game = new Editing(id, format, start, settings);
    var builder =
        Presentation.builder(game, this::screen)
            .click("paint", this::click)
            .paint((scene, first) -> scene.panel() == 0 ? click(scene) : Action.none());
    for (int index = 0; index < Math.min(symbols.size(), 9); index++) {
      Action<Edit> take = take(index);
      builder.key(Key.of((char) ('1' + index)), "choose what to paint", scene -> take);
    }
    for (Edit.Tool tool : Edit.Tool.values()) {
      builder.key(Key.of(tool.key()), tool.toString(), scene -> Action.play(tool));
    }
    return builder.title(title).build();
  }

  private Screen screen(Scene<Grid<Character>> scene) {
    return Screen.of(tiles.panel(scene.state(), names), new Toolbox(brushes, brush(scene)).panel());
  }

  private Action<Edit> click(Scene<Grid<Character>> scene) {
    if (scene.panel() > 0) {
      int tool = scene.cell().y() - symbols.size();
      return tool < 0 ? take(scene.cell().y()) : Action.play(Edit.Tool.values()[tool]);
    }
    char symbol = symbols.get(brush(scene));
    return scene.state().get(scene.cell()) == symbol
        ? Action.none()
        : Action.play(new Edit.Paint(scene.cell(), symbol));
  }

  // A choice is 0 at first, which stands for the symbol after the ground: mostly the wall.
  private Action<Edit> take(int brush) {
    return Action.choose(BRUSH, brush - 1);
  }

  private int brush(Scene<?> scene) {
    return Math.floorMod(scene.choice(BRUSH) + 1, symbols.size());
  }
}
