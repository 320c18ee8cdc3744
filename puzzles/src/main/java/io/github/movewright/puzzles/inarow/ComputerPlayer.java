package io.github.movewright.puzzles.inarow;

import io.github.movewright.game.Chance;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Choice;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Opponent;
import java.util.Objects;

/**
 * Alpha-beta on the plain rules where the end is in sight, and elsewhere on a {@link ThreatGame}.
 */
record ComputerPlayer(InARow game, long seed, Limits limits) implements Opponent<Board, Cell> {
  static final Limits USUAL_LIMITS = Limits.states(300_000);

  private static final int FEW_ENOUGH_TO_TRY_ALL = 12;

  ComputerPlayer {
    Objects.requireNonNull(limits, "limits");
  }

  @Override
  public Answer<Choice<Cell>> choose(Board board) {
    if (game.status(board).isOver() || board.emptyCells() <= FEW_ENOUGH_TO_TRY_ALL) {
      return AlphaBeta.of(game)
          .withShortlist(next -> Chance.seeded(seed).dice().shuffled(game.moves(next)))
          .within(limits)
          .choose(board);
    }
    ThreatGame threats = new ThreatGame(game, board, seed);
    // A forced move is played at once, at the price of not knowing where it leads.
    boolean forced = threats.promisingMoves(threats.start()).size() == 1;
    return AlphaBeta.of(threats)
        .withEvaluation(ThreatGame.Position::rating)
        .withShortlist(threats::promisingMoves)
        .within(forced ? limits.and(Limits.depth(1)) : limits)
        .choose(threats.start());
  }

  @Override
  public ComputerPlayer within(Limits limits) {
    return new ComputerPlayer(game, seed, limits);
  }
}
