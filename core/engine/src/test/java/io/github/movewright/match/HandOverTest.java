package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Step;
import io.github.movewright.replay.ManualClock;
import io.github.movewright.replay.Playback;
import io.github.movewright.replay.TickClock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A match has one driver at a time: a clock, a playback or its caller. */
class HandOverTest {
  private final ManualClock clock = TickClock.manual();

  static Stream<Arguments> waysOfPlayingOn() {
    return Stream.of(Race.endless(), Race.Windy.endless())
        .flatMap(
            game ->
                Stream.<Consumer<Match<?, String>>>of(
                        match -> match.play("on"),
                        match -> match.advance(1),
                        match -> match.restart(),
                        match -> match.run(TickClock.manual()),
                        match -> match.playBack(TickClock.manual()))
                    .map(way -> Arguments.of(game, way)));
  }

  @ParameterizedTest
  @MethodSource("waysOfPlayingOn")
  void playingOnClosesAPlayback(Race game, Consumer<Match<?, String>> way) {
    Match<Race.State, String> match = Match.of(game);
    match.advance(5);
    Playback playback = match.playBack(clock);
    match.pause();
    assertThat(playback.isClosed()).isFalse();

    way.accept(match);

    assertThat(playback.isClosed()).isTrue();
  }

  @Test
  void aMatchRunsFromRunToPause() {
    Match<Race.State, String> match = Match.of(Race.Windy.endless());
    match.run(clock);
    clock.advance(10);
    assertThat(match.isRunning()).isTrue();

    match.pause();
    clock.advance(10);

    assertThat(match.isRunning()).isFalse();
    assertThat(match.isAtEnd()).isTrue();
    assertThat(match.time()).isEqualTo(match.ticksPerSecond()).isEqualTo(20);
  }

  @Test
  void oneTickASecondIsEnough() {
    Match<Race.State, String> match =
        Match.of(
            new Race.Windy(Race.to(1000)) {
              @Override
              public int ticksPerSecond() {
                return 1;
              }
            });
    match.run(clock);
    clock.advance(35);

    assertThat(match.time()).isEqualTo(3);
  }

  @Test
  void aLiveUpdateCarriesTheEventsOfItsStep() {
    Match<Race.State, String> match = Match.of(Race.endless());
    List<Update<Race.State, String>> updates = new ArrayList<>();
    match.listen(updates::add);
    match.advance(4);
    Step<Race.State> step = match.play("on");
    match.restart();

    assertThat(updates).noneMatch(Update::isPlayback);
    assertThat(updates.get(0).events()).hasSize(1).isEqualTo(step.events());
    assertThat(updates)
        .map(Update::toString)
        .containsExactly(
            "MOVE on at tick 4: " + step.orElseThrow(), "RESTART at tick 0: " + match.state());
  }
}
