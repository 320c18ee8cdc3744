package io.github.movewright.path;

import io.github.movewright.search.Limits;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The idle workspaces of a terrain and of all its changed copies. A query takes one out and puts it
 * back, so threads never share one or wait for each other, and all are collected with the terrains.
 */
final class WorkspacePool {
  private static final int MOST_IDLE = 2 * Runtime.getRuntime().availableProcessors();

  private final AtomicReferenceArray<@Nullable Workspace> idle =
      new AtomicReferenceArray<>(MOST_IDLE);
  private volatile boolean prepared;

  /** Builds the first workspace, if it fits, so that the first query does not have to. */
  void prepare(Terrain terrain) {
    if (!prepared) {
      prepared = true;
      if (Limits.none().start().reserve(bytesFor(terrain))) {
        putBack(new Workspace(terrain));
      }
    }
  }

  /** Returns a workspace that shows the terrain, or null if there is no memory for a new one. */
  @Nullable Workspace take(Terrain terrain, Meter meter) {
    for (int slot = 0; slot < MOST_IDLE; slot++) {
      Workspace workspace = idle.get(slot);
      if (workspace != null && idle.compareAndSet(slot, workspace, null)) {
        workspace.board.show(terrain);
        return workspace;
      }
    }
    return meter.reserve(bytesFor(terrain)) ? new Workspace(terrain) : null;
  }

  void putBack(Workspace workspace) {
    for (int slot = 0; slot < MOST_IDLE; slot++) {
      if (idle.compareAndSet(slot, null, workspace)) {
        return;
      }
    }
  }

  private static long bytesFor(Terrain terrain) {
    return (long) Workspace.BYTES_A_CELL * terrain.layout.size;
  }
}
