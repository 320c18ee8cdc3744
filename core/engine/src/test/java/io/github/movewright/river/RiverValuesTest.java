package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Settings;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** States, moves and refusals as values that a user compares, hashes and prints. */
class RiverValuesTest {
  private static final Group<String> ANN = Group.of("Ann");
  private static final Group<String> BO = Group.of("Bo");
  private static final Group<String> NOBODY = Group.empty();

  private final River<String> river =
      River.builder(Group.of("Ann", "Bo")).seats(1).savedAs("ferry", Settings.empty()).build();

  @Test
  void banksDifferInEachPart() {
    assertDistinctValues(
        () ->
            List.of(
                Banks.of(ANN, BO, Bank.NEAR),
                Banks.of(ANN, BO, Bank.FAR),
                Banks.of(BO, ANN, Bank.NEAR),
                Banks.of(ANN, NOBODY, Bank.NEAR).with(Bank.ISLAND, BO)));
  }

  @Test
  void mooringsDifferInWhoIsAboardAndInTheBanks() {
    HandPlay<String> byHand = HandPlay.of(river);
    Mooring<String> boarded = byHand.play(byHand.start(), BoatMove.board(ANN)).orElseThrow();
    BoatMove<String> castOff = byHand.parse("cast off");

    assertDistinctValues(
        () -> List.of(byHand.start(), boarded, byHand.play(boarded, castOff).orElseThrow()));
    assertThat(byHand.moves(boarded)).containsExactly(castOff, BoatMove.leave(ANN));
    assertThat(byHand.id()).isEqualTo("ferry");
  }

  @Test
  void crossingsDifferInCrewAndDestination() {
    assertDistinctValues(
        () -> List.of(Crossing.of(ANN), Crossing.of(BO), Crossing.of(ANN).to(Bank.ISLAND)));
  }

  @Test
  void refusalsDifferInTheirCauseAndTheirGroup() {
    River<String> strict = river.toBuilder().boat("nobody rows", crew -> false).build();

    assertDistinctValues(
        () ->
            Stream.of(ANN, BO, NOBODY, ANN.plus(BO))
                .map(crew -> strict.play(strict.start(), Crossing.of(crew)).refusal().orElseThrow())
                .toList());
  }

  @Test
  void riversAndCrossingsDescribeThemselves() {
    assertThat(river).hasToString("ferry (Ann, Bo; 1 seat)");
    assertThat(river.toBuilder().seats(2).build()).hasToString("river (Ann, Bo; 2 seats)");
    assertThat(Crossing.of(ANN)).hasToString("(Ann)");
    assertThat(Crossing.of(ANN).to(Bank.ISLAND)).hasToString("(Ann) to the island");
  }

  private static void assertDistinctValues(Supplier<List<?>> make) {
    List<?> values = make.get();
    List<?> twins = make.get();
    for (int one = 0; one < values.size(); one++) {
      for (int other = 0; other < values.size(); other++) {
        assertThat(values.get(one).equals(twins.get(other))).isEqualTo(one == other);
        assertThat(values.get(one).hashCode() == twins.get(other).hashCode())
            .isEqualTo(one == other);
      }
    }
  }
}
