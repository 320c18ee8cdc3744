package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.StepRules;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.lang.ref.Reference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The idle workspaces of a terrain and of all its changed copies. A query takes one out and puts it
 * back, so threads never share one. Idle ones are held softly, and so give way when memory runs
 * short.
 */
public final class WorkspacePool {
  private static final int MOST_IDLE = 2 * Runtime.getRuntime().availableProcessors();

  private final AtomicReferenceArray<@Nullable Reference<Workspace>> idle =
      new AtomicReferenceArray<>(MOST_IDLE);
  private volatile boolean warm;

  /** Builds the first workspace, if it fits, so that the first query does not have to. */
  public void warmUp(CostMap terrain, StepRules rules) {
    if (!warm) {
      warm = true;
      GridQuery query = new GridQuery(rules, null, QueryBudget.batched(Limits.none()));
      ask(terrain, query, (workspace, unused) -> new Answer.Found<>(workspace));
    }
  }

  /** Runs a query in a workspace of its own. One that throws leaves it half used, and drops it. */
  public <T> Answer<T> ask(
      CostMap terrain, GridQuery query, BiFunction<Workspace, GridQuery, Answer<T>> question) {
    return query.budget().run(() -> borrow(terrain, query, question));
  }

  private <T> Answer<T> borrow(
      CostMap terrain, GridQuery query, BiFunction<Workspace, GridQuery, Answer<T>> question) {
    Workspace workspace = takeIdle();
    if (workspace == null) {
      workspace = query.budget().allocate(FlatMap.bytesFor(terrain), () -> new Workspace(terrain));
    }
    if (workspace == null) {
      return query.budget().stopped();
    }
    workspace.map.show(terrain);
    Answer<T> answer = question.apply(workspace, query);
    putBack(workspace);
    return answer;
  }

  private @Nullable Workspace takeIdle() {
    for (int slot = 0; slot < MOST_IDLE; slot++) {
      Reference<Workspace> held = idle.get(slot);
      Workspace workspace =
          held != null && idle.compareAndSet(slot, held, null) ? held.get() : null;
      if (workspace != null) {
        return workspace;
      }
    }
    return null;
  }

  private void putBack(Workspace workspace) {
    for (int slot = 0; slot < MOST_IDLE; slot++) {
      if (idle.compareAndSet(slot, null, workspace.softly)) {
        return;
      }
    }
  }
}
