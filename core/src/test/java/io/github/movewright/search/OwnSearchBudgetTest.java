package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

/** What a user's own search hears from its budget. */
class OwnSearchBudgetTest {
  @Test
  void withNoTimeTheFirstStateIsRefused() {
    Budget budget = Limits.time(Duration.ZERO).start();

    assertThat(budget.spend()).isFalse();
    assertThat(budget.stopped().limit()).isEqualTo(Limit.TIME);
  }

  @Test
  void onAnInterruptedThreadTheFirstStateIsRefused() {
    Budget budget = Limits.none().start();
    Thread.currentThread().interrupt();
    boolean allowed = budget.spend();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(allowed).isFalse();
    assertThat(budget.stopped().limit()).isEqualTo(Limit.INTERRUPTED);
  }

  @Test
  void aTableLargerThanAnyHeapIsRefused() {
    Budget budget = Limits.none().start();

    assertThat(budget.reserve(1L << 60)).isFalse();
    assertThat(budget.spend()).isFalse();
    assertThat(budget.stopped().limit()).isEqualTo(Limit.MEMORY);
  }
}
