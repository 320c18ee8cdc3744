package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.match.Race.State;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

  @Test
  void aLongMoveCountsForItsLength() {
    for (int move = 0; move < 100; move++) {
      match.play("g" + "o".repeat(1_000));
    }

    assertStopped(MatchReader.of(game).within(Limits.memory(100_000)), match.toText(), "memory");
  }

  @Test
  void onlyTheStatesKeptForSeekingCountTowardsALimitOnMemory() throws FileFormatException {
    // The moves take about 55 kB, and 24 of the states are kept.
    Match<String, String> played = Match.of(new Banner());
    for (int move = 0; move < 1_100; move++) {
      played.play(move % 2 == 0 ? "a" : "b");
    }
    MatchReader<String, String> reader = MatchReader.of(new Banner());

    assertStopped(reader.within(Limits.memory(90_000)), played.toText(), "ran short of memory");
    assertThat(reader.within(Limits.memory(900_000)).parse(played.toText()).position())
        .isEqualTo(1_100);
  }

  @ParameterizedTest
  @CsvSource({
    "MEMORY, loading stopped",
    "INTERRUPTED, loading stopped",
    "STATES, these settings make no game"
  })
  void aFactoryThatWasStoppedFromOutsideDoesNotBlameTheSettings(Limit limit, String words) {
    Answer<Race> stopped = new Answer.Stopped<>(limit, Limits.none().start().progress());

    assertStopped(
        MatchReader.of(game.id(), settings -> stopped.orElseThrow()),
        match.toText(),
        "line 2: " + words);
  }

  /** A game whose every state takes 20 kB. */
  private record Banner() implements NotatedGame<String, String> {
    @Override
    public String start() {
      return "";
    }

    @Override
    public List<String> moves(String banner) {
      return List.of("a", "b");
    }

    @Override
    public Step<String> play(String banner, String letter) {
      return Step.to(letter.repeat(20_000));
    }

    @Override
    public Status status(String banner) {
      return Status.playing();
    }

    @Override
    public String id() {
      return "banner";
    }

    @Override
    public Settings settings() {
      return Settings.empty();
    }

    @Override
    public String format(String letter) {
      return letter;
    }

    @Override
    public String parse(String text) {
      return text;
    }
  }

  private static void assertStopped(MatchReader<?, ?> reader, String text, String message) {
    assertThatThrownBy(() -> reader.parse(text))
        .isInstanceOf(FileFormatException.class)
        .hasCauseInstanceOf(SearchStoppedException.class)
        .hasMessageContaining(message);
  }
}
