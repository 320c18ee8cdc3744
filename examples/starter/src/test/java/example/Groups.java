package example;

import io.github.movewright.river.Group;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generators for any kind of member. They shrink towards fewer members. */
final class Groups {
  /** Any part of a cast, from nobody to everybody. */
  static <T> Arbitrary<Group<T>> within(Group<T> cast) {
    Arbitrary<Group<T>> groups = Arbitraries.just(Group.empty());
    for (T member : cast.distinct()) {
      Arbitrary<Integer> counts = Arbitraries.integers().between(0, cast.count(member));
      groups = Combinators.combine(groups, counts).as((group, count) -> group.plus(member, count));
    }
    return groups;
  }

  /** Casts of those who always come, and up to so many extras of any of the kinds. */
  static <T> Arbitrary<Group<T>> casts(Group<T> always, List<T> kinds, int mostExtras) {
    return Arbitraries.of(kinds)
        .list()
        .ofMaxSize(mostExtras)
        .map(extras -> always.plus(Group.copyOf(extras)));
  }
}
