package io.github.movewright.river;

import static io.github.movewright.river.Validators.atMostTrips;
import static io.github.movewright.river.Validators.crossesAtMost;
import static io.github.movewright.river.Validators.neverCrossesTwiceInARow;
import static io.github.movewright.river.Validators.neverOutnumbered;
import static io.github.movewright.river.Validators.neverTogether;
import static io.github.movewright.river.Validators.nobodyRowsTwiceInARow;
import static io.github.movewright.river.Validators.rowedBy;
import static io.github.movewright.river.Validators.weighsAtMost;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each ready-made rule against what its name says, worked out on plain numbers and lists. */
class ValidatorsProperties {
  @Example
  void theRulesOnGroupsHoldForEveryGroupOfUpToTwoOfThreeKinds() {
    GroupValidator<Integer> apart = neverTogether(1, 2);
    for (int number = 1; number < 27; number++) {
      int ones = number % 3;
      int twos = number / 3 % 3;
      int threes = number / 9;
      Group<Integer> group = Group.<Integer>empty().plus(1, ones).plus(2, twos).plus(3, threes);
      boolean isApart = ones * twos == 0;

      assertThat(
              List.of(
                  rowedBy(1, 3).allows(group),
                  apart.allows(group),
                  neverTogether(1, 1).allows(group),
                  apart.unless(3).allows(group),
                  neverOutnumbered(1, 2, 3).allows(group),
                  weighsAtMost(5, (Integer one) -> one).allows(group),
                  apart.negate().allows(group),
                  apart.and(neverTogether(1, 3)).allows(group),
                  apart.or(all -> all.size() > 3).allows(group)))
          .as("%s", group)
          .containsExactly(
              ones + threes > 0,
              isApart,
              ones < 2,
              isApart || threes > 0,
              ones == 0 || ones >= twos + threes,
              ones + 2 * twos + 3 * threes <= 5,
              !isApart,
              ones * (twos + threes) == 0,
              isApart || ones + twos + threes > 3);
    }
  }

  @Property(seed = "1", tries = 300)
  void theHistoryRulesAllowExactlyTheRightSequences(@ForAll long seed) {
    Random random = new Random(seed);
    List<List<Integer>> crews =
        Stream.generate(() -> random.ints(1 + random.nextInt(2), 0, 3).distinct().boxed().toList())
            .limit(random.nextInt(7))
            .toList();

    assertThat(
            List.of(
                allows(atMostTrips(3), crews),
                allows(crossesAtMost(0, 2), crews),
                allows(neverCrossesTwiceInARow(0), crews),
                allows(nobodyRowsTwiceInARow(), crews),
                allows(nobodyRowsTwiceInARow(0, 1), crews)))
        .containsExactly(
            crews.size() <= 3,
            crews.stream().filter(crew -> crew.contains(0)).count() <= 2,
            IntStream.range(1, crews.size())
                .noneMatch(i -> crews.get(i - 1).contains(0) && crews.get(i).contains(0)),
            canTakeTurns(crews, -1, 3),
            canTakeTurns(crews, -1, 2));
  }

  @Example
  void aRuleAboutNobodyOrFewerThanNoTripsIsRefused() {
    for (Runnable misuse :
        List.<Runnable>of(
            () -> rowedBy(), () -> neverOutnumbered("sheep"), () -> atMostTrips(-1))) {
      assertThatIllegalArgumentException().isThrownBy(misuse::run);
    }
  }

  /** Tries every choice of a rower, among those numbered below a bound, for each trip. */
  private static boolean canTakeTurns(List<List<Integer>> crews, int last, int rowers) {
    return crews.isEmpty()
        || crews.get(0).stream()
            .anyMatch(
                one ->
                    one < rowers
                        && one != last
                        && canTakeTurns(crews.subList(1, crews.size()), one, rowers));
  }

  private static <H> boolean allows(HistoryRule<Integer, H> rule, List<List<Integer>> crews) {
    Optional<H> value = Optional.of(rule.start());
    for (List<Integer> crew : crews) {
      value =
          value.flatMap(
              now -> rule.validator().after(now, Group.copyOf(crew), Bank.NEAR, Bank.FAR));
    }
    return value.isPresent();
  }
}
