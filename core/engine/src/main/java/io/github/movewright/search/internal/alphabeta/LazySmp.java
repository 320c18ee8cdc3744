package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.search.Budget;
import io.github.movewright.search.internal.ThreadWorkers;
import io.github.movewright.search.internal.Workers;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Helpers that search the same round as the caller, in another order, and pass on nothing but what
 * they write into a shared table. What the caller finds there depends on their timing.
 *
 * <p>A search learns of its game as it goes: that moves roll, or what a draw is worth. So that no
 * entry rests on what the caller does not know, a helper quits when it learns something, and the
 * caller starts new helpers when it does.
 */
public final class LazySmp<S, M> extends Helpers<S, M> {
  private final int count;
  private final Workers workers;
  private AtomicBoolean isWanted = new AtomicBoolean();

  /** Takes the number of threads besides the caller's, and the size of a table's generation. */
  public LazySmp(int count, int generation, Budget budget) {
    super(new SharedTable<>(generation, budget));
    this.count = count;
    this.workers = new ThreadWorkers(count);
  }

  @Override
  void join(PrincipalVariationSearch<S, M> caller, Supplier<Ply<S, M>> newRoot) {
    stop();
    AtomicBoolean wanted = new AtomicBoolean(true);
    isWanted = wanted;
    Supplier<PrincipalVariationSearch<S, M>> copier = caller.copier();
    PrincipalVariationSearch<S, M> origin = copier.get();
    caller.beforeEachWrite(
        () -> {
          if (wanted.get() && !caller.knowsTheSameAs(origin)) {
            join(caller, newRoot);
          }
        });
    for (int number = 0; number < count; number++) {
      double start = (double) number / count;
      // Nobody asks for the result. If a rule throws where it matters, the caller meets that too.
      workers.start(() -> help(copier.get(), origin, newRoot.get(), start, wanted));
    }
  }

  private Ply<S, M> help(
      PrincipalVariationSearch<S, M> helper,
      PrincipalVariationSearch<S, M> origin,
      Ply<S, M> root,
      double start,
      AtomicBoolean wanted) {
    helper.beforeEachWrite(
        () -> {
          if (!wanted.get() || !helper.knowsTheSameAs(origin)) {
            throw new CancellationException();
          }
        });
    root.helpFrom(start);
    boolean mayGoOn = true;
    while (mayGoOn && wanted.get() && !root.isDone()) {
      mayGoOn = helper.tryMove(root);
    }
    return root;
  }

  @Override
  void stop() {
    isWanted.set(false);
  }

  @Override
  public void close() {
    stop();
    workers.close();
  }
}
