package io.github.movewright.view;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Direction;
import java.util.List;
import java.util.stream.Stream;

/** Screens with something of everything, for properties. */
public final class Screens {
  private static final List<String> GLYPHS =
      List.of("", "X", "▓", "漢", "🐐", "16", "e\u0301", "\033[2J", "<&>", "\n");

  private Screens() {}

  public static Screen random(long seed) {
    Dice dice = Chance.seeded(seed).dice();
    Panel[] panels =
        Stream.generate(() -> panel(dice)).limit(1 + dice.below(3)).toArray(Panel[]::new);
    int pointed = dice.below(panels.length);
    return Screen.of(panels)
        .withStatus(dice.pick(GLYPHS).repeat(dice.below(40)), "plain words ".repeat(dice.below(9)))
        .withCursor(new Cursor(pointed, dice.pick(panels[pointed].tiles().cells().toList())));
  }

  private static Panel panel(Dice dice) {
    return Panel.of(1 + dice.below(14), 1 + dice.below(14), cell -> tile(dice))
        .withTitle(dice.pick(GLYPHS).repeat(dice.below(6)))
        .withStyle(dice.pick(List.of(Panel.Style.values())));
  }

  private static Tile tile(Dice dice) {
    Tile tile = dice.below(5) == 0 ? Tile.block(dice.pick(GLYPHS)) : Tile.of(dice.pick(GLYPHS));
    tile = dice.below(3) == 0 ? tile.with(dice.pick(List.of(Emphasis.values()))) : tile;
    tile = dice.below(20) == 0 ? tile.withBorder(dice.pick(List.of(Direction.values()))) : tile;
    if (dice.below(100) == 0) {
      String sign = dice.below(2) == 0 ? "<" : dice.pick(GLYPHS);
      tile = tile.withSign(dice.pick(List.of(Direction.values())), sign);
    }
    return tile.withLabel(dice.pick(GLYPHS)).withColour(dice.pick(List.of(Colour.values())));
  }
}
