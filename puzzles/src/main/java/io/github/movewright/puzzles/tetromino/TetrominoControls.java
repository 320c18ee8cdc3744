package io.github.movewright.puzzles.tetromino;

import io.github.movewright.puzzles.tetromino.Tetromino.Move;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;

/** The keys and tones of {@link Tetromino}, with the {@link TetrominoBot} as its adviser. */
final class TetrominoControls {
  private TetrominoControls() {}

  static Presentation<TetrominoState, Move> of(Tetromino game) {
    TetrominoBot bot = TetrominoBot.of(game);
    return Presentation.builder(game, TetrominoLooks::screen)
        .title("Falling blocks")
        .key(Key.LEFT, "move", steer(game, Move.LEFT))
        .key(Key.RIGHT, "move", steer(game, Move.RIGHT))
        .key(Key.UP, "turn", steer(game, Move.CLOCKWISE))
        .key(Key.of('x'), "turn", steer(game, Move.CLOCKWISE))
        .key(Key.of('z'), "turn back", steer(game, Move.ANTICLOCKWISE))
        .key(Key.DOWN, "lower", steer(game, Move.SOFT_DROP))
        .key(Key.SPACE, "drop", scene -> Action.play(Move.HARD_DROP))
        .key(Key.of('c'), "hold", scene -> Action.play(Move.HOLD))
        .repeating(Key.LEFT, Key.RIGHT, Key.DOWN)
        .tap(Key.UP)
        .cue(Field.Settled.class, settled -> tone(150, 25))
        .cue(Tetromino.Scored.class, scored -> tone(330 + 110 * scored.lines(), 90))
        .cue(Tetromino.LevelReached.class, reached -> tone(880, 180))
        .cover(TetrominoLooks::cover)
        .adviser(state -> advice(game, state, bot.plan(state)))
        .build();
  }

  // Running into a wall with a key held down is normal play, and not worth a message.
  private static Function<Scene<TetrominoState>, Action<Move>> steer(Tetromino game, Move move) {
    return scene -> game.play(scene.state(), move).isAccepted() ? Action.play(move) : Action.none();
  }

  private static Optional<Cue> tone(int hertz, int millis) {
    return Optional.of(Cue.of(hertz, Duration.ofMillis(millis)));
  }

  private static Answer<Advice<Move>> advice(
      Tetromino game, TetrominoState state, List<Move> plan) {
    if (plan.isEmpty()) {
      return new Answer.Impossible<>(TetrominoRefusal.GAME_OVER.reason());
    }
    StringJoiner words = new StringJoiner(", ");
    int times = 0;
    for (int index = 0; index < plan.size(); index++) {
      times++;
      if (index + 1 == plan.size() || plan.get(index + 1) != plan.get(index)) {
        words.add(inWords(plan.get(index), times));
        times = 0;
      }
    }
    return new Answer.Found<>(
        Advice.of(plan.get(0))
            .withWords(words.toString())
            .withMarks(Emphasis.HINTED, landing(game, state, plan)));
  }

  private static String inWords(Move move, int times) {
    String often = times == 1 ? "" : times == 2 ? " twice" : " " + times + " times";
    return switch (move) {
      case LEFT -> "move left" + often;
      case RIGHT -> "move right" + often;
      case CLOCKWISE -> "turn" + often;
      case ANTICLOCKWISE -> "turn back" + often;
      case SOFT_DROP -> times == 1 ? "lower it a row" : "lower it " + times + " rows";
      case HARD_DROP -> "drop";
      case HOLD -> "hold";
    };
  }

  /** Returns the cells of the field on which a plan sets the piece down. */
  private static List<Cursor> landing(Tetromino game, TetrominoState state, List<Move> plan) {
    TetrominoState steered = state;
    for (Move move : plan.subList(0, plan.size() - 1)) {
      // A plan counts on a tick after each move, as when it slides a piece under an overhang.
      steered = game.tick(game.play(steered, move).orElseThrow()).state();
    }
    return steered
        .field()
        .ghostOf(TetrominoState.FALLING)
        .filter(any -> plan.get(plan.size() - 1) == Move.HARD_DROP)
        .stream()
        .flatMap(ghost -> ghost.cells().stream())
        .map(cell -> new Cursor(1, cell))
        .toList();
  }
}
