package io.github.movewright.puzzles.hunt;

import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Optional;

/** How elements look. */
final class HuntTiles {
  /** A free cell in sight, which sets it apart from the fog. */
  static final Tile FLOOR =
      Tile.of("·")
          .withAscii(".")
          .withColour(Colour.GREY)
          .withLabel("free")
          .withSprite(HuntSprites.LIT);

  /** A cell of which the player knows nothing. */
  static final Tile FOG = Tile.empty().offBoard().withSprite(HuntSprites.FOG);

  /** A free cell that was in sight once. */
  static final Tile PASSED =
      Tile.of("·")
          .withAscii(".")
          .withColour(Colour.GREY)
          .withLabel("free when last seen")
          .withSprite(Picture.of())
          .with(Emphasis.DIMMED);

  // Warm colours warn of evil, and the three bots of a usual game never share one.
  private static final List<Colour> FRIENDLY = List.of(Colour.BLUE, Colour.CYAN, Colour.PLAIN);
  private static final List<Colour> EVIL = List.of(Colour.RED, Colour.ORANGE, Colour.PURPLE);

  private static final Tile WALL =
      plain(ElementKind.WALL, Colour.GREY).withSprite(HuntSprites.WALL);
  private static final Tile TREASURE =
      plain(ElementKind.TREASURE, Colour.YELLOW).withSprite(HuntSprites.TREASURE);

  private HuntTiles() {}

  /** Returns the tile of a kind, unless it is not drawn. */
  static Optional<Tile> of(ElementKind kind) {
    if (kind.equals(ElementKind.WALL) || kind.equals(ElementKind.TREASURE)) {
      return Optional.of(kind.equals(ElementKind.WALL) ? WALL : TREASURE);
    }
    return Optional.ofNullable(kind.colour).map(colour -> plain(kind, colour));
  }

  /** Returns the tile of what matters most in a cell, if any is drawn. Players glide. */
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
    return top instanceof HuntPlayer player
        ? Optional.of(
            of(player)
                .withSprite(HuntSprites.of(player).withId(List.of("in the maze", player.number()))))
        : of(top.kind());
  }

  static Tile of(HuntPlayer player) {
    boolean evil = player.kind().equals(ElementKind.EVIL_BOT);
    boolean human = player.kind().equals(ElementKind.HUMAN);
    String glyph = evil ? "☠" : "●";
    if (human) {
      glyph = String.valueOf(player.isAlive() ? player.kind().glyph : FieldText.DEAD_HUMAN);
    }
    Tile tile =
        Tile.of(glyph)
            .withColour(colourOf(player))
            .withLabel(player.name() + (evil ? ", evil" : ""));
    return player.isAlive()
        ? tile.withAscii(FieldText.typed(player.kind()))
        : tile.withAscii("x").withLabel(tile.label() + ", dead").with(Emphasis.DIMMED);
  }

  /** Returns a tile on the floor that is in sight. */
  static Tile lit(Tile tile) {
    return tile.isBlock()
        ? tile
        : tile.sprite()
            .map(sprite -> tile.withSprite(Picture.of(HuntSprites.LIT, sprite)))
            .orElse(tile);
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
