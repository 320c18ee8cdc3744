package io.github.movewright.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.replay.ReplayList.Entry;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplayListTest {
  private final ReplayList<String> opening =
      ReplayList.<String>empty().append(0, "up").append(4, "left");

  @Test
  void twoAppendsToOneListLeaveAllThreeValid() {
    ReplayList<String> one = opening.append(4, "down");
    ReplayList<String> other = opening.append(9, "right");
    assertThat(opening.size()).isEqualTo(2);
    assertThat(one.through(4).values()).containsExactly("up", "left", "down");
    assertThat(other.through(8).values()).containsExactly("up", "left");
    assertThat(other.get(2)).isEqualTo(new Entry<>(9, "right"));
  }

  @Test
  void refusesEarlierAndNegativeStamps() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> opening.append(3, "late"))
        .withMessage("the stamp must be at least 4, but is 3");
    assertThatIllegalArgumentException().isThrownBy(() -> ReplayList.empty().append(-1, "early"));
  }

  @Test
  void showsNothingOfALongerListThatSharesItsMemory() {
    opening.append(5, "later");
    assertThatThrownBy(() -> opening.get(2)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> opening.first(3)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThat(opening.countThrough(Long.MAX_VALUE)).isEqualTo(2);
  }

  @Test
  void isAValue() {
    ReplayList<String> same = opening.append(7, "dropped").first(2);
    assertThat(same).isEqualTo(opening).hasSameHashCodeAs(opening).hasToString("[0: up, 4: left]");
    assertThat(opening.first(1).append(5, "left")).isNotEqualTo(opening);
    assertThat(opening.through(-1)).isEqualTo(ReplayList.empty());
    assertThatThrownBy(() -> opening.values().set(0, "down"))
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void findsEveryTimeAcrossFourLevelsOfChunks() {
    ReplayList<Integer> list = ReplayList.empty();
    for (int index = 0; index < 40_000; index++) {
      list = list.append(2L * (index / 50), index);
    }
    for (int time = 0; time < 1600; time++) {
      assertThat(list.countThrough(time)).isEqualTo(50 * (time / 2 + 1));
    }
    assertThat(list.values()).isEqualTo(IntStream.range(0, 40_000).boxed().toList());
  }

  @Test
  void threadsThatAppendToOneListEachKeepTheirOwnEntry() {
    for (int round = 0; round < 200; round++) {
      ReplayList<Integer> shared = ReplayList.<Integer>empty().append(0, -1);
      List<ReplayList<Integer>> branches =
          IntStream.range(0, 16).parallel().mapToObj(own -> shared.append(own, own)).toList();
      for (int own = 0; own < 16; own++) {
        assertThat(branches.get(own).get(1)).isEqualTo(new Entry<>(own, own));
      }
    }
  }
}
