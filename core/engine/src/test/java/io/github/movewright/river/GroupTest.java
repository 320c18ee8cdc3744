package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class GroupTest {
  @Provide
  Arbitrary<List<Integer>> members() {
    return Arbitraries.integers().between(1000, 1011).list().ofMaxSize(16);
  }

  @Property(seed = "1")
  void behavesLikeAList(
      @ForAll("members") List<Integer> one, @ForAll("members") List<Integer> other) {
    List<Integer> both = new ArrayList<>(one);
    both.addAll(other);
    List<Integer> left = new ArrayList<>(one);
    long removed = other.stream().filter(left::remove).count();
    Group<Integer> group = Group.copyOf(one);

    assertHolds(group.plus(Group.copyOf(other)), both);
    assertHolds(group.minus(Group.copyOf(other)), left);
    assertThat(group.plus(Group.copyOf(other)).distinct())
        .isEqualTo(both.stream().distinct().toList());
    assertThat(group.includes(Group.copyOf(other))).isEqualTo(removed == other.size());
    assertThat(group.equals(Group.copyOf(other)))
        .isEqualTo(left.isEmpty() && one.size() == other.size());
  }

  @Property(seed = "2")
  void aPackedGroupIsLikeAnyOther(
      @ForAll("members") List<Integer> some, @ForAll("members") List<Integer> more) {
    Group<Integer> cast = Group.copyOf(more).plus(Group.copyOf(some));
    PackedLayout<Integer> fields = new PackedLayout<>(cast);

    assertHolds(fields.unpack(fields.pack(Group.copyOf(some).orderedAs(cast))), some);
  }

  @Test
  void readsAsWords() {
    Group<String> group = Group.of("farmer", "goat").plus("goat", 1).plus("wolf", 0);

    assertThat(group).hasToString("farmer, 2 goat");
    assertThat(Group.empty()).hasToString("nobody");
    assertThat(group.hasAll("farmer", "goat")).isTrue();
    assertThat(group.hasAll("farmer", "wolf")).isFalse();
    assertThat(group.hasAny("wolf", "goat")).isTrue();
    assertThat(group.hasAny("wolf", "hen")).isFalse();
    assertThat(group.max(String::length)).isEqualTo(6);
  }

  @Test
  void misuseNamesItsCause() {
    Group<String> crowd = Group.<String>empty().plus("ant", Integer.MAX_VALUE);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> crowd.plus("bee", -1))
        .withMessage("a count cannot be negative, but got -1 of bee");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> crowd.plus("bee", 1))
        .withMessageContaining("at most");
    assertThatThrownBy(() -> crowd.sum(ant -> 2)).isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> Group.of("a", null)).hasMessageContaining("null");
    assertThatThrownBy(() -> Group.<String>empty().max(String::length))
        .hasMessageContaining("empty");
  }

  private static void assertHolds(Group<Integer> group, List<Integer> members) {
    Group<Integer> sorted = Group.copyOf(members.stream().sorted().toList());

    assertThat(group).isEqualTo(sorted).hasSameHashCodeAs(sorted);
    assertThat(group.size()).isEqualTo(members.size());
    assertThat(group.isEmpty()).isEqualTo(members.isEmpty());
    assertThat(group.sum(member -> member)).isEqualTo(members.stream().mapToInt(m -> m).sum());
    assertThat(group.countMatching(m -> m % 2 == 0))
        .isEqualTo(members.stream().filter(m -> m % 2 == 0).count());
    for (int member = 999; member <= 1011; member++) {
      assertThat(group.count(member)).isEqualTo(Collections.frequency(members, member));
      assertThat(group.anyMatch(Integer.valueOf(member)::equals))
          .isEqualTo(members.contains(member));
    }
  }
}
