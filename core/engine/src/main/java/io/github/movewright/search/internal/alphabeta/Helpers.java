package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.search.Budget;
import java.util.function.Supplier;

/**
 * The other threads of a search, and the table that goes with them. Only {@link LazySmp} has any
 * threads, which a browser lacks.
 */
public sealed class Helpers<S, M> implements AutoCloseable permits LazySmp {
  final TranspositionTable<S, M> table;

  Helpers(TranspositionTable<S, M> table) {
    this.table = table;
  }

  /**
   * Returns no helpers, and a table that needs no locks.
   *
   * @param generation how many states each of the table's two generations holds
   */
  public static <S, M> Helpers<S, M> none(int generation, Budget budget) {
    return new Helpers<>(
        new GenerationalTable<>(generation, state -> GenerationalTable.charge(budget, state)));
  }

  /** Joins the round that the caller is about to search. Each helper gets a root of its own. */
  void join(PrincipalVariationSearch<S, M> caller, Supplier<Ply<S, M>> newRoot) {}

  /** Ends the round. From now on no helper writes to an entry that it does not hold already. */
  void stop() {}

  @Override
  public void close() {}
}
