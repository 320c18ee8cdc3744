package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.search.Limits;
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

  @Test
  void aCostSeesTheDestinationHoweverTheCrossingIsSpelled() {
    River<String> river =
        River.builder(Group.of("Ann", "Bo", "Cy"))
            .seats(2)
            .cost(crossing -> crossing.destination().orElseThrow() == Bank.FAR ? 1 : 10)
            .build();

    assertThat(Solver.of(river).cheapest().orElseThrow().cost()).isEqualTo(1 + 10 + 1);
  }

  @Test
  void anArrangementOfAnotherCastIsRefusedOnEveryPath() {
    Solver<?, ?> solver =
        Solver.of(River.builder(Group.of("Ann", "Bo", "Cy")).seats(2).build())
            .from(Banks.of(Group.of("Ann"), Group.of("Bo"), Bank.NEAR));

    assertThatThrownBy(solver::shortest).hasMessageContaining("must hold exactly the cast");
    assertThatThrownBy(solver::cheapest).hasMessageContaining("must hold exactly the cast");
  }

  @Test
  void aSearchForSeatsThatGivesUpSaysSo() {
    River<Integer> river = River.builder(Group.of(1, 2, 3, 4, 5, 6)).seats(1).build();

    assertThat(Remedies.of(river).within(Limits.states(3)).fewestSeats().isStopped()).isTrue();
  }
}
