package io.github.movewright.river;

import static io.github.movewright.river.Bank.FAR;
import static io.github.movewright.river.Bank.ISLAND;
import static io.github.movewright.river.Bank.NEAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Step;
import io.github.movewright.river.River.DirectTrips;
import io.github.movewright.river.RiverRefusal.Cause;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RiverTest {
  static River.Builder<String> farm() {
    return River.builder(Group.of("farmer", "wolf", "goat", "cabbage"))
        .seats(2)
        .bank("wolf eats goat", g -> g.has("farmer") || !g.hasAll("wolf", "goat"))
        .bank("goat eats cabbage", g -> g.has("farmer") || !g.hasAll("goat", "cabbage"))
        .crossing("farmer rows", crew -> crew.has("farmer"));
  }

  static RiverRefusal refusal(Step<?> step) {
    return (RiverRefusal) step.refusal().orElseThrow();
  }

  private static RiverRefusal refusal(River<String> river, String move) {
    return refusal(river.play(river.start(), river.parse(move)));
  }

  private static int crossings(River<?> river) {
    return Solver.of(river).shortest().orElseThrow().moves().size();
  }

  @Test
  void aRefusalGivesTheRuleThePlaceAndTheGroup() {
    RiverRefusal refusal = refusal(farm().build(), "cabbage, farmer");

    assertThat(refusal.cause()).isEqualTo(Cause.BANK_RULE);
    assertThat(refusal.reason()).isEqualTo("wolf eats goat");
    assertThat(refusal.bank()).contains(NEAR);
    assertThat(refusal.group()).isEqualTo(Group.of("goat", "wolf"));
    assertThat(refusal).hasToString("wolf eats goat (near bank: wolf, goat)");
    assertThat(refusal).isNotEqualTo(refusal(farm().build(), "wolf, farmer"));
  }

  @Test
  void eachKindOfFaultHasItsCause() {
    River<String> river =
        farm()
            .boat("seasick", g -> !g.has("cabbage"))
            .trip("current", (crew, from, to) -> to != FAR || !crew.has("wolf"))
            .island(DirectTrips.ALLOWED)
            .build();

    assertThat(
            List.of(
                "farmer, cabbage",
                "goat",
                "farmer, wolf > far",
                "",
                "farmer, wolf, goat",
                "2 goat",
                "farmer, goat",
                "farmer, goat > near"))
        .map(move -> refusal(river, move))
        .map(refusal -> refusal.cause() + ": " + refusal)
        .containsExactly(
            "BOAT_RULE: seasick (boat: farmer, cabbage)",
            "CROSSING_RULE: farmer rows (boat: goat)",
            "TRIP_RULE: current (boat: farmer, wolf)",
            "NOBODY: the boat never crosses empty (boat: nobody)",
            "TOO_FEW_SEATS: the boat holds only 2 (boat: farmer, wolf, goat)",
            "NOT_HERE: not on the near bank: goat",
            "WRONG_DESTINATION: from the near bank the boat goes to the far bank or the island; say which (boat: farmer, goat)",
            "WRONG_DESTINATION: from the near bank the boat goes to the far bank or the island (boat: farmer, goat)");
  }

  @Test
  void someoneOnTheOtherBankOrInNoCastIsNamed() {
    River<String> river = farm().build();
    Banks<String> across = river.play(river.start(), river.parse("farmer, goat")).orElseThrow();

    assertThat(across).hasToString("wolf, cabbage | farmer, goat (boat)");
    assertThat(refusal(river.play(across, river.parse("farmer, wolf"))).reason())
        .isEqualTo("not on the far bank: wolf");
    assertThat(refusal(river.play(across, Crossing.of(Group.of("farmer", "hen")))).group())
        .isEqualTo(Group.of("hen"));
  }

  @Test
  void theStartAndTheGoalCanBeAnyArrangement() {
    Banks<String> start =
        Banks.of(Group.of("goat"), Group.of("cabbage", "farmer"), FAR)
            .with(ISLAND, Group.of("wolf"));
    River<String> river =
        farm()
            .island(DirectTrips.FORBIDDEN)
            .start(start)
            .goal(banks -> banks.on(ISLAND).size() == 4)
            .build();
    List<Banks<String>> states = Solver.of(river).shortest().orElseThrow().states();

    assertThat(river.start()).isEqualTo(start).hasToString("goat | wolf | farmer, cabbage (boat)");
    assertThat(states).hasSize(4);
    assertThat(river.moves(states.get(3))).isEmpty();
    assertThat(refusal(river.play(states.get(3), river.parse("farmer > far"))).cause())
        .isEqualTo(Cause.SOLVED);
  }

  @Test
  void rulesOfOneNameAreListedOnceAndRemovedTogether() {
    River<String> river =
        farm()
            .savedAs("farm", Settings.empty())
            .bank(FAR, "wolf eats goat", g -> !g.has("cabbage"))
            .build();
    River<String> variant = river.toBuilder().without("wolf eats goat").build();

    assertThat(river.ruleNames())
        .containsExactly("wolf eats goat", "goat eats cabbage", "farmer rows");
    assertThat(crossings(variant)).isEqualTo(5);
    assertThat(variant.id()).isEqualTo("river");
  }

  @Test
  void eachValidatorIsAskedOnceAboutEachGroupAndNeverAboutNobody() {
    for (int count : List.of(4, 1500)) {
      List<Group<String>> onBank = new ArrayList<>();
      List<Group<String>> inBoat = new ArrayList<>();
      List<Group<String>> rowing = new ArrayList<>();
      River<String> river =
          River.builder(Group.<String>empty().plus("a", count).plus("b", count))
              .seats(3)
              .bank("level", g -> onBank.add(g) && Math.abs(g.count("a") - g.count("b")) < 2)
              .boat("any", inBoat::add)
              .crossing("any", rowing::add)
              .build();
      onBank.clear();

      assertThat(Solver.of(river).shortest().isFound()).isTrue();
      assertThat(List.of(onBank, inBoat, rowing))
          .allSatisfy(
              asked ->
                  assertThat(java.util.Set.copyOf(asked))
                      .as("all but the first question, which the search repeats at its end")
                      .hasSize(asked.size() - 1)
                      .isNotEmpty()
                      .noneMatch(Group::isEmpty));
    }
  }

  @Test
  void aCastTooLargeToPackStillSolves() {
    Group<Integer> seventy = Group.copyOf(IntStream.range(0, 70).boxed().toList());
    River<Integer> inOrder =
        River.builder(seventy)
            .seats(2)
            .crossing("0 rows", crew -> crew.has(0))
            .bank(FAR, "in order", g -> !g.anyMatch(n -> n > 1 && !g.has(n - 1)))
            .build();

    assertThat(inOrder.packing()).isEmpty();
    assertThat(crossings(inOrder)).isEqualTo(137);
    assertThat(crossings(River.builder(seventy).seats(70).build())).isOne();
  }

  @Test
  void theWidestCastThatPacksUsesEveryBit() {
    River<Integer> river =
        River.builder(Group.copyOf(IntStream.range(0, 62).boxed().toList()))
            .seats(1)
            .goal(banks -> banks.on(FAR).has(61))
            .build();

    assertThat(river.packing()).isPresent();
    assertThat(Solver.of(river).hint().orElseThrow()).isEqualTo(Crossing.of(Group.of(61)));
  }

  @Test
  void aBoatWithMoreCrewsThanAListHoldsStopsAtItsLimit() {
    River<Integer> river =
        River.builder(Group.copyOf(IntStream.range(0, 60).boxed().toList())).seats(30).build();

    assertThat(Solver.of(river).within(Limits.states(1000)).shortest().isStopped()).isTrue();
  }

  @Test
  void badInputNamesItsCause() {
    assertFault(() -> River.builder(Group.empty().plus("x", 0)), "the cast is empty");
    assertFault(() -> farm().seats(0), "at least 1 seat");
    assertFault(() -> River.builder(Group.of("x")).build(), "no seats");
    assertFault(
        () -> farm().bank("crowded", g -> g.size() < 4).build(),
        "the start breaks a rule: crowded (near bank");
    assertFault(
        () -> farm().start(Banks.of(Group.of("farmer"), Group.of("wolf"), NEAR)).build(),
        "exactly the cast");
    assertFault(
        () -> farm().start(Banks.of(farm().build().cast(), Group.empty(), ISLAND)).build(),
        "no island");
    assertFault(() -> farm().bank(ISLAND, "tiny", g -> true).build(), "\"tiny\" is for the island");
    assertFault(() -> farm().without("typo"), "no rule \"typo\"");
    assertFault(() -> farm().boat(" ", g -> true), "needs a name");
  }

  @Test
  void aValidatorThatThrowsIsNamedWithItsQuestion() {
    List<River.Builder<String>> faulty =
        List.of(
            farm().bank("fragile", g -> 1 / (g.size() - 2) < 9),
            farm().boat("fragile", g -> 1 / (g.size() - 2) < 9),
            farm().crossing("fragile", g -> 1 / (g.size() - 2) < 9),
            farm().trip("fragile", (g, from, to) -> 1 / (g.size() - 2) < 9));

    for (River.Builder<String> builder : faulty) {
      River<String> river = builder.build();
      for (Runnable use :
          List.<Runnable>of(
              Solver.of(river)::shortest,
              Solver.of(river)::cheapest,
              () -> river.moves(river.start()))) {
        assertThatThrownBy(use::run)
            .isInstanceOf(RuleException.class)
            .hasMessageMatching("the rule \"fragile\" threw .* when asked about \\w+, \\w+ .*")
            .hasCauseInstanceOf(ArithmeticException.class);
      }
    }
  }

  @Test
  void remediesSayWhatWouldHelp() {
    River<String> hungry =
        farm()
            .bank("wolf eats cabbage", g -> g.has("farmer") || !g.hasAll("wolf", "cabbage"))
            .build();

    assertThat(Remedies.of(hungry).fewestSeats().orElseThrow()).isEqualTo(3);
    assertThat(Remedies.of(hungry).rulesInTheWay().orElseThrow())
        .containsExactly("wolf eats goat", "goat eats cabbage", "wolf eats cabbage");
    assertThat(Remedies.of(farm().seats(4).build()).fewestSeats().orElseThrow()).isEqualTo(2);
    assertThat(Remedies.of(farm().build()).rulesInTheWay().orElseThrow()).isEmpty();
    assertThat(
            Remedies.of(farm().boat("no goat", g -> !g.has("goat")).build())
                .fewestSeats()
                .isImpossible())
        .isTrue();
    assertThat(Remedies.of(hungry).within(Limits.states(2)).fewestSeats().isStopped()).isTrue();
    assertThat(Remedies.of(hungry).within(Limits.states(2)).rulesInTheWay().isStopped()).isTrue();
  }

  private static void assertFault(Runnable misuse, String cause) {
    assertThatIllegalArgumentException().isThrownBy(misuse::run).withMessageContaining(cause);
  }
}
