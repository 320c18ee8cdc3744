package io.github.movewright.search.internal.memory;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** When a search stops, and how many full collections it causes, in a heap that is only a model. */
class MemoryAccountTest {
  private static final long SIZE = 64 << 20;
  private static final int STATE_BYTES = 816;

  private static final class ModelHeap extends Heap {
    private long live;
    private long garbage;
    private int collections;
    private int probes;

    void allocate(long kept, long dropped) {
      live += kept;
      garbage = free() < dropped ? dropped : garbage + dropped;
    }

    @Override
    long size() {
      return SIZE;
    }

    @Override
    long free() {
      return SIZE - live - garbage;
    }

    @Override
    boolean collect() {
      collections++;
      garbage = 0;
      return true;
    }

    @Override
    synchronized boolean canFree(long bytes) {
      probes++;
      garbage = 0;
      return free() >= bytes;
    }
  }

  private final ModelHeap heap = new ModelHeap();

  @Test
  void aSmallSearchNeitherStopsNorCollectsInANearlyFullHeap() {
    heap.allocate(SIZE * 9 / 10, 0);

    assertThat(statesKept(4_000)).isEqualTo(4_000);
    assertThat(heap.collections + heap.probes).isZero();
  }

  @Test
  void garbageNeitherStopsASearchEarlyNorMakesItCollectAgainAndAgain() {
    assertThat((long) statesKept(1_000_000) * STATE_BYTES).isBetween(SIZE * 3 / 4, SIZE * 5 / 6);
    assertThat(heap.collections).isBetween(1, 7);
  }

  private int statesKept(int most) {
    MemoryAccount account = new MemoryAccount(Long.MAX_VALUE, heap);
    account.beginFullAccount();
    int kept = 0;
    for (; kept < most && account.heapAllows(0); kept++) {
      heap.allocate(STATE_BYTES, 30_000);
      account.keep(new long[100]);
    }
    return kept;
  }
}
