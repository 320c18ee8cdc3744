package io.github.movewright.puzzles.tetromino;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws the held piece, the field with its ghost, and the pieces to come. */
final class TetrominoLooks {
  private static final int ROWS_A_PIECE = 3;
  private static final int SCORES_IN_LOG = 3;
  private static final Picture BEVELLED =
      Picture.of(
          Picture.rectangle(2, 2, 96, 96, 8),
          Picture.polygon(5, 5, 95, 5, 82, 18, 18, 18, 18, 82, 5, 95)
              .withFill(0xFFFFFF)
              .withOpacity(0.3),
          Picture.polygon(95, 95, 5, 95, 18, 82, 82, 82, 82, 18, 95, 5)
              .withFill(0)
              .withOpacity(0.22));
  private static final Map<Kind, Tile> BLOCKS = blocks();

  private TetrominoLooks() {}

  static Screen screen(Scene<TetrominoState> scene) {
    TetrominoState state = scene.state();
    Screen screen =
        Screen.of(
                tray(state.held().stream().toList(), !state.canHold()).withTitle("Hold"),
                field(state.field()),
                tray(state.preview(), false).withTitle("Next"))
            .withScore("Score", state.score())
            .withScore("Lines", state.lines())
            .withScore("Level", state.level())
            .withRules(
                "Turn and move the falling blocks so that they fill whole lines.",
                "A full line vanishes. The game ends when the pile reaches the top.")
            .withLog(
                scene.latest(SCORES_IN_LOG, Tetromino.Scored.class, scored -> true).stream()
                    .map(TetrominoLooks::words)
                    .toList());
    return state.field().isGameOver()
        ? screen.withNotice("Game over: " + state.score() + " points.")
        : screen;
  }

  /** Returns a pile that shows the idea, which an empty well does not. */
  static Screen cover() {
    List<String> rows =
        List.of(
            "....TTT....",
            ".....T.....",
            "I..........",
            "I.........L",
            "IOO.....LLL",
            "IOOSS.ZZJJJ",
            "LLSSIIIZZOJ");
    return Screen.of(
        Panel.of(
                rows.get(0).length(),
                rows.size(),
                cell -> {
                  char letter = rows.get(cell.y()).charAt(cell.x());
                  return letter == '.' ? Tile.empty() : block(Kind.valueOf(String.valueOf(letter)));
                })
            .withStyle(Panel.Style.FIELD));
  }

  private static Panel field(Field field) {
    Optional<Piece> ghost = field.ghostOf(TetrominoState.FALLING);
    Panel panel =
        Panel.of(field.width(), field.height(), cell -> tile(field, ghost, cell))
            .withStyle(Panel.Style.FIELD);
    return ghost.isEmpty()
        ? panel
        : panel.withFocus(field.piece(TetrominoState.FALLING).cells().get(PieceShape.CELLS - 1));
  }

  private static Tile tile(Field field, Optional<Piece> ghost, Cell cell) {
    Optional<Kind> kind = field.kindAt(cell);
    if (kind.isPresent()) {
      return block(kind.get());
    }
    return ghost.isPresent() && ghost.get().covers(cell.x(), cell.y())
        ? plain(ghost.get().kind()).with(Emphasis.GHOST)
        : Tile.empty();
  }

  /** Pieces one above the other, with an empty row between them. */
  private static Panel tray(List<Kind> kinds, boolean dimmed) {
    int rows = Math.max(1, kinds.size()) * ROWS_A_PIECE - 1;
    return Panel.of(PieceShape.CELLS, rows, cell -> trayTile(kinds, cell, dimmed))
        .withStyle(Panel.Style.FIELD);
  }

  private static Tile trayTile(List<Kind> kinds, Cell cell, boolean dimmed) {
    if (kinds.isEmpty()) {
      return Tile.empty();
    }
    Kind kind = kinds.get(cell.y() / ROWS_A_PIECE);
    Piece piece = new Piece(kind, new Cell((PieceShape.CELLS - kind.side()) / 2, 0), Direction.UP);
    if (!piece.covers(cell.x(), cell.y() % ROWS_A_PIECE)) {
      return Tile.empty();
    }
    return dimmed ? block(kind).with(Emphasis.DIMMED) : block(kind);
  }

  private static String words(Tetromino.Scored scored) {
    return counted(scored.lines(), "line") + ": +" + scored.points();
  }

  private static Tile block(Kind kind) {
    return BLOCKS.getOrDefault(kind, Tile.empty());
  }

  private static Map<Kind, Tile> blocks() {
    Map<Kind, Tile> blocks = new EnumMap<>(Kind.class);
    for (Kind kind : Kind.values()) {
      blocks.put(kind, plain(kind).withSprite(BEVELLED));
    }
    return blocks;
  }

  private static Tile plain(Kind kind) {
    return Tile.block("█").withAscii("#").withColour(colour(kind)).withLabel(kind.name());
  }

  private static Colour colour(Kind kind) {
    return switch (kind) {
      case I -> Colour.CYAN;
      case J -> Colour.BLUE;
      case L -> Colour.ORANGE;
      case O -> Colour.YELLOW;
      case S -> Colour.GREEN;
      case T -> Colour.PURPLE;
      case Z -> Colour.RED;
    };
  }
}
