package io.github.movewright.river;

import static io.github.movewright.river.RiverTest.farm;
import static io.github.movewright.river.RiverTest.refusal;
import static io.github.movewright.river.Validators.atMostTrips;
import static io.github.movewright.river.Validators.crossesAtMost;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.RuleException;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules that remember earlier crossings. */
class HistoryTest {
  private static final HistoryValidator<String, Integer> COUNT =
      (made, crew, from, to) -> Optional.of(made + 1);

  private final River<String> river =
      farm().history("worn out", atMostTrips(7)).history("made", 0, COUNT).build();

  @Test
  void owlsAndHensWhoTakeTurnsToSleepNeedElevenCrossings() {
    River<String> birds =
        River.builder(Group.of("cat", "cat", "owl", "owl", "hen", "hen"))
            .seats(2)
            .boat("mixed", crew -> crew.distinct().size() == 1)
            .history(
                "asleep",
                0,
                (trip, crew, from, to) ->
                    crew.has(trip < 2 ? "owl" : "hen")
                        ? Optional.empty()
                        : Optional.of((trip + 1) % 4))
            .build();

    assertThat(Solver.of(birds).shortest().orElseThrow().moves()).hasSize(11);
  }

  @Test
  void whatIsRememberedIsShownAndIsPartOfTheState() {
    Banks<String> across = after(river, river.start(), "farmer, goat");
    Banks<String> back = after(river, across, "farmer, goat");

    assertThat(across).hasToString("wolf, cabbage | farmer, goat (boat) [6 trips left] [made: 1]");
    assertThat(across.memories()).map(Banks.Memory::rule).containsExactly("worn out", "made");
    assertThat(back.memories()).map(Banks.Memory::value).containsExactly(5, 2);
    assertThat(back).isNotEqualTo(river.start());
    assertThat(back.with(Bank.FAR, Group.empty())).isEqualTo(back).hasSameHashCodeAs(back);
    assertThat(farm().build().start()).isEqualTo(Banks.of(river.cast(), Group.empty(), Bank.NEAR));
  }

  @Test
  void whatIsRememberedCallsMembersByTheirNames() {
    River<String> named =
        River.builder(Group.of("F", "S", "S"))
            .seats(3)
            .history("tired", crossesAtMost("F", 3))
            .history("rest", Validators.neverCrossesTwiceInARow("F"))
            .history("turns", Validators.nobodyRowsTwiceInARow("F"))
            .history("last", Group.<String>empty(), (last, crew, from, to) -> Optional.of(crew))
            .named("F", "father", "fathers")
            .named("S", "son", "sons")
            .build();

    assertThat(after(named, named.start(), "F, 2 S").memories())
        .map(String::valueOf)
        .containsExactly(
            "father: 2 trips left",
            "father: must rest",
            "father rowed last",
            "last: father, 2 sons");
  }

  @Test
  void aRefusalNamesTheRuleAlsoByHand() {
    HandPlay<String> byHand = HandPlay.of(farm().history("worn out", atMostTrips(0)).build());
    Mooring<String> aboard =
        byHand.play(byHand.start(), byHand.parse("board farmer, goat")).orElseThrow();
    RiverRefusal refusal = refusal(byHand.play(aboard, BoatMove.castOff()));

    assertThat(refusal.cause()).isEqualTo(RiverRefusal.Cause.HISTORY_RULE);
    assertThat(refusal).hasToString("worn out (boat: farmer, goat)");
  }

  @Test
  void aSavedMatchAndItsUndoRestoreTheMemories() throws FileFormatException {
    Match<Banks<String>, Crossing<String>> match = Match.of(river);
    match.play(river.parse("farmer, goat"));
    match.play(river.parse("farmer"));
    Match<Banks<String>, Crossing<String>> loaded = MatchReader.of(river).parse(match.toText());

    assertThat(loaded.state().memories()).map(Banks.Memory::value).containsExactly(5, 2);
    loaded.undo();
    assertThat(loaded.state().memories()).map(Banks.Memory::value).containsExactly(6, 1);
  }

  @Test
  void aVariantTakesOverTheMemoriesOfTheRulesThatItKeeps() {
    Banks<String> across = after(river, river.start(), "farmer, goat");
    River.Builder<String> variant =
        river.toBuilder().without("worn out").history("new", 100, COUNT);

    assertThat(after(variant.build(), across, "farmer").memories())
        .hasToString("[made: 2, new: 101]");
    assertThat(variant.start(across).build().start().memories()).hasToString("[made: 1, new: 100]");
    assertThat(after(farm().build(), across, "farmer").memories()).isEmpty();
  }

