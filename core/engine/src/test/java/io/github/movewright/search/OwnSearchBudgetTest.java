package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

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

  @Test
  void itsOwnWordsStandForTheCounts() {
    Budget budget = Limits.none().start();
    budget.spend(3);
    budget.setProgressWords(() -> "1 of 2 levels");

    assertThat(budget.progress().states()).isEqualTo(3);
    assertThat(budget.progress().words()).isEqualTo("1 of 2 levels");
    assertThat(budget.progress().toString()).startsWith("1 of 2 levels (");
  }

  @Test
  void statesCannotBeHandedBack() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Limits.states(5).start().spend(-1))
        .withMessageContaining("negative");
  }

  @Test
  void anInterruptionIsNoticedWithin128StatesHoweverQuickTheEarlierOnes() {
    Budget budget = Limits.none().start();
    for (int i = 0; i < 100_000; i++) {
      budget.spend();
    }
    Thread.currentThread().interrupt();
    int more = 0;
    while (budget.spend()) {
      more++;
    }

    assertThat(Thread.interrupted()).isTrue();
    assertThat(more).isLessThan(128);
  }
}
