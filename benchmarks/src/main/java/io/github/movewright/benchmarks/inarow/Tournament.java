package io.github.movewright.benchmarks.inarow;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.inarow.Board;
import io.github.movewright.puzzles.inarow.InARow;
import io.github.movewright.puzzles.inarow.Mark;
import io.github.movewright.search.Opponent;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;

/**
 * Plays five in a row between the computer and a {@link GreedyPlayer}. Each opening is four seeded
 * marks near the centre and is played twice, so the computer has X in odd games and O in even ones.
 * Nothing depends on the clock: a game's number fixes all its moves.
 */
public final class Tournament {
  private static final InARow GAME = InARow.fiveInARow();
  private static final int OPENING_MARKS = 4;

  private final LongSummaryStatistics thinking = new LongSummaryStatistics();
  private int won;
  private int drawn;
  private int lost;

  private Tournament() {}

  /** Plays games 1 to 100, or from the first argument to the second. */
  public static void main(String[] args) {
    String range = args.length == 0 ? "1 100" : String.join(" ", args);
    if (!range.matches("[1-9]\\d{0,5} [1-9]\\d{0,5}")) {
      System.err.println("expected no arguments, or the numbers of the first and the last game");
      System.exit(2);
    }
    int space = range.indexOf(' ');
    int last = Integer.parseInt(range.substring(space + 1));
    Tournament tournament = new Tournament();
    for (int number = Integer.parseInt(range.substring(0, space)); number <= last; number++) {
      System.out.println(tournament.play(number));
    }
    System.out.println(tournament.summary());
  }

  private String play(int number) {
    Dice dice = Chance.seeded((number + 1) / 2).dice();
    int player = 2 - number % 2;
    Opponent<Board, Cell> computer = GAME.opponent(number);
    Board board = opening(dice);
    int marks = OPENING_MARKS;
    for (; !GAME.status(board).isOver(); marks++) {
      Cell move =
          GAME.status(board).equals(Status.turnOf(player))
              ? think(computer, board)
              : GreedyPlayer.choose(GAME, board, player == 1 ? Mark.O : Mark.X, dice);
      board = GAME.play(board, move).orElseThrow();
    }
    String result = record(GAME.status(board), player);
    return "game " + number + ": " + result + " as player " + player + " after " + marks + " marks";
  }

  private static Board opening(Dice dice) {
    Board board = GAME.start();
    List<Cell> central =
        GAME.moves(board).stream().filter(cell -> cell.distanceTo(new Cell(7, 7)) < 4).toList();
    for (Cell cell : dice.shuffled(central).subList(0, OPENING_MARKS)) {
      board = GAME.play(board, cell).orElseThrow();
    }
    return board;
  }

  private Cell think(Opponent<Board, Cell> computer, Board board) {
    long began = System.nanoTime();
    Cell move = computer.choose(board).orElseThrow().move();
    thinking.accept(System.nanoTime() - began);
    return move;
  }

  private String record(Status end, int player) {
    if (end.isDrawn()) {
      drawn++;
      return "drawn";
    }
    if (end.equals(Status.wonBy(player))) {
      won++;
      return "won";
    }
    lost++;
    return "lost";
  }

  private String summary() {
    return String.format(
        Locale.ROOT,
        "%d won, %d drawn, %d lost; %d moves took %.2f s on average and %.2f s at most",
        won,
        drawn,
        lost,
        thinking.getCount(),
        thinking.getAverage() / 1e9,
        Math.max(thinking.getMax(), 0) / 1e9);
  }
}
