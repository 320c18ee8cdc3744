package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class CombinedValidatorsTest {
  private static final List<Group<String>> GROUPS =
      List.of(Group.of("cat"), Group.of("Ann"), Group.of("Bo"), Group.of("Ann", "Bo"));

  @Test
  void bankValidators() {
    BankValidator<String> ann = group -> group.has("Ann");
    BankValidator<String> bo = group -> group.has("Bo");

    assertTruthTables(ann.and(bo)::allows, ann.or(bo)::allows, ann.negate()::allows);
  }

  @Test
  void boatValidators() {
    BoatValidator<String> ann = group -> group.has("Ann");
    BoatValidator<String> bo = group -> group.has("Bo");

    assertTruthTables(ann.and(bo)::allows, ann.or(bo)::allows, ann.negate()::allows);
  }

  @Test
  void crossingValidators() {
    CrossingValidator<String> ann = group -> group.has("Ann");
    CrossingValidator<String> bo = group -> group.has("Bo");

    assertTruthTables(ann.and(bo)::allows, ann.or(bo)::allows, ann.negate()::allows);
  }

  @Test
  void tripRulesOfOneNameMustAllHold() {
    River<String> river =
        River.builder(Group.of("Ann", "Bo", "cat"))
            .seats(2)
            .trip("crew", (crew, from, to) -> crew.has("Ann"))
            .trip("crew", (crew, from, to) -> crew.has("Bo"))
            .build();

    assertThat(GROUPS)
        .map(crew -> river.play(river.start(), Crossing.of(crew)).isAccepted())
        .containsExactly(false, false, false, true);
  }

  private static void assertTruthTables(
      Predicate<Group<String>> and, Predicate<Group<String>> or, Predicate<Group<String>> not) {
    assertThat(GROUPS).map(and::test).containsExactly(false, false, false, true);
    assertThat(GROUPS).map(or::test).containsExactly(false, true, true, true);
    assertThat(GROUPS).map(not::test).containsExactly(true, false, true, false);
  }
}
