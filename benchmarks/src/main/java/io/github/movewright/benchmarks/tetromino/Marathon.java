package io.github.movewright.benchmarks.tetromino;

import io.github.movewright.puzzles.tetromino.Tetromino;
import io.github.movewright.puzzles.tetromino.TetrominoBot;
import io.github.movewright.puzzles.tetromino.TetrominoState;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Lets the bot play the real game, one move a tick, until it has 10,000 lines or loses. */
public final class Marathon {
  private static final int LINES = 10_000;

  private Marathon() {}

  /** Plays the seeds given, or 1 to 10, and exits with 1 if any game was lost. */
  public static void main(String[] arguments) {
    LongStream given = Stream.of(arguments).mapToLong(Long::parseLong);
    boolean lost = false;
    for (long seed : (arguments.length == 0 ? LongStream.rangeClosed(1, 10) : given).toArray()) {
      TetrominoState end = play(Tetromino.random(seed));
      boolean over = end.field().isGameOver();
      System.out.println("seed " + seed + ": " + end.lines() + " lines" + (over ? ", lost" : ""));
      lost |= over;
    }
    System.exit(lost ? 1 : 0);
  }

  private static TetrominoState play(Tetromino game) {
    TetrominoBot bot = TetrominoBot.of(game);
    TetrominoState state = game.start();
    while (state.lines() < LINES && !game.status(state).isOver()) {
      for (Tetromino.Move move : bot.plan(state)) {
        state = game.tick(game.play(state, move).orElseThrow()).state();
      }
    }
    return state;
  }
}
