package io.github.movewright.laws.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Settings;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import io.github.movewright.laws.internal.Stairs.Move;
import io.github.movewright.laws.internal.Variants.Escalator;
import io.github.movewright.laws.internal.Variants.Notated;
import io.github.movewright.laws.internal.Variants.Packed;
import io.github.movewright.match.GameFactory;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LawsTest {
  private final Laws<Integer, Move> stairs = Laws.of(new Stairs());

  @Test
  void lawfulGamesPassInEveryWay() {
    for (Stairs game : List.of(new Stairs(), new Escalator(), new Notated(), new Packed())) {
      Laws<Integer, Move> laws = Laws.of(game).neverStuck();
      laws.check(List.of(Integer.MIN_VALUE, -1, 0, Integer.MAX_VALUE));
      laws.checkRandomPlay(1);
      assertThat(laws.checkEveryState()).isEqualTo(7);
    }
  }

  @Test
  void aFailureNamesTheLawTheMovesTheStateAndTheWayToRepeatIt() {
    assertThatThrownBy(
            () -> stairs.always("nobody is on the fifth", h -> h != 5).checkRandomPlay(1))
        .isExactlyInstanceOf(AssertionError.class)
        .hasMessage(
            """
            Broken law: nobody is on the fifth
              moves: [ONE, TWO, TWO]
              state: 5
              found: it is false of this state
              again: check(List.of(0, 1, 1))""");
  }

  @Test
  void addingALawLeavesTheOldLawsAsTheyWere() {
    Laws<Integer, Move> stricter = stairs.always("never", height -> false);
    assertThatThrownBy(() -> stricter.check(List.of())).hasMessageContaining("moves: []");
    stairs.check(List.of());
  }

  @Test
  void integersPickMovesByRemainderAndLaterSlotsWait() {
    List<String> steps = new ArrayList<>();
    Laws.of(new Escalator())
        .everyMove("noted", (before, move, step) -> steps.add(move.name()))
        .everyTick("noted", (before, step) -> steps.add("tick"))
        .check(List.of(1, -3, 3 + 4 * 2, 0));
    assertThat(steps).startsWith("TWO", "TWO", "tick", "tick", "tick", "ONE");
  }

  @Test
  void anInvariantOfMovesSeesEveryWayIntoAState() {
    var laws =
        stairs.everyMove("no way down to 2", (from, move, step) -> from != 3 || move.rise > 0);
    assertThatThrownBy(laws::checkEveryState)
        .hasMessageContaining("moves: [ONE, TWO, DOWN]")
        .hasMessageContaining("it is false of the last move, which led here from 3");
  }

  @Test
  void anInvariantOfTicksIsShownWithItsWait() {
    var laws = Laws.of(new Escalator()).everyTick("2 is safe", (from, step) -> from != 2);
    assertThatThrownBy(() -> laws.checkRandomPlay(1))
        .hasMessageContaining("moves: [TWO, wait 1 tick]")
        .hasMessageContaining("check(List.of(1, 3))");
  }

  @Test
  void aDeadEndIsReportedOnlyOnRequest() {
    Stairs trap =
        new Stairs() {
          @Override
          boolean allows(int height, Move move) {
            return height != 3 && super.allows(height, move);
          }
        };
    Laws.of(trap).checkEveryState();
    assertThatThrownBy(() -> Laws.of(trap).neverStuck().checkRandomPlay(1))
        .hasMessageContaining(Law.NEVER_STUCK.name())
        .hasMessageContaining("moves: [ONE, TWO]");
  }

  @Test
  void aMoveThatNoStateListsComesFromTheUser() {
    Stairs careless =
        new Stairs() {
          @Override
          boolean allows(int height, Move move) {
            return move != Move.DOWN && super.allows(height, move);
          }

          @Override
          public Step<Integer> play(Integer height, Move move) {
            return move == Move.DOWN ? Step.refused(" ") : super.play(height, move);
          }
        };
    Laws.of(careless).checkEveryState();
    assertThatThrownBy(() -> Laws.of(careless).withCandidates(List.of(Move.DOWN)).check(List.of()))
        .hasMessageContaining(Law.UNLISTED_MOVES.name())
        .hasMessageContaining("play(state, DOWN) refuses it with a blank reason");
  }

  @Test
  void aFactoryShowsWhatTheSettingsLeaveOut() {
    class Raised extends Notated {
      private final int first;
      private final Settings settings;

      Raised(int first, Settings settings) {
        this.first = first;
        this.settings = settings;
      }

      @Override
      public Integer start() {
        return first;
      }

      @Override
      public Settings settings() {
        return settings;
      }
    }
    GameFactory factory =
        GameFactory.of("stairs", s -> new Raised(s.has("first") ? s.integer("first", 0, 5) : 0, s));
    Laws.of(new Raised(2, Settings.empty().with("first", 2)))
        .withFactory(factory)
        .checkEveryState();
    Laws<Integer, Move> forgetful = Laws.of(new Raised(2, Settings.empty()));
    forgetful.checkEveryState();
    assertThatThrownBy(() -> forgetful.withFactory(factory).checkRandomPlay(1))
        .hasMessageContaining(Law.SAVING.name())
        .hasMessageContaining("moves: []")
        .hasMessageContaining("saving and loading turns the state 2 into 0");
  }

  @Test
  void whatAnInvariantThrowsIsShrunkAndKeptAsTheCause() {
    var laws = stairs.always("divides", height -> 12 / (height - 4) != 0);
    assertThatThrownBy(() -> laws.checkRandomPlay(1))
        .hasMessageStartingWith("Broken law: divides\n  moves: [TWO, TWO]")
        .hasCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void aLargeGameIsNotPassedInSilence() {
    assertThat(stairs.within(Limits.states(7)).checkEveryState()).isEqualTo(7);
    for (Limits limits : List.of(Limits.states(6), Limits.depth(2))) {
      assertThatThrownBy(() -> stairs.within(limits).checkEveryState())
          .isInstanceOf(SearchStoppedException.class);
    }
  }

  @Test
  void misuseSaysWhatWasExpected() {
    assertThatIllegalStateException()
        .isThrownBy(() -> stairs.everyTick("x", (before, step) -> true))
        .withMessageStartingWith("only a RealTimeGame has ticks");
    assertThatIllegalStateException()
        .isThrownBy(() -> stairs.withFactory(GameFactory.of("x", settings -> new Notated())))
        .withMessageStartingWith("only a NotatedGame can be saved");
    assertThatIllegalArgumentException().isThrownBy(() -> stairs.checkRandomPlay(1, 0, 10));
    assertThatIllegalArgumentException().isThrownBy(() -> stairs.checkRandomPlay(1, 10, 0));
  }

  @Test
  void aNameCannotControlTheTerminal() {
    assertThatThrownBy(() -> stairs.always("a\033[2J\nb", height -> false).check(List.of()))
        .hasMessageStartingWith("Broken law: a\\u001b[2J\\u000ab\n");
  }
}
