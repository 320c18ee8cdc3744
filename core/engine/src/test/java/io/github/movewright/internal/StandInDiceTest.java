package io.github.movewright.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import org.junit.jupiter.api.Test;

class StandInDiceTest {
  private final StandInDice dice = new StandInDice(1);

  @Test
  void equalGeneratorsRollAlikeUnlessTheyAreBlank() {
    Chance one = Chance.seeded(7);
    Chance equal = Chance.seeded(7);

    dice.beginMove(true);
    assertThat(dice.positionOf(one, false)).isEqualTo(dice.positionOf(equal, false));
    dice.beginMove(true);
    assertThat(dice.positionOf(one, true))
        .isNotEqualTo(dice.positionOf(equal, true))
        .isEqualTo(dice.positionOf(one, true));
  }

  @Test
  void eachMoveBeginsWithNoDiceTaken() {
    dice.beginMove(true);
    dice.positionOf(Chance.seeded(7), false);
    assertThat(dice.wereTaken()).isTrue();

    dice.beginMove(true);
    assertThat(dice.wereTaken()).isFalse();
  }
}
