package io.github.movewright.puzzles.inarow;

import static io.github.movewright.puzzles.inarow.Boards.after;
import static io.github.movewright.puzzles.inarow.Boards.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.laws.Laws;
import io.github.movewright.match.GameFactory;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.MonteCarlo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InARowTest {
  private static final InARow SMALL = InARow.ticTacToe();
  private static final InARow LARGE = InARow.fiveInARow();

  @Test
  void ticTacToeHasTheKnownNumbersOfPositionsAndGames() {
    Map<Board, long[]> games = new HashMap<>();

    long[] drawnAndWon = countGames(SMALL, SMALL.start(), games);

    assertThat(drawnAndWon).containsExactly(46_080, 131_184, 77_904);
    assertThat(games).hasSize(5_478);
    assertThat(games.keySet()).filteredOn(board -> SMALL.status(board).isOver()).hasSize(958);
  }

  @Test
  void bothOpponentsProveThatTicTacToeIsDrawn() {
    assertThat(AlphaBeta.of(SMALL).choose(SMALL.start()).orElseThrow().outcome())
        .contains(Status.drawn());
    assertThat(MonteCarlo.of(SMALL, 1).choose(SMALL.start()).orElseThrow().outcome())
        .contains(Status.drawn());
  }

  @Test
  void fourByThreeHasTheKnownPositionsAndIsWonByTheFirstPlayer() {
    InARow game = InARow.of(4, 3, 3);
    Map<Board, long[]> games = new HashMap<>();

    countGames(game, game.start(), games);

    assertThat(games.size()).isEqualTo(111_973);
    assertThat(AlphaBeta.of(game).choose(game.start()).orElseThrow().outcome())
        .contains(Status.wonBy(1));
  }

  @Test
  void aRunOnTheLastCellWins() {
    Board board = after(SMALL, "0,0 1,0 2,0 0,1 1,1 2,1 1,2 0,2 2,2");

    assertThat(SMALL.status(board)).isEqualTo(Status.wonBy(1));
    assertThat(board.winningCells()).isEqualTo(cells("0,0 1,1 2,2"));
    assertThat(board).hasToString("XOX/OXO/OXX");
  }

  @Test
  void sixInARowWinUnlessTheRunMustBeExact() {
    String moves = "0,0 0,5 1,0 2,5 2,0 4,5 4,0 6,5 5,0 8,5 3,0";
    InARow exact = Boards.exact(LARGE);

    assertThat(LARGE.status(after(LARGE, moves))).isEqualTo(Status.wonBy(1));
    assertThat(after(LARGE, moves).winningCells()).isEqualTo(cells("0,0 1,0 2,0 3,0 4,0 5,0"));
    assertThat(exact.status(after(exact, moves))).isEqualTo(Status.turnOf(2));
  }

  @Test
  void theShortestDiagonalWinsAndEndsTheGame() {
    Board board = after(LARGE, "14,10 0,0 13,11 2,0 12,12 4,0 11,13 6,0 10,14");

    assertThat(LARGE.status(board)).isEqualTo(Status.wonBy(1));
    assertThat(LARGE.moves(board)).isEmpty();
    assertThat(LARGE.play(board, new Cell(7, 7)).refusal()).contains(InARowRefusal.GAME_OVER);
  }

  @Test
  void aRunDoesNotWrapRoundAnEdge() {
    Board board = after(LARGE, "12,0 0,5 13,0 2,5 14,0 4,5 0,1 6,5 1,1 8,5 0,0 10,5 1,0");

    assertThat(LARGE.status(board)).isEqualTo(Status.turnOf(2));
  }

  @Test
  void refusesTakenCellsAndCellsOffTheBoard() {
    Board board = after(SMALL, "1,1");

    assertThat(SMALL.play(board, new Cell(1, 1)).refusal()).contains(InARowRefusal.TAKEN);
    for (Cell cell : cells("3,0 0,3 -1,0 0,-1 2147483647,1")) {
      assertThat(SMALL.play(board, cell).refusal()).contains(InARowRefusal.OFF_BOARD);
    }
    assertThat(SMALL.play(board, new Cell(0, 0)).events())
        .containsExactly(new Marked(new Cell(0, 0), Mark.O));
  }

  @Test
  void rejectsTheBoardOfAnotherGame() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LARGE.play(SMALL.start(), new Cell(0, 0)))
        .withMessage("a board of 3 by 3 is not of 5 in a row on 15 by 15");
  }

  @ParameterizedTest
  @CsvSource({
    "width, 201, width must be a whole number from 1 to 200",
    "height, 2000000000, height must be",
    "height, 0, height must be",
    "run, 1, run must be a whole number from 2 to 15",
    "run, five, run must be",
    "exact, maybe, exact must be true or false",
    "depth, 3, unknown setting depth"
  })
  void namesABadSetting(String name, String value, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> InARow.from(Settings.empty().with(name, value)))
        .withMessageContaining(message);
  }

  @Test
  void refusesARunThatCannotFit() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> InARow.of(3, 4, 5))
        .withMessage("a run of 5 does not fit on a board of 3 by 4");
  }

  @Test
  void obeysTheLaws() {
    assertThat(laws(SMALL).checkEveryState()).isEqualTo(5_478);
    for (InARow game : List.of(LARGE, Boards.exact(InARow.of(7, 5, 4)), InARow.of(1, 9, 2))) {
      laws(game).checkRandomPlay(1, 2, 300);
    }
  }

  private static Laws<Board, Cell> laws(InARow game) {
    return Laws.of(game)
        .neverStuck()
        .withCandidates(cells("0,0 1,1 -1,0 15,15"))
        .withFactory(GameFactory.of(game.id(), InARow::from));
  }

  /** Returns how many games from a board are drawn, won by X and won by O. */
  private static long[] countGames(InARow game, Board board, Map<Board, long[]> known) {
    long[] counts = known.get(board);
    if (counts == null) {
      counts = new long[3];
      if (game.status(board).isOver()) {
        counts[game.status(board).winner().orElse(0)] = 1;
      }
      for (Cell cell : game.moves(board)) {
        long[] below = countGames(game, game.play(board, cell).orElseThrow(), known);
        for (int end = 0; end < counts.length; end++) {
          counts[end] += below[end];
        }
      }
      known.put(board, counts);
    }
    return counts;
  }
}
