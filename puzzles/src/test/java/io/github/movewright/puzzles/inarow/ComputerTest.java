package io.github.movewright.puzzles.inarow;

import static io.github.movewright.puzzles.inarow.Boards.after;
import static io.github.movewright.puzzles.inarow.Boards.cells;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Choice;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Opponent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComputerTest {
  private static final InARow GAME = InARow.fiveInARow();

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 1", "1, 2", "2, 2"})
  void neverLosesTicTacToeWhateverTheOtherDoes(int player, long seed) {
    InARow game = InARow.ticTacToe();

    assertThat(ends(game, game.opponent(seed), player, game.start()))
        .containsOnly(Status.drawn(), Status.wonBy(player));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          takes a win before blocking one | 3,3 3,9 4,3 4,9 5,3 5,9 6,3 6,9 | 2,3 7,3
          takes a win in a gap            | 0,0 3,9 9,0 4,9 0,5 6,9 14,3 7,9 14,14 | 5,9
          blocks a four                   | 4,4 3,3 5,5 0,9 6,6 14,2 7,7 | 8,8
          blocks a four with a gap        | 4,4 3,4 5,4 0,9 7,4 14,2 8,4 | 6,4
          blocks an open three            | 6,7 0,0 7,7 14,0 8,7 | 5,7 9,7
          blocks a three with a gap       | 7,5 0,0 7,6 14,0 7,8 | 7,4 7,7 7,9
          opens a four before blocking    | 6,7 6,2 7,7 7,2 8,7 8,2 | 5,7 9,7
          makes two threes                | 5,7 0,0 6,7 14,0 7,5 0,14 7,6 14,14 | 7,7
          makes a four and a three        | 4,7 3,7 5,7 0,0 6,7 14,0 7,5 0,14 7,6 14,14 | 7,7
          opens in the centre             | '' | 7,7
          """)
  void knowsItsTactics(String name, String moves, String right) {
    for (InARow game : List.of(GAME, Boards.exact(GAME))) {
      assertThat(choose(game, after(game, moves)).move()).isIn(cells(right));
    }
  }

  @Test
  void knowsThatSixDoNotWinWhenTheRunMustBeExact() {
    InARow exact = Boards.exact(GAME);
    String moves = "0,0 4,8 1,0 5,8 2,0 6,8 4,0 7,8 3,8 14,14 5,0 14,0";

    assertThat(choose(GAME, after(GAME, moves))).hasToString("3,0 (proved: won by player 1)");
    assertThat(choose(exact, after(exact, moves))).hasToString("8,8 (not proved)");
  }

  @Test
  void playsOnTheLargestBoardAndInItsFarCorner() {
    InARow game = InARow.of(200, 200, 5);
    Board board = after(game, "199,199 0,0 198,198 5,0 197,197 0,5 196,196");

    assertThat(choose(game, board).move()).isEqualTo(new Cell(195, 195));
    assertThat(choose(game, game.play(board, new Cell(9, 9)).orElseThrow()))
        .hasToString("195,195 (proved: won by player 1)");
    assertThat(choose(InARow.of(200, 200, 15), after(InARow.of(200, 200, 15), "199,199")).move())
        .matches(cell -> cell.x() > 180 && cell.y() > 180);
  }

  @Test
  void thinkingLongerBeatsLookingOneMoveAheadWithEitherMark() {
    for (int strong = 1; strong <= 2; strong++) {
      Board board = after(GAME, strong == 1 ? "7,7 8,6" : "7,7 8,6 2,2");
      while (!GAME.status(board).isOver()) {
        boolean thinks = GAME.status(board).equals(Status.turnOf(strong));
        Limits limits = thinks ? Limits.states(3_000) : Limits.depth(1);
        Cell move = GAME.opponent(1).within(limits).choose(board).orElseThrow().move();
        board = GAME.play(board, move).orElseThrow();
      }
      assertThat(GAME.status(board)).isEqualTo(Status.wonBy(strong));
    }
  }

  @Test
  void hasNoMoveAfterTheEnd() {
    Board won = after(GAME, "0,0 0,1 1,0 1,1 2,0 2,1 3,0 3,1 4,0");

    assertThat(GAME.opponent(1).choose(won).isImpossible()).isTrue();
  }

  private static Choice<Cell> choose(InARow game, Board board) {
    return game.opponent(1).within(Limits.states(3_000)).choose(board).orElseThrow();
  }

  private static List<Status> ends(
      InARow game, Opponent<Board, Cell> computer, int player, Board board) {
    if (game.status(board).isOver()) {
      return List.of(game.status(board));
    }
    List<Status> ends = new ArrayList<>();
    boolean computes = game.status(board).equals(Status.turnOf(player));
    for (Cell move :
        computes ? List.of(computer.choose(board).orElseThrow().move()) : game.moves(board)) {
      ends.addAll(ends(game, computer, player, game.play(board, move).orElseThrow()));
    }
    return ends;
  }
}
