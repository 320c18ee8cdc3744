package io.github.movewright.puzzles.inarow;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The game from one board on, as a good player thinks of it, for alpha-beta to search. A move takes
 * the forced replies with it, so whoever makes a four moves again, and play ends as soon as a side
 * is sure to win. For one search on one thread, since all its states share a {@link ThreatMap}.
 */
final class ThreatGame implements Game<ThreatGame.Position, Cell> {
  private static final int FIRST_MOVES = 32;
  private static final int LATER_MOVES = 8;

  private final List<Cell> emptyAtStart;
  private final Cell centre;
  private final ThreatMap map;
  private final ContinuousFoursSearch chase;
  private final CandidateCells shortlist;
  private final Position start;
  private final int winningFirstMove;
  private Variation shown;

  /** A variation with its verdict; the rating is for X. */
  record Position(Variation variation, Status status, int rating) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Position that && variation.key == that.variation.key;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(variation.key);
    }
  }

  ThreatGame(InARow game, Board board, long seed) {
    emptyAtStart = game.moves(board);
    centre = new Cell(game.width() / 2, game.height() / 2);
    map = new ThreatMap(game, board);
    chase = new ContinuousFoursSearch(map);
    shortlist = new CandidateCells(map, seed);
    shown = Variation.empty(board.placed() % 2);
    start = new Position(shown, board.status(), 0);
    winningFirstMove = chase.shortestWin(shown.side);
  }

  @Override
  public Position start() {
    return start;
  }

  @Override
  public List<Cell> moves(Position position) {
    show(position.variation);
    return emptyAtStart.stream().filter(cell -> map.isEmpty(map.indexOf(cell))).toList();
  }

  /** Returns the moves that are worth trying, best first. */
  List<Cell> promisingMoves(Position position) {
    show(position.variation);
    boolean first = position.equals(start);
    if (first && winningFirstMove != ContinuousFoursSearch.NO_WIN) {
      // The search stops at the win. With no move left out, it also reports it as proved.
      List<Cell> all = new ArrayList<>(emptyAtStart);
      all.remove(map.cellAt(winningFirstMove));
      all.add(0, map.cellAt(winningFirstMove));
      return all;
    }
    List<Cell> best = shortlist.best(shown.side, first ? FIRST_MOVES : LATER_MOVES);
    return best.isEmpty()
        ? moves(position).stream().min(Comparator.comparingDouble(centre::distanceTo)).stream()
            .toList()
        : best;
  }

  @Override
  public Step<Position> play(Position position, Cell move) {
    show(position.variation);
    int cell = map.indexOf(move);
    int side = shown.side;
    extend(cell);
    if (cell == winningFirstMove && position.equals(start)) {
      return Step.to(wonBy(side));
    }
    while (map.count(shown.side, Threat.FIVE) == 0 && map.count(1 - shown.side, Threat.FIVE) == 1) {
      extend(map.next(1 - shown.side, Threat.FIVE, 0));
    }
    return Step.to(judged(shown.side));
  }

  @Override
  public Status status(Position position) {
    return position.status;
  }

  private Position judged(int side) {
    if (chase.winsAtAGlance(side)) {
      return wonBy(side);
    }
    if (map.count(1 - side, Threat.FIVE) > 1) {
      return wonBy(1 - side);
    }
    // The side to move gets to use its chances first, so they count for more.
    int forMover = 3 * map.worth(side) - 2 * map.worth(1 - side);
    Status status = map.isFull() ? Status.drawn() : Status.turnOf(side + 1);
    return new Position(shown, status, side == 0 ? forMover : -forMover);
  }

  private Position wonBy(int side) {
    return new Position(shown, Status.wonBy(side + 1), 0);
  }

  private void extend(int cell) {
    map.place(cell, shown.side);
    shown = shown.then(cell);
  }

  private void show(Variation variation) {
    shown.turnInto(variation, map);
    shown = variation;
  }
}
