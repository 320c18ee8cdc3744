package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.Step;
import io.github.movewright.match.Race.State;
import io.github.movewright.match.Update.Cause;
import io.github.movewright.replay.ManualClock;
import io.github.movewright.replay.Playback;
import io.github.movewright.replay.Subscription;
import io.github.movewright.replay.TickClock;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MatchOnAClockTest {
  private final ManualClock clock = TickClock.manual(20);
  private final Match<State, String> match = Match.of(Race.Windy.endless());

  @Test
  void aSecondOnAnyClockIsASecondOfTheGame() {
    for (int rate : new int[] {1, 7, 20, 1000}) {
      ManualClock other = TickClock.manual(rate);
      match.restart();
      match.run(other);
      other.advance(3L * rate);
      assertThat(match.time()).isEqualTo(60);
    }
  }

  @Test
  void onlyTheLastClockCountsAndOnlyUntilAPause() {
    match.run(clock);
    match.run(clock);
    clock.advance(5);
    match.pause();
    clock.advance(50);
    assertThat(match.isRunning()).isFalse();
    match.run(clock);
    clock.advance(2);
    assertThat(match.time()).isEqualTo(7);
  }

  @Test
  void pausingTheMatchLeavesAPlaybackAlone() {
    match.advance(10);
    Playback playback = match.playBack(clock);

    match.pause();
    clock.advance(4);

    assertThat(playback.isClosed()).isFalse();
    assertThat(match.time()).isEqualTo(4);
  }

  @Test
  void aTurnBasedGameOnASlowClockGainsOnlyTheTimeThatHasPassed() {
    Match<State, String> turns = Match.of(Race.endless());
    ManualClock slow = TickClock.manual(1);
    turns.run(slow);

    slow.advance(3);

    assertThat(turns.time()).isEqualTo(3L * turns.ticksPerSecond());
  }

  @Test
  void afterAnUndoTheClockWaitsForTheNextMove() {
    match.run(clock);
    clock.advance(4);
    match.play("a");
    clock.advance(6);
    State end = match.state();
    match.undo();
    clock.advance(100);
    assertThat(match.time()).isEqualTo(4);
    match.redo();
    assertThat(match.state()).isEqualTo(end);
    match.undo();
    match.play("b");
    clock.advance(1);
    assertThat(match.history()).hasToString("[4: b]");
    assertThat(match.endTime()).isEqualTo(5);
  }

  @Test
  void aTickThatThrowsPausesTheMatchAndIsReportedOnce() {
    List<Throwable> failures = new ArrayList<>();
    clock.onError(failures::add);
    Match<State, String> faulty =
        Match.of(
            new Race.Windy(Race.to(100)) {
              @Override
              public Step.Accepted<State> tick(State now) {
                return Step.to(new State(1, now.pips() + 1, 6 / (3 - now.pips()), now.chance()));
              }
            });
    faulty.run(clock);
    clock.advance(10);
    assertThat(failures).singleElement().isInstanceOf(RuleException.class);
    assertThat(faulty.time()).isEqualTo(3);
    assertThat(faulty.isRunning()).isFalse();
  }

  @Test
  void aRuleThatThrowsInAPlaybackPausesItAndIsReportedOnce() {
    List<Throwable> failures = new ArrayList<>();
    clock.onError(failures::add);
    Match<State, String> impure =
        Match.of(
            new Race.Windy(Race.to(100)) {
              private int ticksLeft = 8;

              @Override
              public Step.Accepted<State> tick(State now) {
                if (ticksLeft-- <= 0) {
                  throw new IllegalStateException("worn out");
                }
                return super.tick(now);
              }
            });
    impure.advance(5);
    Playback playback = impure.playBack(clock);
    clock.advance(10);
    assertThat(failures).singleElement().isInstanceOf(RuleException.class);
    assertThat(playback.isPaused()).isTrue();
    assertThat(playback.time()).isEqualTo(3);
  }

  @Test
  void playbackRepeatsEveryStateAndEvent() {
    List<List<Object>> live = new ArrayList<>();
    try (Subscription listening = match.listen(update -> live.add(facts(update)))) {
      for (int move = 0; move < 30; move++) {
        match.play("m" + move);
        match.advance(move % 4);
      }
    }
    List<Update<State, String>> again = new ArrayList<>();
    match.playBack(clock);
    match.listen(again::add);
    clock.advance(match.endTime() - 1);
    assertThat(match.isAtEnd()).isFalse();
    clock.advance(1);
    assertThat(again).allMatch(Update::isPlayback).map(this::facts).isEqualTo(live);
  }

  @Test
  void aTurnBasedGameIsPlayedBackAtItsOriginalPace() {
    Match<State, String> turns = Match.of(Race.endless());
    turns.run(clock);
    clock.advance(30);
    turns.play("a");
    clock.advance(50);
    turns.play("b");
    assertThat(turns.history()).hasToString("[15: a, 40: b]");
    List<Long> heardAt = new ArrayList<>();
    turns.playBack(clock);
    turns.listen(update -> heardAt.add(clock.now() - 80));
    clock.advance(200);
    assertThat(heardAt).containsExactly(30L, 80L);
    assertThat(turns.endTime()).isEqualTo(40);
  }

  @Test
  void playbackPausesSpeedsUpAndSeeksEvenFromItsEnd() {
    match.advance(40);
    State middle = match.state();
    match.advance(60);
    Playback playback = match.playBack(clock);
    playback.setSpeed(1000);
    clock.advance(2);
    assertThat(playback.time()).isEqualTo(100);
    playback.seek(30);
    playback.setSpeed(2.5);
    clock.advance(4);
    playback.pause();
    clock.advance(9);
    assertThat(match.state()).isEqualTo(middle);
  }

  @Test
  void aListenerPausesAFastPlaybackOnTheVeryTick() {
    match.advance(100);
    Playback playback = match.playBack(clock);
    playback.setSpeed(50);
    match.listen(
        update -> {
          if (update.time() == 7) {
            playback.pause();
          }
        });
    clock.advance(2);
    assertThat(match.time()).isEqualTo(7);
  }

  @Test
  void aMoveTakesOverFromAPlayback() {
    match.advance(100);
    Playback playback = match.playBack(clock);
    clock.advance(10);
    match.play("mine");
    match.undo();
    playback.seek(0);
    clock.advance(10);
    assertThat(match).hasToString("Match[move 0 of 1, tick 10]");
    assertThat(match.endTime()).isEqualTo(10);
  }

  @Test
  void threadsAClockAndListenersThatCallBackLoseNothing() throws IOException {
    List<Throwable> failures = new CopyOnWriteArrayList<>();
    List<Update<State, String>> heard = new ArrayList<>();
    match.onError(failures::add);
    match.listen(heard::add);
    match.listen(this::echoFromAnotherThread);
    try (TickClock real = TickClock.real(2000)) {
      real.onError(failures::add);
      match.run(real);
      IntStream.range(0, 4).mapToObj(this::startPlayer).toList().forEach(CompletableFuture::join);
    }
    assertThat(failures).isEmpty();
    assertThat(match.history().values()).hasSize(4 * (500 + 50)).doesNotHaveDuplicates();
    assertThat(heard).hasSize(match.position() + (int) match.time());
    State state = match.game().start();
    for (Update<State, String> update : heard) {
      state =
          update.cause() == Cause.TICK
              ? Race.Windy.endless().tick(state).state()
              : match.game().play(state, update.move().orElseThrow()).orElseThrow();
      assertThat(update.state()).isEqualTo(state);
    }
    assertThat(MatchReader.of(Race.Windy.endless()).parse(match.toText()).state())
        .isEqualTo(match.state())
        .isEqualTo(state);
  }

  /** Each player waits for a tick now and then, so that ticks surely fall among the moves. */
  private CompletableFuture<Void> startPlayer(int player) {
    return onNewThread(
        () -> {
          for (int move = 0; move < 500; move++) {
            match.play(player + ":" + move);
            while (move == 250 && match.time() < player + 1) {
              Thread.yield();
            }
          }
        });
  }

  /** Waiting for another thread's move would deadlock if listeners were called under a lock. */
  private void echoFromAnotherThread(Update<State, String> update) {
    update
        .move()
        .filter(move -> move.endsWith("0"))
        .ifPresent(move -> onNewThread(() -> match.play(move + " again")).join());
  }

  private static CompletableFuture<Void> onNewThread(Runnable work) {
    return CompletableFuture.runAsync(work, task -> new Thread(task).start());
  }

  private List<Object> facts(Update<State, String> update) {
    return List.of(update.cause(), update.time(), update.move(), update.state(), update.events());
  }
}
