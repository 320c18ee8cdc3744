package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.Step;
import io.github.movewright.match.Race.State;
import io.github.movewright.replay.Subscription;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MatchTest {
  private final Match<State, String> match = Match.of(Race.endless());
  private final List<String> heard = new ArrayList<>();

  @Test
  void listenersHearWhyTheMatchChanged() {
    match.listen(
        update ->
            heard.add(
                "%s %s %s %s"
                    .formatted(
                        update.cause(),
                        update.move().orElse("-"),
                        update.position(),
                        update.events(Race.Thrown.class).size())));
    match.play("a");
    match.advance(3);
    match.play("b");
    match.undo();
    match.redo();
    match.seekTime(2);
    match.restart();
    assertThat(heard)
        .containsExactly(
            "MOVE a 1 1", "MOVE b 2 1", "UNDO b 1 0", "REDO b 2 1", "SEEK - 1 0", "RESTART - 0 0");
    assertThat(match.history()).isEmpty();
  }

  @Test
  void aRefusedMoveKeepsEvenWhatCanBeRedone() {
    match.play("a");
    match.undo();
    match.listen(update -> heard.add(update.toString()));
    assertThat(match.play("no").refusal().orElseThrow().reason()).isEqualTo("nobody says no");
    assertThat(match.undo()).isFalse();
    assertThat(heard).isEmpty();
    assertThat(match.redo()).isTrue();
    assertThat(match.redo()).isFalse();
  }

  @Test
  void undoCannotThrowTheDiceAgain() {
    for (Race game : List.of(Race.endless(), Race.Windy.endless())) {
      Match<State, String> played = Match.of(game);
      for (int move = 0; move < 20; move++) {
        played.advance(3);
        Step<State> first = played.play("go");
        played.advance(2);
        played.undo();
        assertThat(played.play("go")).isEqualTo(first);
      }
    }
  }

  @Test
  void timeStopsWhenTheGameIsOver() {
    Match<State, String> windy = Match.of(new Race.Windy(Race.to(5)));
    windy.advance(Long.MAX_VALUE);
    assertThat(windy.state().pips()).isEqualTo(5);
    windy.seekTime(windy.endTime() - 1);
    assertThat(windy.state().pips()).isEqualTo(4);
  }

  @Test
  void aMoveFromAListenerIsToldToAllAfterTheOneThatCausedIt() {
    match.listen(
        update -> {
          if (update.position() == 1) {
            match.play("answer");
          }
        });
    match.listen(update -> heard.add(update.move().orElseThrow() + update.state().player()));
    match.play("question");
    assertThat(heard).containsExactly("question2", "answer1");
  }

  @Test
  void aListenerMayLeaveOrBringAnotherWhileItIsCalled() {
    List<Subscription> leaving = new ArrayList<>();
    leaving.add(
        match.listen(
            update -> {
              leaving.forEach(Subscription::close);
              match.listen(later -> heard.add(later.move().orElseThrow()));
            }));
    leaving.add(match.listen(update -> heard.add("gone")));
    match.play("a");
    match.play("b");
    assertThat(heard).containsExactly("b");
  }

  @Test
  void aListenerThatThrowsUndoesNothingAndSilencesNobody() {
    match.onError(failure -> heard.add(failure.getMessage()));
    match.listen(
        update -> {
          throw new IllegalStateException("broken");
        });
    match.listen(update -> heard.add("next"));
    assertThat(match.play("a").isAccepted()).isTrue();
    assertThat(heard).containsExactly("broken", "next");
    assertThat(match.position()).isEqualTo(1);
  }

  @Test
  void aRuleThatThrowsChangesNothing() {
    Match<State, String> faulty =
        Match.of(
            new Race(Race.to(100)) {
              @Override
              public Step<State> play(State now, String move) {
                return super.play(now, move.substring(1));
              }
            });
    faulty.play("a");
    faulty.undo();
    assertThatThrownBy(() -> faulty.play(""))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("\"play\"")
        .hasCauseInstanceOf(StringIndexOutOfBoundsException.class);
    assertThat(faulty.redo()).isTrue();
  }

  @Test
  void rulesThatChangeTheirMindAreNamed() {
    AtomicInteger calls = new AtomicInteger();
    Match<State, String> fickle =
        Match.of(
            new Race(Race.to(1000)) {
              @Override
              public Step<State> play(State now, String move) {
                return super.play(now, calls.incrementAndGet() > 18 ? "no" : move);
              }
            });
    for (int move = 0; move < 18; move++) {
      fickle.play("a");
    }
    assertThatIllegalStateException().isThrownBy(fickle::undo).withMessageContaining("not pure");
    assertThat(fickle.position()).isEqualTo(18);
  }

  @Test
  void aStateThatWasChangedInPlaceIsNamedBeforeAnUndoGoesWrong() {
    @SuppressWarnings("ArrayRecordComponent") // the slip under test
    record Lamps(int[] lit, Set<Integer> touched) {}
    List<BiConsumer<Lamps, Integer>> slips =
        List.of((lamps, n) -> lamps.lit[0]++, (lamps, n) -> lamps.touched.add(n));
    for (BiConsumer<Lamps, Integer> slip : slips) {
      for (int moves : new int[] {1, 20, 300}) {
        Match<Lamps, Integer> careless =
            PlainGame.endless(
                    new Lamps(new int[1], new HashSet<>()),
                    List.of(0),
                    (lamps, n) -> {
                      slip.accept(lamps, n);
                      return new Lamps(lamps.lit, lamps.touched);
                    })
                .after();
        IntStream.range(0, moves).forEach(careless::play);

        assertThatIllegalStateException()
            .isThrownBy(careless::undo)
            .withMessageContaining("changed in place");
        assertThat(careless.position()).isEqualTo(moves);
      }
    }
  }

  @Test
  void refusesPlacesThatAreNotRecorded() {
    match.play("a");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> match.seekMove(2))
        .withMessage("the position must be from 0 to 1, but is 2");
    assertThatIllegalArgumentException().isThrownBy(() -> match.seekTime(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> match.seekTime(1));
    assertThatIllegalArgumentException().isThrownBy(() -> match.advance(-1));
  }

  @Test
  void aSeekAmongAMillionMovesPlaysFewerThan256() {
    AtomicInteger plays = new AtomicInteger();
    Match<State, String> marathon =
        Match.of(
            new Race(Race.to(100_000_000)) {
              @Override
              public Step<State> play(State now, String move) {
                plays.incrementAndGet();
                return Step.to(new State(1, now.pips() + 1, 0, now.chance()));
              }
            });
    for (int move = 0; move < 1_000_000; move++) {
      marathon.play("go");
    }
    for (int position = 999_999; position > 0; position -= 30_011) {
      plays.set(0);
      marathon.seekMove(position);
      assertThat(marathon.state().pips()).isEqualTo(position);
      assertThat(plays.get()).isLessThan(256);
    }
  }
}
