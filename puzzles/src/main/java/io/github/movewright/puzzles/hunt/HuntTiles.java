package io.github.movewright.puzzles.hunt;

import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Optional;

/** How elements look. */
final class HuntTiles {
  /** A free cell in sight, which sets it apart from the fog. */
  static final Tile FLOOR = Tile.of("·").withAscii(".").withColour(Colour.GREY).withLabel("free");

  // Warm colours warn of evil, and the three bots of a usual game never share one.
  private static final List<Colour> FRIENDLY = List.of(Colour.BLUE, Colour.CYAN, Colour.PLAIN);
  private static final List<Colour> EVIL = List.of(Colour.RED, Colour.ORANGE, Colour.PURPLE);

  private static final Tile WALL = plain(ElementKind.WALL, Colour.GREY);

  private HuntTiles() {}

  /** Returns the tile of a kind, unless it is not drawn. */
  static Optional<Tile> of(ElementKind kind) {
    return kind.equals(ElementKind.WALL)
        ? Optional.of(WALL)
        : Optional.ofNullable(kind.colour).map(colour -> plain(kind, colour));
  }

  /** Returns the tile of what matters most among the elements of a cell, if any is drawn. */
  static Optional<Tile> of(List<Element> elements) {
    Element top = null;
    for (Element element : elements) {
      if (element.kind().colour != null && (top == null || rank(element) >= rank(top))) {
        top = element;
      }
    }
    if (top == null) {
      return Optional.empty();
    }
    return top instanceof HuntPlayer player ? Optional.of(of(player)) : of(top.kind());
  }

  static Tile of(HuntPlayer player) {
    Tile alive = plain(player.kind(), colourOf(player)).withLabel(player.name());
    if (player.isAlive()) {
      return alive;
    }
    Tile dead =
        player.kind().equals(ElementKind.HUMAN)
            ? Tile.of(String.valueOf(FieldText.DEAD_HUMAN)).withColour(alive.colour())
            : alive.with(Emphasis.DIMMED);
    return dead.withAscii("x").withLabel(player.name() + ", dead");
  }

  private static Tile plain(ElementKind kind, Colour colour) {
    String glyph = String.valueOf(kind.glyph);
    Tile tile = kind.equals(ElementKind.WALL) ? Tile.block(glyph) : Tile.of(glyph);
    return tile.withAscii(FieldText.typed(kind)).withColour(colour).withLabel(kind.name);
  }

  static Colour colourOf(HuntPlayer player) {
    if (player.kind().equals(ElementKind.HUMAN)) {
      return Colour.GREEN;
    }
    List<Colour> colours = player.kind().equals(ElementKind.EVIL_BOT) ? EVIL : FRIENDLY;
    return colours.get((player.number() - HuntPlayer.HUMAN_NUMBER - 1) % colours.size());
  }

  private static int rank(Element element) {
    if (element.kind().equals(ElementKind.HUMAN)) {
      return 4;
    }
    if (element instanceof HuntPlayer bot && bot.isAlive()) {
      return bot.kind().equals(ElementKind.EVIL_BOT) ? 3 : 2;
    }
    return element instanceof HuntPlayer ? 0 : 1;
  }
}
