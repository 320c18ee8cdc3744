package io.github.movewright.puzzles.tetromino;

import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.tetromino.Tetromino.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A way to steer the falling piece. Routes are found by playing the game itself, a tick after each
 * move, so they allow for gravity, kicks and the lock delay without knowing of them.
 */
final class MoveSequence {
  private static final List<Move> STEERING =
      List.of(Move.CLOCKWISE, Move.ANTICLOCKWISE, Move.LEFT, Move.RIGHT);

  private final @Nullable MoveSequence before;
  private final Move last;
  private final TetrominoState state;
  private final Piece landing;

  private MoveSequence(@Nullable MoveSequence before, Move last, TetrominoState state) {
    this.before = before;
    this.last = last;
    this.state = state;
    landing = state.falling().shifted(0, state.field().pile().fall(state.falling()));
  }

  /** Returns a route to each landing found, the shortest first. */
  static List<MoveSequence> all(Tetromino game, TetrominoState state) {
    MoveSequence start = new MoveSequence(null, Move.HARD_DROP, state);
    List<MoveSequence> routes = start.continuations(game);
    MoveSequence swapped = start.then(game, Move.HOLD);
    if (swapped != null) {
      routes.addAll(swapped.continuations(game));
    }
    return routes;
  }

  /** Where a hard drop at the end of this route leaves the piece. */
  Piece landing() {
    return landing;
  }

  /** The moves, with that drop. */
  List<Move> moves() {
    Deque<Move> moves = new ArrayDeque<>(List.of(Move.HARD_DROP));
    for (MoveSequence route = this; route.before != null; route = route.before) {
      moves.addFirst(route.last);
    }
    return List.copyOf(moves);
  }

  // Breadth first. Heights in mid-air are not told apart, which keeps the routes to a few a column.
  private List<MoveSequence> continuations(Tetromino game) {
    List<MoveSequence> routes = new ArrayList<>(List.of(this));
    Set<Piece> landings = new HashSet<>(List.of(landing));
    for (int next = 0; next < routes.size(); next++) {
      MoveSequence route = routes.get(next);
      for (Move move : STEERING) {
        MoveSequence longer = route.then(game, move);
        if (longer != null && landings.add(longer.landing)) {
          routes.add(longer);
        }
      }
      MoveSequence landed = route.mayTuck() ? route.lowered(game) : null;
      if (landed != null) {
        routes.add(landed);
      }
    }
    return routes;
  }

  /** Whether the piece is in the air, and would land beside a gap that has a roof. */
  private boolean mayTuck() {
    if (state.falling().equals(landing)) {
      return false;
    }
    Pile pile = state.field().pile();
    for (Cell cell : landing.cells()) {
      if (pile.isRoofedGap(cell.x() - 1, cell.y()) || pile.isRoofedGap(cell.x() + 1, cell.y())) {
        return true;
      }
    }
    return false;
  }

  private @Nullable MoveSequence lowered(Tetromino game) {
    MoveSequence route = this;
    while (route != null && !route.state.falling().equals(landing)) {
      route = route.then(game, Move.SOFT_DROP);
    }
    return route;
  }

  /** Returns this route a move and a tick longer, unless that is refused or locks the piece. */
  private @Nullable MoveSequence then(Tetromino game, Move move) {
    if (game.play(state, move) instanceof Step.Accepted<TetrominoState> moved
        && !moved.state().field().isGameOver()) {
      Step.Accepted<TetrominoState> ticked = game.tick(moved.state());
      return ticked.events().isEmpty() ? new MoveSequence(this, move, ticked.state()) : null;
    }
    return null;
  }
}
