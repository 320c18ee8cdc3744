package io.github.movewright.laws.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.movewright.game.Game;
import io.github.movewright.game.Packing;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import io.github.movewright.match.GameFactory;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Faults that only one check of a law can see. */
class HiddenFaultsTest {
  @Test
  void aStartThatVaries() {
    AtomicInteger calls = new AtomicInteger();
    expect(
        new Stairs() {
          @Override
          public Integer start() {
            return calls.getAndIncrement() % 2;
          }
        },
        Law.DETERMINISM,
        "start() gave");
  }

  @Test
  void aStartOrAPackingThatThrows() {
    expect(
        new Stairs() {
          @Override
          public Integer start() {
            throw new IllegalStateException("no ground floor");
          }
        },
        Law.NO_EXCEPTIONS,
        "no ground floor");
    expect(
        new Variants.Packed() {
          @Override
          public Optional<Packing<Integer, Stairs.Move>> packing() {
            throw new IllegalStateException("no table");
          }
        },
        Law.NO_EXCEPTIONS,
        "no table");
  }

  @Test
  void aStatusThatVaries() {
    AtomicInteger calls = new AtomicInteger();
    expect(
        new Stairs() {
          @Override
          public Status status(Integer height) {
            return Status.turnOf(1 + calls.getAndIncrement() % 2);
          }
        },
        Law.DETERMINISM,
        "status(state) gave");
  }

  @Test
  void movesWithoutEquals() {
    record Jump(int[] way) {}
    expect(
        endless(0, n -> List.of(new Jump(new int[] {1})), (n, jump) -> Step.to(n + 1)),
        Law.EQUALITY,
        "moves(state) gave [Jump[way=[1]]] twice");
  }

  @Test
  void laterStatesWithoutEqualsAfterAConstantStart() {
    expect(
        endless(new int[] {0}, cells -> List.of("up"), (cells, up) -> Step.to(new int[] {1})),
        Law.EQUALITY,
        "play(state, up) gave [1] twice");
  }

  @Test
  void anArrayInAMapThatAMoveChanges() {
    expect(
        endless(
            Map.of("gold", new int[] {0}),
            purse -> List.of("dig"),
            (purse, dig) -> {
              purse.get("gold")[0] = 5;
              return Step.to(purse);
            }),
        Law.IMMUTABILITY,
        "changed the state into [[gold, [5]]]");
  }

  @Test
  void anArrayInAnOptionalThatARefusedMoveChanges() {
    Game<Optional<int[]>, String> game =
        endless(
            Optional.of(new int[] {0}),
            hand -> List.of(),
            (hand, move) -> {
              hand.orElseThrow()[0]++;
              return Step.refused("too late");
            });

    assertThatThrownBy(() -> Laws.of(game).withCandidates(List.of("grab")).check(List.of()))
        .hasMessageContainingAll(Law.IMMUTABILITY.name(), "the refused play(state, grab) changed");
  }

  @Test
  void movesThatThrowIsNamed() {
    expect(
        endless(0, n -> List.of(1 / n), (n, move) -> Step.to(n)),
        Law.NO_EXCEPTIONS,
        "moves(state) threw java.lang.ArithmeticException");
  }

  @Test
  void oneOfManyMovesThatIsRefusedOnTheWay() {
    List<Integer> moves = IntStream.range(0, 60).boxed().toList();
    Game<Integer, Integer> game =
        endless(
            0, n -> moves, (n, move) -> n == 1 && move >= 50 ? Step.refused("no") : Step.to(n + 1));

    assertThatThrownBy(() -> Laws.of(game).check(List.of(0, 0, 0)))
        .hasMessageContainingAll(Law.LISTED_MOVES.name(), "moves: [0]", "lists 50");
  }

  @Test
  void aMoveOfALaterStateThatAnEarlierOneAccepts() {
    Game<Integer, String> game =
        endless(
            0,
            n -> List.of(n < 3 ? "walk" : "rest"),
            (n, move) ->
                move.equals("rest") ? Step.to(n) : n < 3 ? Step.to(n + 1) : Step.refused("tired"));

    assertThatThrownBy(Laws.of(game)::checkEveryState)
        .hasMessageContainingAll(Law.UNLISTED_MOVES.name(), "moves: []", "leaves out rest");
  }

  @Test
  void aMatchThatCannotBeSaved() {
    Laws<Integer, Stairs.Move> laws =
        Laws.of(
            new Variants.Notated() {
              @Override
              public int rulesVersion() {
                return 0;
              }
            });

    assertThatThrownBy(() -> laws.check(List.of())).hasMessageContaining("cannot be saved");
    assertThatThrownBy(laws::checkEveryState).hasMessageContaining("cannot be saved");
  }

  @Test
  void aFactoryWhoseGameEndsDifferently() {
    expectOfFactory(
        new Variants.Notated() {
          @Override
          public Status status(Integer height) {
            return Status.lost();
          }
        },
        "turns the status player 1 to move into lost");
  }

  @Test
  void aFactoryWhoseGameListsOtherMoves() {
    expectOfFactory(
        new Variants.Notated() {
          @Override
          public List<Move> moves(Integer height) {
            return List.of(Move.ONE);
          }
        },
        "turns the listed moves [ONE, TWO] into [ONE]");
  }

  @Test
  void aRuleThatSlipsOnceIsCaughtInEveryWayOfGoingBack() {
    StringBuilder reports = new StringBuilder();
    for (int slip = 0; slip < 400; slip++) {
      AtomicInteger calls = new AtomicInteger(slip);
      Game<Integer, String> game =
          endless(
              0,
              n -> List.of("on"),
              (n, on) -> Step.to(n + (calls.getAndDecrement() == 0 ? 9 : 1)));
      reports.append(catchThrowable(() -> Laws.of(game).check(Collections.nCopies(19, 0))));
    }

    // A match keeps its first 16 states, and plays again only to reach later ones.
    assertThat(reports)
        .contains(
            "the state after 1 step was 1, but a replay makes it 9",
            "18 steps was 18, but undo makes it 26",
            "the state after 19 steps was 19, but redo makes it 27",
            "but a seek makes it");
  }

  private static void expectOfFactory(Variants.Notated made, String finding) {
    Laws<?, ?> laws =
        Laws.of(new Variants.Notated()).withFactory(GameFactory.of("stairs", settings -> made));

    assertThatThrownBy(() -> laws.check(List.of()))
        .hasMessageContainingAll(Law.SAVING.name(), finding);
  }

  private static void expect(Game<?, ?> game, Law law, String finding) {
    assertThatThrownBy(() -> Laws.of(game).check(List.of()))
        .hasMessageContainingAll(law.name(), finding);
  }

  private static <S, M> Game<S, M> endless(
      S start, Function<S, List<M>> moves, BiFunction<S, M, Step<S>> play) {
    return new Game<>() {
      @Override
      public S start() {
        return start;
      }

      @Override
      public List<M> moves(S state) {
        return moves.apply(state);
      }

      @Override
      public Step<S> play(S state, M move) {
        return play.apply(state, move);
      }

      @Override
      public Status status(S state) {
        return Status.playing();
      }
    };
  }
}
