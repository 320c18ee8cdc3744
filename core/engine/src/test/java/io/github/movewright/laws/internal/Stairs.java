package io.github.movewright.laws.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;

/** A lawful game for tests to break: climb one or two steps at a time to exactly the sixth. */
class Stairs implements Game<Integer, Stairs.Move> {
  static final int TOP = 6;

  enum Move {
    ONE(1),
    TWO(2),
    DOWN(-1);

    final int rise;

    Move(int rise) {
      this.rise = rise;
    }
  }

  @Override
  public Integer start() {
    return 0;
  }

  @Override
  public List<Move> moves(Integer height) {
    return List.of(Move.values()).stream().filter(move -> allows(height, move)).toList();
  }

  @Override
  public Step<Integer> play(Integer height, Move move) {
    return allows(height, move) ? Step.to(height + move.rise) : Step.refused("no step there");
  }

  @Override
  public Status status(Integer height) {
    return height == TOP ? Status.solved() : Status.playing();
  }

  boolean allows(int height, Move move) {
    return height != TOP && height + move.rise >= 0 && height + move.rise <= TOP;
  }
}
