package io.github.movewright.view.internal.text;

import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Tile;

/**
 * How a piece of text is written, as the parameters of a terminal's escape code.
 *
 * @param weight codes for bold, faint, underlined and reversed, each after a semicolon
 */
record AnsiStyle(Colour colour, String weight) {
  static final AnsiStyle PLAIN = new AnsiStyle(Colour.PLAIN, "");
  static final AnsiStyle BOLD = new AnsiStyle(Colour.PLAIN, ";1");
  static final AnsiStyle FAINT = new AnsiStyle(Colour.PLAIN, ";2");

  static AnsiStyle of(Tile tile) {
    boolean faint =
        tile.has(Emphasis.DIMMED)
            || tile.has(Emphasis.GHOST)
            || tile.has(Emphasis.TRAIL)
            || (tile.glyph().isEmpty() && tile.label().isEmpty());
    boolean bold =
        tile.has(Emphasis.GIVEN) || tile.has(Emphasis.WINNING) || tile.has(Emphasis.PICKED);
    boolean hinted =
        tile.has(Emphasis.HINTED) || tile.has(Emphasis.REASON) || tile.has(Emphasis.CONTEXT);
    boolean pointed = tile.has(Emphasis.PICKED) || tile.has(Emphasis.TARGET);
    Colour own =
        pointed && tile.glyph().isEmpty()
            ? Colour.BLUE
            : tile.glyph().isEmpty() ? tile.background().orElse(tile.colour()) : tile.colour();
    return new AnsiStyle(
        tile.has(Emphasis.CONFLICT) ? Colour.RED : hinted ? Colour.GREEN : own,
        (bold ? ";1" : "")
            + (faint && !hinted && !pointed ? ";2" : "")
            + (tile.has(Emphasis.CONFLICT) ? ";4" : ""));
  }

  AnsiStyle reversed() {
    return new AnsiStyle(colour, weight.replace(";2", "") + ";7");
  }

  String codes(ColourDepth depth) {
    return switch (depth) {
      case NONE -> "";
      case WEIGHT -> weight;
      case COLOUR -> weight + colourCode();
    };
  }

  // The terminal's own colours, which its user has made readable, wherever it has one.
  private String colourCode() {
    return switch (colour) {
      case PLAIN -> "";
      case GREY -> ";38;5;244";
      case RED -> ";31";
      case ORANGE -> ";38;5;208";
      case YELLOW -> ";33";
      case GREEN -> ";32";
      case CYAN -> ";36";
      case BLUE -> ";94";
      case PURPLE -> ";35";
    };
  }
}
