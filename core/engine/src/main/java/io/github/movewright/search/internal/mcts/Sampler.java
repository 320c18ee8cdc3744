package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.Workers;
import io.github.movewright.search.internal.map.RoundMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes samples from a tree, and has their playouts played by workers. Only the caller's thread
 * touches the tree. It hands out batches of playouts a little ahead and takes their results in that
 * order, on a schedule that ignores the number of threads, so that the choice does too.
 */
final class Sampler<S, M> implements RoundMap.Playouts<S> {
  // At most one sample in 32 awaits its result, so that the tree is never far out of date.
  private static final int SAMPLES_FOR_EACH_PENDING = 32;
  private static final int MOST_BATCHES_AHEAD = 8;
  private static final int LARGEST_BATCH = 32;

  final TurnBasedRules<S, M> rules;
  final PlayoutOptions<S, M> options;
  final Budget budget;
  final Stakes stakes;
  final Dice dice;
  final StandInDice rolls;
  final int mostDepth;

  private final Workers workers;
  private final Thread caller = Thread.currentThread();

  /**
   * A sample that has reached the edge of the tree.
   *
   * @param first the move at the root on which the playout is spent
   * @param learner takes the result of the playout
   */
  record Leaf<S>(Reached<S> reached, int depth, MoveRecord first, Consumer<Payoff> learner) {}

  /** The payoff is null if the playout had to stop. */
  private record Played<S>(Leaf<S> leaf, @Nullable Payoff payoff, long states) {}

  private record Batch<S, M>(List<Played<S>> playouts, TurnBasedRules<S, M> rules) {}

  Sampler(
      TurnBasedRules<S, M> rules,
      PlayoutOptions<S, M> options,
      Chance chance,
      Budget budget,
      int mostDepth,
      Workers workers) {
    this.rules = rules;
    this.options = options;
    this.budget = budget;
    this.stakes = new Stakes(rules);
    this.dice = chance.dice();
    this.rolls = new StandInDice(dice.bits());
    this.mostDepth = mostDepth;
    this.workers = workers;
  }

  /** Samples until the tree has had enough, or the budget is spent. */
  void sample(SampledTree<S> tree, BooleanSupplier wantsMore) {
    Deque<Supplier<Batch<S, M>>> ahead = new ArrayDeque<>();
    while (!budget.isExhausted() && wantsMore.getAsBoolean()) {
      long pending = tree.samples() / SAMPLES_FOR_EACH_PENDING;
      long size = Math.max(1, Math.min(pending / MOST_BATCHES_AHEAD, LARGEST_BATCH));
      List<Leaf<S>> leaves = new ArrayList<>();
      for (int taken = 0;
          taken < size && !budget.isExhausted() && wantsMore.getAsBoolean();
          taken++) {
        Leaf<S> leaf = tree.descend();
        if (leaf != null) {
          leaves.add(leaf);
        }
      }
      Supplier<Batch<S, M>> job = job(leaves);
      ahead.add(pending == 0 || leaves.isEmpty() ? job : workers.start(job));
      while (ahead.size() > Math.min(pending, MOST_BATCHES_AHEAD)) {
        finish(ahead.remove());
      }
    }
    ahead.forEach(this::finish);
  }

  @Override
  public @Nullable Payoff playOut(S state, long seed, long mostMoves) {
    if (mostMoves < 1 || !budget.spend()) {
      return null;
    }
    Playout<S, M> playout = new Playout<>(rules, options, seed);
    Reached<S> from = new Reached<>(state, rules.status(state), List.of());
    Payoff payoff = playout.from(from, 0, mostDepth, mostMoves - 1, budget::proceed);
    budget.spend(Math.min(playout.played(), mostMoves - 1));
    return payoff == null ? null : stakes.noted(payoff);
  }

  @Override
  public void note(Payoff end) {
    stakes.noted(end);
  }

  private Supplier<Batch<S, M>> job(List<Leaf<S>> leaves) {
    Supplier<TurnBasedRules<S, M>> copier = rules.copier();
    long seed = dice.bits();
    long statesAtFirst = budget.statesLeft();
    return () -> {
      // Only the caller may use the budget. It interrupts the other threads when the search ends.
      Thread thread = Thread.currentThread();
      boolean isCaller = thread.equals(caller);
      BooleanSupplier mayGoOn = isCaller ? budget::proceed : () -> !thread.isInterrupted();
      long mostStates = isCaller ? budget.statesLeft() : statesAtFirst;
      Playout<S, M> playout = new Playout<>(copier.get(), options, seed);
      List<Played<S>> playouts = new ArrayList<>(leaves.size());
      for (Leaf<S> leaf : leaves) {
        long before = playout.played();
        Payoff payoff = playout.from(leaf.reached, leaf.depth, mostDepth, mostStates, mayGoOn);
        playouts.add(new Played<>(leaf, payoff, playout.played() - before));
        if (payoff == null) {
          break;
        }
      }
      return new Batch<>(playouts, playout.rules);
    };
  }

  private void finish(Supplier<Batch<S, M>> result) {
    if (budget.isExhausted()) {
      return;
    }
    Batch<S, M> batch;
    try {
      batch = result.get();
    } catch (CancellationException stopped) {
      budget.stop(caller.isInterrupted() ? Limit.INTERRUPTED : Limit.TIME);
      return;
    }
    for (Played<S> played : batch.playouts) {
      long states = Math.min(played.states, budget.statesLeft());
      if (!budget.spend(states)) {
        return;
      }
      played.leaf.first.addEffort(states);
      if (played.payoff == null || states < played.states) {
        budget.stop(Limit.STATES);
        return;
      }
      played.leaf.learner.accept(stakes.noted(played.payoff));
    }
    rules.learnFrom(batch.rules);
  }
}
