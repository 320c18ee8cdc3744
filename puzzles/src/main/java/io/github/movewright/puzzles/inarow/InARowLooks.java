package io.github.movewright.puzzles.inarow;

import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Choice;
import io.github.movewright.search.Opponent;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import java.util.List;
import java.util.Objects;

/** The looks and controls of {@link InARow}. */
final class InARowLooks {
  private InARowLooks() {}

  static Presentation<Board, Cell> of(InARow game, Opponent<Board, Cell> opponent) {
    Objects.requireNonNull(opponent, "opponent");
    return Presentation.builder(game, scene -> screen(game, scene))
        .title(title(game))
        .click(
            "play there", scene -> scene.panel() == 0 ? Action.play(scene.cell()) : Action.none())
        .adviser(board -> opponent.choose(board).map(choice -> advice(game, board, choice)))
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
    InARowTiles tiles = new InARowTiles(game);
    List<Cell> latest =
        scene.latest(1, Marked.class, marked -> true).stream().map(Marked::cell).toList();
    String rule =
        "The first to get "
            + (game.isExact() ? "exactly " : "")
            + game.run()
            + " in a row wins: across, down or diagonally.";
    return Screen.of(tiles.board(scene.state(), latest), new ScoreSheet(game, tiles, scene).panel())
        .withStatus(standing(scene))
        .withRules(rule);
  }

  private static String standing(Scene<Board> scene) {
    if (scene.status().isOver()) {
      return "Over after " + scene.state().placed() + " moves";
    }
    String name = scene.playerName(scene.status().turn().orElseThrow());
    return name.equals("You") ? "Your move" : name + " to move";
  }

  private static Advice<Cell> advice(InARow game, Board board, Choice<Cell> choice) {
    String verdict = choice.outcome().map(end -> verdict(board, end)).orElse("");
    return Advice.of(choice.move())
        .withCursor(new Cursor(0, choice.move()))
        .withWords("play " + new InARowTiles(game).nameOf(choice.move()) + verdict);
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
