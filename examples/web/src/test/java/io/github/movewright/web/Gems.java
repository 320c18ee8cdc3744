package io.github.movewright.web;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Take all gems, two at a time. It has no notation, and its moves, and the gems within each, are in
 * the order of hash tables, which differs between a page and the JVM.
 */
record Gems() implements Game<Set<Gems.Gem>, Gems.Take> {
  enum Cut {
    ROUND,
    SQUARE
  }

  record Gem(Cut cut, int weight) {}

  record Take(Set<Gem> pair) {}

  @Override
  public Set<Gem> start() {
    return IntStream.range(0, 8)
        .mapToObj(n -> new Gem(Cut.values()[n % 2], 7 * n))
        .collect(Collectors.toSet());
  }

  @Override
  public List<Take> moves(Set<Gem> left) {
    Set<Take> moves = new HashSet<>();
    for (Gem one : left) {
      left.stream()
          .filter(other -> other.cut() != one.cut())
          .forEach(other -> moves.add(new Take(Set.of(one, other))));
    }
    return List.copyOf(moves);
  }

  @Override
  public Step<Set<Gem>> play(Set<Gem> left, Take move) {
    Set<Gem> rest = new HashSet<>(left);
    rest.removeAll(move.pair());
    return moves(left).contains(move) ? Step.to(rest) : Step.refused("no such pair");
  }

  @Override
  public Status status(Set<Gem> left) {
    return left.isEmpty() ? Status.solved() : Status.playing();
  }

  static String weights(Set<Gem> gems) {
    return gems.stream().map(Gem::weight).sorted().toList().toString();
  }
}
