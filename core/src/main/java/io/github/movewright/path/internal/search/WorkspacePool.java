package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The idle workspaces of a terrain and of all its changed copies. A query takes one out and puts it
 * back, so threads never share one or wait for each other, and all are collected with the terrains.
 */
public final class WorkspacePool {
  private static final int MOST_IDLE = 2 * Runtime.getRuntime().availableProcessors();

  private final AtomicReferenceArray<@Nullable Workspace> idle =
      new AtomicReferenceArray<>(MOST_IDLE);
  private volatile boolean prepared;

  /** Builds the first workspace, if it fits, so that the first query does not have to. */
  public void prepare(CostMap terrain) {
    if (!prepared) {
      prepared = true;
      if (Limits.none().start().reserve(bytesFor(terrain))) {
        putBack(new Workspace(terrain));
      }
    }
  }

  /** Runs a query in a workspace of its own. One that throws leaves it half used, and drops it. */
  public <T> Answer<T> ask(
      CostMap terrain, QueryBudget budget, Function<Workspace, Answer<T>> query) {
    Workspace workspace = take(terrain, budget);
    if (workspace == null) {
      return budget.stopped();
    }
    Answer<T> answer = query.apply(workspace);
    putBack(workspace);
    return answer;
  }

  /** Returns a workspace that shows the terrain, or null if there is no memory for a new one. */
  private @Nullable Workspace take(CostMap terrain, QueryBudget budget) {
    for (int slot = 0; slot < MOST_IDLE; slot++) {
      Workspace workspace = idle.get(slot);
      if (workspace != null && idle.compareAndSet(slot, workspace, null)) {
        workspace.map.show(terrain);
        return workspace;
      }
    }
    return budget.reserve(bytesFor(terrain)) ? new Workspace(terrain) : null;
  }

  private void putBack(Workspace workspace) {
    for (int slot = 0; slot < MOST_IDLE; slot++) {
      if (idle.compareAndSet(slot, null, workspace)) {
        return;
      }
    }
  }

  private static long bytesFor(CostMap terrain) {
    return (long) Workspace.BYTES_A_CELL * terrain.index().size;
  }
}