  @Test
  void anArrangementMadeByHandIsBeforeAnyCrossing() {
    Banks<String> bare = Banks.of(river.cast(), Group.empty(), Bank.NEAR);

    assertThat(Solver.of(river).from(bare).shortest().orElseThrow().moves()).hasSize(7);
    assertThat(Solver.of(river).from(bare).cheapest().orElseThrow().moves()).hasSize(7);
  }

  @Test
  void remediesAndHintsSeeTheRule() {
    River<String> rushed = farm().history("worn out", atMostTrips(5)).build();
    Banks<String> dawdled =
        after(river, after(river, river.start(), "farmer, goat"), "farmer, goat");

    assertThat(Remedies.of(rushed).rulesInTheWay().orElseThrow()).contains("worn out");
    assertThat(Remedies.of(rushed).fewestSeats().orElseThrow()).isEqualTo(3);
    assertThat(Solver.of(river).hint().orElseThrow()).isEqualTo(river.parse("farmer, goat"));
    assertThat(Solver.of(river).from(dawdled).hint().isImpossible()).isTrue();
    assertThat(Solver.of(river).graph().orElseThrow().deadEnds()).contains(dawdled);
  }

  @Test
  void aGoalMayReadTheMemory() {
    River<String> laps =
        River.builder(Group.of("Ann"))
            .seats(1)
            .history("made", 0, COUNT)
            .goal(banks -> banks.memories().get(0).value().equals(70_001))
            .build();

    assertThat(Solver.of(laps).shortest().orElseThrow().moves()).hasSize(70_001);
  }

  @Test
  void aMemoryWithoutEndStopsTheSearch() {
    River<String> hopeless =
        farm()
            .seats(1)
            .history("made", 0, COUNT)
            .without("wolf eats goat")
            .without("goat eats cabbage")
            .build();
    Solver<?, ?> solver = Solver.of(hopeless).within(Limits.states(3000));

    assertThat(List.of(solver.shortest(), solver.cheapest(), solver.countShortest()))
        .allMatch(answer -> answer.isStopped());
    assertThat(Remedies.of(hopeless).within(Limits.states(3000)).fewestSeats().isStopped())
        .isTrue();
  }

  @Test
  void whatIsRememberedCountsAgainstTheLimitOnMemory() {
    // Each value takes a kilobyte, and the packed states next to nothing.
    River<String> endless =
        River.builder(Group.of("Ann", "Bo"))
            .seats(1)
            .history(
                "log",
                List.of("0", ""),
                (log, crew, from, to) ->
                    Optional.of(List.of("" + (Integer.parseInt(log.get(0)) + 1), "x".repeat(1000))))
            .build();
    Limits limits = Limits.memory(1 << 20).and(Limits.states(5_000));

    assertThat(Solver.of(endless).within(limits).shortest())
        .isInstanceOfSatisfying(
            Answer.Stopped.class, stopped -> assertThat(stopped.limit()).isEqualTo(Limit.MEMORY));
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 31})
  void theLastOfALargeCastIsNotTakenForAMemory(int size) {
    River<Integer> wide =
        River.builder(Group.copyOf(IntStream.rangeClosed(1, size).boxed().toList()))
            .seats(1)
            .history("tired", crossesAtMost(size, 3))
            .goal(banks -> banks.memories().get(0).value().equals(0))
            .build();

    assertThat(wide.packing().isPresent()).isEqualTo(size == 30);
    assertThat(Solver.of(wide).shortest().orElseThrow().moves())
        .hasSize(3)
        .containsOnly(Crossing.of(Group.of(size)));
  }

  @Test
  void aFaultyRuleIsNamedWithItsQuestion() {
    List<HistoryValidator<String, Integer>> faulty =
        List.of((n, crew, from, to) -> Optional.of(1 / n), (n, crew, from, to) -> null);

    for (HistoryValidator<String, Integer> validator : faulty) {
      Solver<?, ?> solver = Solver.of(farm().history("fragile", 0, validator).build());
      for (Runnable search : List.<Runnable>of(solver::shortest, solver::graph)) {
        assertThatThrownBy(search::run)
            .isInstanceOf(RuleException.class)
            .hasMessageContainingAll("\"fragile\"", "farmer, goat from the near", "remembering 0");
      }
    }
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> farm().history("tired", new int[2], (n, crew, from, to) -> Optional.of(n)))
        .withMessageContaining("array");
  }

  private static Banks<String> after(River<String> river, Banks<String> state, String move) {
    return river.play(state, river.parse(move)).orElseThrow();
  }
}
