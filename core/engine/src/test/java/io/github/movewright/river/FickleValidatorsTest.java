package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.search.Solver;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A validator that counts its calls ends in an error, not in a false proof. */
class FickleValidatorsTest {
  @ParameterizedTest
  @ValueSource(strings = {"bank", "boat", "crossing", "trip", "history"})
  void countOfTripsInAVariable(String kind) {
    AtomicInteger trips = new AtomicInteger();
    BooleanSupplier fresh = () -> trips.incrementAndGet() <= 5;
    var river = River.builder(Group.of(1, 2, 3, 4, 5)).seats(2);
    switch (kind) {
      case "bank" -> river.bank("tired", group -> fresh.getAsBoolean());
      case "boat" -> river.boat("tired", group -> fresh.getAsBoolean());
      case "crossing" -> river.crossing("tired", crew -> fresh.getAsBoolean());
      case "trip" -> river.trip("tired", (crew, from, to) -> fresh.getAsBoolean());
      default ->
          river.history(
              "tired",
              0,
              (last, crew, from, to) -> Optional.of(0).filter(it -> fresh.getAsBoolean()));
    }

    assertThatThrownBy(() -> Solver.of(river.build()).shortest())
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("tired");
  }
}
