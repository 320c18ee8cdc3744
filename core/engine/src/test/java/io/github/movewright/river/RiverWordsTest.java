package io.github.movewright.river;

import static io.github.movewright.river.RiverTest.farm;
import static io.github.movewright.river.RiverTest.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What people read of a river: names, instructions, and who is involved in a refusal. */
class RiverWordsTest {
  private static final Group<String> CAST = Group.of("dad").plus("son", 2).plus("mouse", 3);

  private final River<String> river =
      River.builder(CAST)
          .seats(3)
          .named("son", "son", "sons")
          .named("dad", "father", "fathers")
          .boat("the sons would quarrel", Validators.neverTogether("son", "son").unless("dad"))
          .build();

  @Test
  void groupsStatesAndCrossingsAreDescribedByName() {
    assertThat(river.describe(Group.of("son", "dad", "son"))).isEqualTo("father, 2 sons");
    assertThat(river.describe(Group.of("mouse", "son"))).isEqualTo("son, mouse");
    assertThat(river.describe(river.start()))
        .isEqualTo("father, 2 sons, 3 × mouse (boat) | nobody");
    assertThat(river.describe(river.parse("2 son > island"))).isEqualTo("2 sons to the island");
    assertThat(river.toBuilder().build().describe(CAST)).contains("2 sons");
  }

  @Test
  void refusalsUseTheNamesButSavedTextDoesNot() {
    HandPlay<String> byHand = HandPlay.of(river);

    assertThat(refusal(river.play(river.start(), river.parse("2 son"))))
        .hasToString("the sons would quarrel (boat: 2 sons)");
    assertThat(refusal(river.play(river.start(), river.parse("4 son"))).reason())
        .isEqualTo("not on the near bank: 2 sons");
    assertThat(refusal(byHand.play(byHand.start(), BoatMove.leave(Group.of("son", "son")))))
        .hasToString("not in the boat: 2 sons");
    assertThat(river.format(Crossing.of(Group.of("dad", "son", "son")))).isEqualTo("dad, 2 son");
  }

  @Test
  void aNameMustBeForSomeoneInTheCast() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> farm().named("gaot", "goat", "goats"))
        .withMessageContaining("cannot name gaot");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> farm().named("goat", "goat", " "))
        .withMessageContaining("blank");
  }

  @Test
  void instructionsAreDerivedUnlessGivenAndAVariantDoesNotInheritThem() {
    River<String> told = river.toBuilder().instructions("Go home.").build();

    assertThat(told.instructions()).containsExactly("Go home.");
    assertThat(told.toBuilder().island(River.DirectTrips.FORBIDDEN).build().instructions())
        .containsExactly(
            "Bring everyone to the far bank.",
            "The boat holds 3 and never crosses empty.",
            "Every trip starts or ends at the island.",
            "Beware: the sons would quarrel.");
    assertThat(told.toBuilder().goal(banks -> false).build().instructions()).hasSize(2);
  }

  @Test
  void aRefusalPointsAtThoseWhoseLeavingWouldMendIt() {
    River<String> farm = farm().build();
    River<String> twoFeuds =
        River.builder(Group.of("keeper", "a", "b", "c", "d"))
            .seats(1)
            .bank("feud", g -> g.has("keeper") || !(g.hasAll("a", "b") || g.hasAll("c", "d")))
            .build();

    assertThat(
            List.of(
                farm.play(farm.start(), farm.parse("farmer")),
                farm.play(farm.start(), farm.parse("wolf, goat")),
                river.play(river.start(), river.parse("2 son, mouse")),
                twoFeuds.play(twoFeuds.start(), twoFeuds.parse("keeper"))))
        .map(step -> refusal(step).involved().toString())
        .containsExactly("wolf, goat", "wolf, goat", "2 son", "a, b, c, d");
  }
}
