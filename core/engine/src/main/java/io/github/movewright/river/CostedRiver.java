package io.github.movewright.river;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Measure;
import java.util.function.ToLongFunction;

/** A river with costs. It is a class of its own so that other rivers' hints stay breadth-first. */
final class CostedRiver<T> extends PlainRiver<T> implements CostedGame<Banks<T>, Crossing<T>> {
  record Cost<T>(String unit, ToLongFunction<? super Crossing<T>> amount) {}

  private final Cost<T> cost;

  CostedRiver(RiverDefinition<T> definition, Cost<T> cost) {
    super(definition);
    this.cost = cost;
  }

  @Override
  public long cost(Banks<T> state, Crossing<T> move) {
    return cost.amount.applyAsLong(move.to(destinationOf(state, move)));
  }

  @Override
  public Measure<Banks<T>, Crossing<T>> measure() {
    return new Measure<>(cost.unit, this::cost);
  }
}
