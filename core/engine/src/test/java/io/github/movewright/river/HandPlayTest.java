package io.github.movewright.river;

import static io.github.movewright.river.RiverTest.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.Measure;
import io.github.movewright.game.Step;
import io.github.movewright.river.RiverRefusal.Cause;
import java.util.List;
import org.junit.jupiter.api.Test;

class HandPlayTest {
  private static final BoatValidator<String> SAFE =
      g -> !g.has("m") || g.count("m") >= g.count("c");

  private final HandPlay<String> game =
      HandPlay.of(
          River.builder(Group.<String>empty().plus("m", 3).plus("c", 3))
              .seats(4)
              .bank("bank", SAFE::allows)
              .boat("boat", SAFE)
              .build());

  private Step<Mooring<String>> play(String... moves) {
    Step<Mooring<String>> step = Step.to(game.start());
    for (String move : moves) {
      step = game.play(step.orElseThrow(), game.parse(move));
    }
    return step;
  }

  @Test
  void nobodyIsAboardFromAnotherBank() {
    Banks<String> banks = Banks.of(Group.of("Ann"), Group.of("Bo"), Bank.NEAR);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Mooring<>(banks, Group.of("Bo")))
        .withMessage("those aboard, Bo, must be on the boat's bank in Ann (boat) | Bo");
  }

  @Test
  void boardingMovesNobodyAcross() {
    Mooring<String> state = play("board c").orElseThrow();

    assertThat(state.ashore(Bank.FAR).isEmpty()).isTrue();
    assertThat(state.banks()).isEqualTo(game.river().start());
    assertThat(state.ashore(Bank.NEAR)).hasToString("3 m, 2 c");
    assertThat(state).hasToString("3 m, 3 c (boat) | nobody; aboard: c");
  }

  @Test
  void peopleInTheMooredBoatCountWithTheBankUntilItCastsOff() {
    assertThat(play("board m").isAccepted()).isTrue();
    assertThat(refusal(play("board m", "cast off")).cause()).isEqualTo(Cause.BANK_RULE);
  }

  @Test
  void severalMayBoardWhereOneMayNot() {
    assertThat(refusal(play("board 2 c", "board m")).cause()).isEqualTo(Cause.BOAT_RULE);
    assertThat(play("board 2 c", "board 2 m").isAccepted()).isTrue();
  }

  @Test
  void leavingIsFreeButIsNoWayRoundTheBoatsRule() {
    assertThat(refusal(play("board 2 c, 2 m", "leave m", "cast off")).cause())
        .isEqualTo(Cause.BOAT_RULE);
  }

  @Test
  void castingOffLandsTheCrewAndSaysSo() {
    Step<Mooring<String>> step = play("board m", "board c", "cast off");

    assertThat(step.orElseThrow().aboard().isEmpty()).isTrue();
    assertThat(step.events())
        .containsExactly(new HandPlay.Crossed<>(Group.of("m", "c"), Bank.NEAR, Bank.FAR));
  }

  @Test
  void pointlessMovesAreRefused() {
    assertThat(List.of("board", "leave", "cast off", "leave c", "board 4 c"))
        .map(move -> refusal(play(move)).cause())
        .containsExactly(Cause.NOBODY, Cause.NOBODY, Cause.NOBODY, Cause.NOT_HERE, Cause.NOT_HERE);
  }

  @Test
  void aCrossingBecomesTheMovesThatAreStillNeeded() {
    Mooring<String> state = play("board m, c").orElseThrow();

    assertThat(game.movesFor(state, game.river().parse("2 c > far")))
        .hasToString("[leave (m), board (c), cast off to the far bank]");
    assertThat(game.movesFor(state, game.river().parse("m, c")))
        .containsExactly(BoatMove.castOff());
  }

  @Test
  void onlyCastingOffIsCounted() {
    Mooring<String> aboard = play("board c").orElseThrow();
    Measure<Mooring<String>, BoatMove<String>> measure = game.measure();

    assertThat(measure.unit()).isEqualTo("crossings");
    assertThat(measure.amount().applyAsLong(game.start(), game.parse("board c"))).isZero();
    assertThat(measure.amount().applyAsLong(aboard, game.parse("leave c"))).isZero();
    assertThat(measure.amount().applyAsLong(aboard, game.parse("cast off"))).isEqualTo(1);
  }

  @Test
  void onARiverWithCostsCastingOffCountsAsItsCrossingCosts() {
    Measure<Mooring<String>, BoatMove<String>> measure =
        HandPlay.of(game.river().toBuilder().cost(trip -> 7 * trip.crew().size()).build())
            .measure();
    Mooring<String> aboard = play("board c", "board c").orElseThrow();

    assertThat(measure.unit()).isEqualTo("cost");
    assertThat(measure.amount().applyAsLong(aboard, game.parse("leave c"))).isZero();
    assertThat(measure.amount().applyAsLong(aboard, game.parse("cast off"))).isEqualTo(14);
  }
}
