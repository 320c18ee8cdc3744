package io.github.movewright.river;

import io.github.movewright.game.CostedGame;
import java.util.function.ToLongFunction;

/** A river with costs. It is a class of its own so that other rivers' hints stay breadth-first. */
final class CostedRiver<T> extends PlainRiver<T> implements CostedGame<Banks<T>, Crossing<T>> {
  private final ToLongFunction<? super Crossing<T>> cost;

  CostedRiver(RiverDefinition<T> definition, ToLongFunction<? super Crossing<T>> cost) {
    super(definition);
    this.cost = cost;
  }

  @Override
  public long cost(Banks<T> state, Crossing<T> move) {
    return cost.applyAsLong(move.to(destinationOf(state, move)));
  }
}
