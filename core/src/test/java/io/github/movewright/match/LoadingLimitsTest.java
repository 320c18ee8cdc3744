package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.match.Race.State;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A reader's limits cover all of its work, and not only the moves. */
class LoadingLimitsTest {
  private static final Limits NO_TIME = Limits.time(Duration.ZERO);

  private final Race game = Race.endless();
  private final Match<State, String> match = Match.of(game);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFactorysSearchStopsAtTheReadersLimitWhateverTheFactoryMakesOfThat(boolean complains) {
    MatchReader<State, String> reader =
        MatchReader.of(
            game.id(),
            settings -> {
              if (!Limits.none().start().spend() && complains) {
                throw new IllegalArgumentException("no level");
              }
              return game;
            });

    assertStopped(
        reader.within(NO_TIME), match.toText(), "line 2: loading stopped: ran out of time");
    assertThat(Limits.none().start().spend()).as("a later search").isTrue();
  }

  @Test
  void aFactorysStatesAreNotTheFiles() throws FileFormatException {
    MatchReader<State, String> reader =
        MatchReader.of(
            game.id(),
            settings -> {
              Budget search = Limits.none().start();
              assertThat(search.spend(1_000_000)).isTrue();
              return game;
            });
    match.play("go");

    assertThat(reader.within(Limits.states(1)).parse(match.toText()).position()).isEqualTo(1);
  }

  @Test
  void commentsTakeTimeToo() {
    String chatty = "# and so on\n".repeat(10_000) + match.toText();

    assertStopped(MatchReader.of(game).within(NO_TIME), chatty, "ran out of time");
  }

  @Test
  void movesCountTowardsALimitOnMemory() throws FileFormatException {
    for (int move = 0; move < 1_000; move++) {
      match.play("go");
    }
    MatchReader<State, String> reader = MatchReader.of(game);

    assertStopped(reader.within(Limits.memory(10_000)), match.toText(), "ran short of memory");
    assertThat(reader.within(Limits.memory(100_000)).parse(match.toText()).position())
        .isEqualTo(1_000);
  }

  private static void assertStopped(MatchReader<?, ?> reader, String text, String message) {
    assertThatThrownBy(() -> reader.parse(text))
        .isInstanceOf(FileFormatException.class)
        .hasCauseInstanceOf(SearchStoppedException.class)
        .hasMessageContaining(message);
  }
}
