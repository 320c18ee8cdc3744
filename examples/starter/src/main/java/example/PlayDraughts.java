package example;

import example.Draughts.Board;
import io.github.movewright.grid.Cell;
import io.github.movewright.player.Player;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Tile;
import java.util.List;

/** Plays {@link Draughts} against the computer, in a window. */
public final class PlayDraughts {
  private PlayDraughts() {}

  static final Picture MAN =
      Picture.of(Picture.circle(50, 50, 37), Picture.circle(50, 50, 27)).withStroke(0xF3E2C0, 3);
  static final Picture KING =
      Picture.of(MAN, Picture.path("M37 61l-4-21 11 9 6-14 6 14 11-9-4 21z").withFill(0xFFD24A));

  static Tile tile(Board board, Cell square) {
    int man = board.men().get(square);
    Picture piece = (Math.abs(man) == 2 ? KING : MAN).withFill(man > 0 ? 0xCC3B33 : 0x474B59);
    Tile tile = man == 0 ? Tile.empty() : Tile.of("" + "Bb.rR".charAt(man + 2)).withSprite(piece);
    return Draughts.isDark(square) ? tile.withBackground(Colour.ORANGE) : tile;
  }

  static Presentation<Board, List<Cell>> looks() {
    return Presentation.builder(new Draughts(), 8, 8, PlayDraughts::tile)
        .route("move a man", move -> move)
        .rules("Take all the black men.", "If you can jump, you must.")
        .computer(2)
        .build();
  }

  /** Opens the window. */
  public static void main(String[] args) {
    Player.window(looks());
  }
}
