package io.github.movewright.benchmarks.inarow;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.inarow.Board;
import io.github.movewright.puzzles.inarow.InARow;
import io.github.movewright.puzzles.inarow.Mark;
import io.github.movewright.search.Arena;
import io.github.movewright.search.Limits;

/**
 * Plays five in a row between the computer and a {@link GreedyPlayer}. Each opening is four seeded
 * marks near the centre, and is played once with each colour.
 */
public final class Tournament {
  private static final InARow GAME = InARow.fiveInARow();
  private static final int OPENING_MARKS = 4;
  private static final Cell CENTRE = new Cell(7, 7);

  private Tournament() {}

  /**
   * Plays as many openings as the first argument says, with the second as the computer's effort.
   */
  public static void main(String[] args) {
    if (!String.join(" ", args).matches("[1-9]\\d{0,5} [1-9]\\d{0,8}")) {
      System.err.println(
          "expected the number of openings and the computer's effort, as in 50 30000");
      System.exit(2);
    }
    Limits effort = Limits.states(Long.parseLong(args[1]));
    Arena.of(GAME)
        .withOpponent("computer", (game, seed) -> GAME.opponent(seed).within(effort))
        .withPolicy("greedy", Tournament::greedily)
        .withOpening(OPENING_MARKS, Tournament::nearTheCentre)
        .onGame(played -> System.out.println(played.seats() + ": " + GAME.status(played.end())))
        .play(2 * Integer.parseInt(args[0]), 1)
        .forEach(System.out::println);
  }

  private static Cell greedily(Board board, Dice dice) {
    Mark own = GAME.status(board).equals(Status.turnOf(1)) ? Mark.X : Mark.O;
    return GreedyPlayer.choose(GAME, board, own, dice);
  }

  private static Cell nearTheCentre(Board board, Dice dice) {
    return dice.pick(
        GAME.moves(board).stream().filter(cell -> cell.distanceTo(CENTRE) < 4).toList());
  }
}
