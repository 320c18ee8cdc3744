package io.github.movewright.place;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SamenessTest {
  @Test
  void spotsWithOneHashAreStillDifferentSpots() {
    List<String> colliding = List.of("AaAa", "AaBB", "BBAa", "BBBB");
    List<Placement<String, String>> all =
        Placer.<String, String>builder(colliding).add("cat", 1).build().all().toList();

    assertThat(all).hasSize(4).allMatch(placement -> Collections.frequency(all, placement) == 1);
  }

  @Test
  void aSpotListedTwiceIsFoundAmongOthersWithItsHash() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Placer.builder(List.of("x", "Aa", "y", "BB", "z", "Aa")))
        .withMessageContaining("Aa");
  }
}
