package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import example.Draughts.Board;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Action;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class DraughtsTest {
  private final Draughts game = new Draughts();

  /** The number of games of six moves is known, and is the usual check of a draughts program. */
  @Test
  void countsTheOpenings() {
    assertEquals(36_768, games(game.start(), 6));
  }

  @Test
  void clicksOnItsSquaresGiveEveryMoveOfAGame() {
    var looks = PlayDraughts.looks();
    Board board = game.start();
    for (int turn = 0; turn < 40; turn++) {
      List<List<Cell>> moves = game.moves(board);
      for (List<Cell> move : board.side() > 0 ? moves : List.<List<Cell>>of()) {
        Scene<Board> scene = looks.scene(board);
        Action<List<Cell>> last = Action.none();
        for (Cell square : move) {
          last = looks.click(scene.withCursor(new Cursor(0, square)));
          scene = scene.with(last);
        }
        assertEquals(List.of(move), last.moves());
      }
      board = game.play(board, moves.get(turn * 5 % moves.size())).orElseThrow();
    }
  }

  private long games(Board board, int moves) {
    return moves == 0
        ? 1
        : game.moves(board).stream()
            .mapToLong(move -> games(game.play(board, move).orElseThrow(), moves - 1))
            .sum();
  }
}
