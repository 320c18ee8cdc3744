package io.github.movewright.puzzles.tetromino;

import io.github.movewright.puzzles.tetromino.Tetromino.Move;
import java.util.List;
import java.util.Objects;

/**
 * Plays {@link Tetromino} by the rules, at one move a tick. It scores the places that the falling
 * piece, or the one it could swap it for, can reach under gravity, and heads for the best: one that
 * is low, clears lines, and leaves a smooth pile with few holes. It uses wall kicks and slides
 * pieces under overhangs, but looks no further ahead.
 *
 * <pre>{@code
 * TetrominoBot bot = TetrominoBot.of(game);
 * for (Tetromino.Move move : bot.plan(match.state())) {
 *   match.play(move);
 *   match.advance(1);
 * }
 * }</pre>
 */
public final class TetrominoBot {
  private final Tetromino game;

  private TetrominoBot(Tetromino game) {
    this.game = game;
  }

  /** Returns the bot for a game. It keeps nothing between calls, so threads may share it. */
  public static TetrominoBot of(Tetromino game) {
    return new TetrominoBot(Objects.requireNonNull(game, "game"));
  }

  /**
   * Returns the moves that place one piece, ending in a hard drop, or none if the game is over.
   * They count on one tick passing after each. At a slower pace, ask again after each move; with no
   * ticks at all, it may wait for gravity for ever. Planning takes time in proportion to the width
   * times the area of the pile.
   */
  public List<Move> plan(TetrominoState state) {
    if (game.status(state).isOver()) {
      return List.of();
    }
    PileEvaluation appraisal = new PileEvaluation(state.field().pile());
    MoveSequence best = null;
    double bestWorth = Double.NEGATIVE_INFINITY;
    for (MoveSequence route : MoveSequence.all(game, state)) {
      double worth = appraisal.worth(route.landing());
      if (worth > bestWorth) {
        best = route;
        bestWorth = worth;
      }
    }
    return Objects.requireNonNull(best, "a piece can always be dropped").moves();
  }
}
