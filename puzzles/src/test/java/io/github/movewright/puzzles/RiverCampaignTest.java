package io.github.movewright.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.design.Rating;
import io.github.movewright.search.Solver;
import org.junit.jupiter.api.Test;

class RiverCampaignTest {
  @Test
  void everyLevelCanBeSolvedAndHasMoreBitsThanTheOneBefore() {
    assertThat(RiverCampaign.STAGES)
        .map(stage -> Rating.of(Solver.of(stage.river().get())).orElseThrow().bits())
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void everyLevelIsShownUnderATitleOfItsOwn() {
    assertThat(RiverCampaign.STAGES)
        .map(stage -> stage.presentation().title())
        .startsWith("Wolf, goat and cabbage")
        .doesNotHaveDuplicates();
  }

  @Test
  void theLauncherOffersItFirst() {
    assertThat(Catalogue.playables().get(0).title()).isEqualTo("River campaign");
  }
}
