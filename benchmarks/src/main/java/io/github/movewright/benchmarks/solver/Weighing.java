package io.github.movewright.benchmarks.solver;

import io.github.movewright.benchmarks.Footprint;
import io.github.movewright.search.Solver;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** A puzzle that weighs the heap when the search reaches its goal, and so holds the most. */
final class Weighing<S> extends Classic<S> {
  private final Classic<S> puzzle;
  private long states;
  private long bytes;

  private Weighing(Classic<S> puzzle) {
    this.puzzle = puzzle;
  }

  static <S> double bytesPerState(Classic<S> puzzle) {
    Weighing<S> weighing = new Weighing<>(puzzle);
    long before = Footprint.liveBytes();
    Solver.of(weighing).shortest().orElseThrow();
    return (double) (weighing.bytes - before) / weighing.states;
  }

  @Override
  public boolean isSolved(long state) {
    states++;
    if (puzzle.isSolved(state)) {
      bytes = Footprint.liveBytes();
    }
    return puzzle.isSolved(state);
  }

  @Override
  public S start() {
    return puzzle.start();
  }

  @Override
  public List<S> successors(S state) {
    return puzzle.successors(state);
  }

  @Override
  public void successors(long state, ObjLongConsumer<Integer> next) {
    puzzle.successors(state, next);
  }

  @Override
  public boolean isGoal(S state) {
    return puzzle.isGoal(state);
  }

  @Override
  public long pack(S state) {
    return puzzle.pack(state);
  }

  @Override
  public S unpack(long state) {
    return puzzle.unpack(state);
  }
}
