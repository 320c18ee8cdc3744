package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.Solver;
import org.junit.jupiter.api.Test;

class RiverQuestionsTest {
  @Test
  void theTorchTakesSeventeenMinutes() {
    River<Integer> bridge =
        River.builder(Group.of(1, 2, 5, 10))
            .seats(2)
            .cost(crossing -> crossing.crew().max(minutes -> minutes))
            .build();

    assertThat(Solver.of(bridge).cheapest().orElseThrow().cost()).isEqualTo(17);
  }

  @Test
  void theFewestSeatsMayBeOneForEveryone() {
    River<String> river =
        River.builder(Group.of("Ann", "Bo", "Cy"))
            .seats(1)
            .crossing("all together", crew -> crew.size() == 3)
            .build();

    assertThat(Remedies.of(river).fewestSeats().orElseThrow()).isEqualTo(3);
  }
}
