package io.github.movewright.puzzles.river;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.movewright.game.Settings;
import io.github.movewright.laws.Laws;
import io.github.movewright.match.GameFactory;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.puzzles.river.FamilyReferee.Member;
import io.github.movewright.river.Group;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.Remedies;
import io.github.movewright.river.River;
import io.github.movewright.river.River.DirectTrips;
import io.github.movewright.search.Solver;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RiversTest {
  private static final int NONE = -1;

  static Stream<Arguments> referenceAnswers() {
    return Stream.of(
        arguments(Rivers.wolfGoatCabbage(), 7, 2),
        arguments(Rivers.family(), 17, 2),
        arguments(familyWithNamedChildren(), 17, 8),
        arguments(Rivers.missionaries(2, 2, 2), 5, 4),
        arguments(Rivers.missionaries(3, 3, 2), 11, 4),
        arguments(Rivers.missionaries(4, 4, 3), 9, 32),
        arguments(Rivers.missionaries(5, 5, 3), 11, 25),
        arguments(Rivers.missionaries(6, 6, 4), 9, 155),
        arguments(Rivers.missionaries(4, 4, 2), NONE, 0),
        arguments(Rivers.missionaries(6, 6, 3), NONE, 0),
        arguments(Rivers.missionaries(100, 100, 4), 197, 361),
        arguments(Rivers.missionaries(1000, 1000, 4), 1997, 361),
        arguments(Rivers.missionaries(200, 200, 10), 99, 1584),
        arguments(Rivers.missionaries(3, 2, 4), 3, 16),
        arguments(
            Rivers.missionaries(3, 2, 4).toBuilder()
                .without("missionaries would be outnumbered in the boat")
                .build(),
            3,
            17),
        arguments(Rivers.couples(3, 2), 11, 486),
        arguments(Rivers.couples(5, 3), 11, 711_480),
        arguments(Rivers.couples(6, 3), NONE, 0),
        arguments(Rivers.couples(4, 2, DirectTrips.ALLOWED), 16, 677_376),
        arguments(Rivers.couples(4, 2, DirectTrips.FORBIDDEN), 26, 1_259_712),
        arguments(Rivers.weights(), 9, 1),
        arguments(Rivers.monkeys(), 13, 4));
  }

  @ParameterizedTest
  @MethodSource
  void referenceAnswers(River<?> river, int best, int solutions) {
    Solver<?, ?> solver = Solver.of(river);

    assertThat(river.packing()).isPresent();
    assertThat(
            solver.shortest().isImpossible()
                ? NONE
                : solver.shortest().orElseThrow().moves().size())
        .isEqualTo(best);
    assertThat(solver.countShortest().orElseThrow()).isEqualTo(solutions);
    assertThat(solver.allShortest().limit(4).distinct()).hasSize(Math.min(solutions, 4));
  }

  @Test
  void theBridgeIsCrossedInTheLeastTime() {
    assertThat(Solver.of(Rivers.bridge(1, 2, 5, 10)).cheapest().orElseThrow().cost()).isEqualTo(17);
    assertThat(Solver.of(Rivers.bridge(1, 3, 6, 8, 12)).cheapest().orElseThrow().cost())
        .isEqualTo(29);
    assertThat(
            Solver.of(Rivers.bridge(10, 5, 2, 1))
                .hint()
                .orElseThrow()
                .crew()
                .max(BridgeReferee.Walker::minutes))
        .isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a-b, b-c, c-d, d-e, e-f, f-g; 3",
        "a-b, b-c, c-d, d-e, e-a; 3",
        "0-1, 1-2, 2-3, 3-4, 4-0, 0-5, 1-6, 2-7, 3-8, 4-9, 5-7, 7-9, 9-6, 6-8, 8-5; 6"
      })
  void conflictGraphsNeedSeatsBesidesTheFerrymans(String graph, int seats) {
    assertThat(Remedies.of(Rivers.conflicts(graph, 1)).fewestSeats().orElseThrow())
        .isEqualTo(seats + 1);
  }

  @Test
  void anItemConflictsWithItsTwinButNotWithItself() {
    ConflictReferee<String> referee = new ConflictReferee<>("keeper", String::equals);

    assertThat(referee.isPeaceful(Group.of("cock", "hen"))).isTrue();
    assertThat(referee.isPeaceful(Group.of("cock", "cock"))).isFalse();
  }

  static Stream<River<?>> catalogue() {
    return Stream.concat(
        Rivers.ids().stream()
            .map(id -> Rivers.from(id, Catalogue.find(id).orElseThrow().playable().defaults())),
        Stream.of(
            Rivers.couples(2, 2, DirectTrips.ALLOWED),
            Rivers.couples(2, 2, DirectTrips.FORBIDDEN),
            Rivers.missionaries(3, 2, 4)));
  }

  @ParameterizedTest
  @MethodSource("catalogue")
  void everyRiverKeepsTheLawsAlsoByHand(River<?> river) {
    GameFactory factory =
        Catalogue.factories().stream()
            .filter(one -> one.id().equals(river.id()))
            .findFirst()
            .orElseThrow();

    // Only under a history rule is there a crossing that cannot be taken back.
    boolean remembers = !river.start().memories().isEmpty();
    Laws<?, ?> laws = Laws.of(river).withFactory(factory);
    Laws<?, ?> byHand = Laws.of(HandPlay.of(river)).withFactory(factory);

    assertThat((remembers ? laws : laws.neverStuck()).checkEveryState()).isGreaterThan(9);
    (remembers ? byHand : byHand.neverStuck()).checkRandomPlay(1, 3, 60);
  }

  @Test
  void everyKindOfWhichThereAreSeveralHasAPlural() {
    assertThat(
            Stream.concat(catalogue(), Stream.of(Rivers.bridge(2, 2))).map(RiversTest::castInWords))
        .noneMatch(words -> words.contains("×"))
        .contains("3 missionaries, 2 cannibals", "2 walkers of 2 min", "2 adults, 2 children");
  }

  private static <T> String castInWords(River<T> river) {
    return river.describe(river.cast());
  }

  @Test
  void badSettingsNameTheirCause() {
    Map.<Runnable, String>of(
            () -> Rivers.from("moat", Settings.empty()), "unknown river \"moat\"",
            () -> Rivers.from("family", Settings.empty().with("pairs", 2)), "unknown setting pairs",
            () -> Rivers.from("bridge", Settings.empty().with("minutes", "1,x")), "minutes must be",
            () -> Rivers.bridge(), "number of walkers",
            () -> Rivers.couples(1001, 2), "pairs must be from 1 to 1000",
            () -> Rivers.missionaries(3, 4, 2), "the start breaks a rule",
            () -> Rivers.conflicts(" , ", 2), "no items",
            () -> Rivers.conflicts("a-b-c", 2), "a-b-c",
            () -> Rivers.conflicts("a-a", 2), "two different",
            () -> Rivers.conflicts("a-ferryman", 2), "cannot be an item")
        .forEach(
            (misuse, cause) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(misuse::run)
                    .withMessageContaining(cause));
  }

  private static River<?> familyWithNamedChildren() {
    record Named(Member role, int number) {}
    List<Named> people =
        Stream.concat(
                Stream.of(Member.values()).map(role -> new Named(role, 1)),
                Stream.of(new Named(Member.SON, 2), new Named(Member.DAUGHTER, 2)))
            .toList();
    Function<Group<Named>, Group<Member>> roles =
        group -> Group.copyOf(group.distinct().stream().map(Named::role).toList());
    FamilyReferee referee = new FamilyReferee();
    return River.builder(Group.copyOf(people))
        .seats(2)
        .bank("thief", group -> referee.thiefIsGuarded(roles.apply(group)))
        .bank("daughters", group -> referee.daughtersAreSafe(roles.apply(group)))
        .bank("sons", group -> referee.sonsAreSafe(roles.apply(group)))
        .crossing("rower", crew -> referee.canRow(roles.apply(crew)))
        .build();
  }
}
