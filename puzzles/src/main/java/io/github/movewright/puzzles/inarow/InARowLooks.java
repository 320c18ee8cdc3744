package io.github.movewright.puzzles.inarow;

import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Choice;
import io.github.movewright.search.Opponent;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Objects;

/** The looks and controls of {@link InARow}. */
final class InARowLooks {
  private static final Tile CROSS = Tile.of("X").withColour(Colour.BLUE).withLabel("player 1");
  private static final Tile NOUGHT = Tile.of("O").withColour(Colour.ORANGE).withLabel("player 2");
  private static final int MOVES_IN_LOG = 2;

  private InARowLooks() {}

  static Presentation<Board, Cell> of(InARow game, Opponent<Board, Cell> opponent) {
    Objects.requireNonNull(opponent, "opponent");
    return Presentation.builder(game, scene -> screen(game, scene))
        .title(title(game))
        .click("place a mark", scene -> Action.play(scene.cell()))
        .adviser(board -> opponent.choose(board).map(choice -> advice(board, choice)))
        .build();
  }

  private static String title(InARow game) {
    return switch (game.run()) {
      case 3 -> "Tic-tac-toe";
      case 5 -> "Five in a row";
      default -> game.run() + " in a row";
    };
  }

  private static Screen screen(InARow game, Scene<Board> scene) {
    Board board = scene.state();
    List<Marked> latest = scene.latest(MOVES_IN_LOG, Marked.class, marked -> true);
    Panel panel = Panel.of(game.width(), game.height(), cell -> tile(board, cell));
    if (!latest.isEmpty()) {
      panel = panel.withFocus(latest.get(latest.size() - 1).cell());
    }
    String rule = (game.isExact() ? "Exactly " : "") + game.run() + " in a row wins";
    return Screen.of(panel)
        .withStatus(standing(board), rule)
        .withLog(latest.stream().map(marked -> marked.mark() + " took " + marked.cell()).toList());
  }

  private static Tile tile(Board board, Cell cell) {
    Tile tile =
        switch (board.marks().get(cell)) {
          case EMPTY -> Tile.empty();
          case X -> CROSS;
          case O -> NOUGHT;
        };
    return board.winningCells().contains(cell) ? tile.with(Emphasis.WINNING) : tile;
  }

  private static String standing(Board board) {
    Status status = board.status();
    if (status.isOver()) {
      return "Over after " + board.placed() + " moves";
    }
    return "Player " + status.turn().orElseThrow() + " (" + board.nextMark() + ") to move";
  }

  private static Advice<Cell> advice(Board board, Choice<Cell> choice) {
    String verdict = choice.outcome().map(end -> verdict(board, end)).orElse("");
    return Advice.of(choice.move())
        .withCursor(new Cursor(0, choice.move()))
        .withWords("mark " + choice.move() + verdict);
  }

  private static String verdict(Board board, Status end) {
    if (end.isDrawn()) {
      return ", which holds the draw";
    }
    return end.winner().equals(board.status().turn())
        ? ", which leads to a win"
        : ", though the other side can win";
  }
}
