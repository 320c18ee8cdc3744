package io.github.movewright.benchmarks.solver;

import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Packing;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A puzzle on records that is also a packed game, with numbered moves. */
abstract class Classic<S> implements Model<S>, PackedGame<S, Integer>, Packing<S, Integer> {
  @Override
  public final List<Integer> moves(S state) {
    List<Integer> moves = new ArrayList<>();
    if (!isGoal(state)) {
      successors(pack(state), (move, next) -> moves.add(move));
    }
    return moves;
  }

  @Override
  public final Step<S> play(S state, Integer move) {
    int choice = moves(state).indexOf(move);
    return choice < 0 ? Step.refused("no such move") : Step.to(successors(state).get(choice));
  }

  @Override
  public final Status status(S state) {
    return isGoal(state) ? Status.solved() : Status.playing();
  }

  @Override
  public final Optional<Packing<S, Integer>> packing() {
    return Optional.of(this);
  }
}
