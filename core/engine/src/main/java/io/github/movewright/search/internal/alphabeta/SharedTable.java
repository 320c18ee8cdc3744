package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.search.Budget;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/**
 * A table for several threads, in parts that have a lock each. A thread reads a copy of an entry,
 * so that the bounds hold still while it searches, and writes to the original.
 */
final class SharedTable<S, M> implements TranspositionTable<S, M> {
  private static final int PART_BITS = 6;
  private static final int STATES_A_CHARGE = 16;

  private final List<Part> parts;
  private final Budget budget;
  private final Thread caller = Thread.currentThread();

  /** Only the caller may use the budget, so samples of the new states wait for it here. */
  private final Queue<S> uncharged = new ConcurrentLinkedQueue<>();

  SharedTable(int generation, Budget budget) {
    int share = Math.max(1, generation >> PART_BITS);
    this.parts = Stream.generate(() -> new Part(share)).limit(1 << PART_BITS).toList();
    this.budget = budget;
  }

  @Override
  public ScoreBounds<M> entryFor(S state) {
    if (Thread.currentThread().equals(caller)) {
      for (S sample = uncharged.poll(); sample != null; sample = uncharged.poll()) {
        for (int count = 0; count < STATES_A_CHARGE; count++) {
          GenerationalTable.charge(budget, sample);
        }
      }
    }
    Part part = partFor(state);
    ScoreBounds<M> original;
    synchronized (part) {
      original = part.table.entryFor(state);
    }
    synchronized (original) {
      return new Copy<>(original);
    }
  }

  @Override
  public boolean holds(S state) {
    Part part = partFor(state);
    synchronized (part) {
      return part.table.holds(state);
    }
  }

  @Override
  public void clear() {
    for (Part part : parts) {
      synchronized (part) {
        part.table.clear();
      }
    }
  }

  @Override
  public long statesSeen() {
    long seen = 0;
    for (Part part : parts) {
      synchronized (part) {
        seen += part.table.statesSeen();
      }
    }
    return seen;
  }

  // The multiplier differs from that of a part's own map, whose slots would else fill unevenly.
  private Part partFor(S state) {
    return parts.get((state.hashCode() * 0x85EBCA6B) >>> (Integer.SIZE - PART_BITS));
  }

  private final class Part {
    final GenerationalTable<S, M> table;
    private int grown;

    Part(int generation) {
      table = new GenerationalTable<>(generation, this::sample);
    }

    private void sample(S state) {
      if (++grown % STATES_A_CHARGE == 0) {
        uncharged.add(state);
      }
    }
  }

  private static final class Copy<M> extends ScoreBounds<M> {
    private final ScoreBounds<M> original;

    Copy(ScoreBounds<M> original) {
      this.original = original;
      least = original.least;
      leastDepth = original.leastDepth;
      leastLine = original.leastLine;
      most = original.most;
      mostDepth = original.mostDepth;
      mostLine = original.mostLine;
      bestMove = original.bestMove;
    }

    @Override
    void setLeast(double score, int depth, Variation<M> line, int move) {
      synchronized (original) {
        original.setLeast(score, depth, line, move);
      }
    }

    @Override
    void setMost(double score, int depth, Variation<M> line) {
      synchronized (original) {
        original.setMost(score, depth, line);
      }
    }
  }
}
