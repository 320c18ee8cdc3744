package io.github.movewright.puzzles.inarow;

import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Boards to test on. */
final class Boards {
  private Boards() {}

  static List<Cell> cells(String text) {
    return text.isEmpty() ? List.of() : Arrays.stream(text.split(" ")).map(Cell::parse).toList();
  }

  static Board after(InARow game, String moves) {
    Board board = game.start();
    for (Cell cell : cells(moves)) {
      board = game.play(board, cell).orElseThrow();
    }
    return board;
  }

  static InARow exact(InARow game) {
    return InARow.from(game.settings().with("exact", true));
  }

  static InARow randomGame(Dice dice) {
    int width = 1 + dice.below(10);
    int height = 2 + dice.below(9);
    InARow game =
        InARow.of(width, height, 2 + dice.below(Math.min(Math.max(width, height) - 1, 6)));
    return dice.below(2) == 0 ? game : exact(game);
  }

  /** Returns every board of a random game, from the empty one to the last. */
  static List<Board> randomPlay(InARow game, Dice dice) {
    List<Board> boards = new ArrayList<>(List.of(game.start()));
    for (Board board = game.start(); !game.status(board).isOver(); boards.add(board)) {
      board = game.play(board, dice.pick(game.moves(board))).orElseThrow();
    }
    return boards;
  }
}
