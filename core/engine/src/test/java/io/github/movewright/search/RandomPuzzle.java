package io.github.movewright.search;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.CostedPacking;
import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Packing;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;

/** A random graph with loops, parallel moves and free moves, and plain searches over it. */
final class RandomPuzzle
    implements PackedGame<RandomPuzzle.Spot, Integer>, CostedGame<RandomPuzzle.Spot, Integer> {
  static final long NO_WAY = Long.MAX_VALUE / 4;

  private final int[][] targets;
  private final int[][] costs;
  private final boolean[] goals;
  private final boolean packs;

  /** A state with a deliberately poor hash. */
  record Spot(int number) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Spot that && number == that.number;
    }

    @Override
    public int hashCode() {
      return number / 3;
    }
  }

  RandomPuzzle(long seed, boolean packs) {
    this.packs = packs;
    Random random = new Random(seed);
    int size = 1 + random.nextInt(random.nextBoolean() ? 12 : 400);
    targets = new int[size][];
    costs = new int[size][];
    goals = new boolean[size];
    for (int spot = 0; spot < size; spot++) {
      goals[spot] = random.nextInt(size + 2) < 2;
      targets[spot] = random.ints(goals[spot] ? 0 : random.nextInt(6), 0, size).toArray();
      costs[spot] = random.ints(targets[spot].length, 0, 5).toArray();
    }
  }

  @Override
  public Spot start() {
    return new Spot(0);
  }

  @Override
  public List<Integer> moves(Spot state) {
    return IntStream.range(0, targets[state.number].length).boxed().toList();
  }

  @Override
  public Step<Spot> play(Spot state, Integer move) {
    return Step.to(new Spot(targets[state.number][move]));
  }

  @Override
  public Status status(Spot state) {
    return goals[state.number] ? Status.solved() : Status.playing();
  }

  @Override
  public long cost(Spot state, Integer move) {
    return costs[state.number][move];
  }

  @Override
  public Optional<Packing<Spot, Integer>> packing() {
    return packs ? Optional.of(new Packed()) : Optional.empty();
  }

  /** Returns each spot's distance to a goal, by Bellman and Ford. */
  long[] distances(boolean costed) {
    long[] distance = new long[goals.length];
    Arrays.setAll(distance, spot -> goals[spot] ? 0 : NO_WAY);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int spot = 0; spot < goals.length; spot++) {
        for (int move = 0; move < targets[spot].length; move++) {
          long through = (costed ? costs[spot][move] : 1) + distance[targets[spot][move]];
          changed |= through < distance[spot];
          distance[spot] = Math.min(distance[spot], through);
        }
      }
    }
    return distance;
  }

  /** Returns the same graph as a game in which every move costs 1. */
  PackedGame<Spot, Integer> withoutCosts() {
    return new PackedGame<>() {
      @Override
      public Spot start() {
        return RandomPuzzle.this.start();
      }

      @Override
      public List<Integer> moves(Spot state) {
        return RandomPuzzle.this.moves(state);
      }

      @Override
      public Step<Spot> play(Spot state, Integer move) {
        return RandomPuzzle.this.play(state, move);
      }

      @Override
      public Status status(Spot state) {
        return RandomPuzzle.this.status(state);
      }

      @Override
      public Optional<Packing<Spot, Integer>> packing() {
        return RandomPuzzle.this.packing();
      }
    };
  }

  /** Counts the cheapest solutions one by one; nothing if one of them can visit a spot twice. */
  Optional<Long> countCheapest() {
    return countCheapest(0, new boolean[goals.length], distances(true));
  }

  private Optional<Long> countCheapest(int spot, boolean[] onPath, long[] distance) {
    if (onPath[spot]) {
      return Optional.empty();
    }
    onPath[spot] = true;
    Optional<Long> count = Optional.of(goals[spot] ? 1L : 0L);
    for (int move = 0; move < targets[spot].length && distance[spot] < NO_WAY; move++) {
      int next = targets[spot][move];
      if (costs[spot][move] + distance[next] == distance[spot]) {
        count = count.flatMap(sum -> countCheapest(next, onPath, distance).map(more -> sum + more));
      }
    }
    onPath[spot] = false;
    return count;
  }

  /** Returns every shortest list of moves, in the order of the moves. */
  List<List<Integer>> allShortest() {
    List<List<Integer>> found = new ArrayList<>();
    descend(0, List.of(), distances(false), found);
    return found;
  }

  private void descend(int spot, List<Integer> moves, long[] distance, List<List<Integer>> found) {
    if (goals[spot]) {
      found.add(moves);
    }
    for (int move = 0; move < targets[spot].length; move++) {
      if (distance[targets[spot][move]] == distance[spot] - 1) {
        List<Integer> longer = new ArrayList<>(moves);
        longer.add(move);
        descend(targets[spot][move], longer, distance, found);
      }
    }
  }

  private final class Packed implements CostedPacking<Spot, Integer> {
    @Override
    public long packedCost(long state, Integer move) {
      return cost(unpack(state), move);
    }

    @Override
    public long pack(Spot state) {
      return (long) -state.number << 50;
    }

    @Override
    public Spot unpack(long state) {
      return new Spot((int) -(state >> 50));
    }

    @Override
    public void successors(long state, ObjLongConsumer<Integer> next) {
      Spot spot = unpack(state);
      moves(spot).forEach(move -> next.accept(move, pack(play(spot, move).orElseThrow())));
    }

    @Override
    public boolean isSolved(long state) {
      return goals[unpack(state).number];
    }
  }
}
