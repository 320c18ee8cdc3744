package io.github.movewright.laws.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Chance;
import io.github.movewright.game.CostedGame;
import io.github.movewright.game.CostedPacking;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Event;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import io.github.movewright.laws.internal.Stairs.Move;
import io.github.movewright.laws.internal.Variants.Boxed;
import io.github.movewright.laws.internal.Variants.Escalator;
import io.github.movewright.laws.internal.Variants.Notated;
import io.github.movewright.laws.internal.Variants.Packed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** For each law, a game that breaks it and passes all the others. */
class BrokenGamesTest {
  record Creak(int loudness) implements Event {}

  @Test
  void hiddenCounter() {
    onlyCaughtBy(
        Law.DETERMINISM,
        "[TWO]",
        "play(state, ONE) gave 3 with [Creak[loudness=",
        () ->
            new Stairs() {
              private int creaks;

              @Override
              public Step<Integer> play(Integer height, Move move) {
                return height == 2 && move == Move.ONE
                    ? Step.to(3, List.of(new Creak(creaks++)))
                    : super.play(height, move);
              }
            });
  }

  @Test
  void arrayThatPlayChanges() {
    onlyCaughtBy(
        Law.IMMUTABILITY,
        "[TWO]",
        "play(state, DOWN) changed the state into Noted[height=2]",
        () ->
            new Boxed<Noted>() {
              @Override
              Noted box(int height) {
                return new Noted(height, new int[1]);
              }

              @Override
              int heightOf(Noted state) {
                return state.height;
              }

              @Override
              public Step<Noted> play(Noted state, Move move) {
                state.visits[0] += state.height == 2 && move == Move.DOWN ? 1 : 0;
                return super.play(state, move);
              }
            });
  }

  /** Its array is hidden from equals, so that no other law sees it change. */
  record Noted(int height, int[] visits) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Noted that && height == that.height;
    }

    @Override
    public int hashCode() {
      return height;
    }

    @Override
    public String toString() {
      return "Noted[height=" + height + "]";
    }
  }

  record Board(int[] cells) {}

  @Test
  void recordWithAnArray() {
    onlyCaughtBy(
        Law.EQUALITY,
        "[]",
        "start() gave Board[cells=[0]] twice, but equals tells them apart",
        () ->
            new Boxed<Board>() {
              @Override
              Board box(int height) {
                return new Board(new int[] {height});
              }

              @Override
              int heightOf(Board board) {
                return board.cells[0];
              }
            });
  }

  @Test
  void moveListedTwice() {
    onlyCaughtBy(
        Law.LISTED_MOVES,
        "[]",
        "moves(state) lists DOWN twice",
        () ->
            new Stairs() {
              @Override
              public List<Move> moves(Integer height) {
                List<Move> moves = new ArrayList<>(super.moves(height));
                moves.addAll(height == 0 ? List.of(Move.DOWN, Move.DOWN) : List.of());
                return moves;
              }

              @Override
              public Step<Integer> play(Integer height, Move move) {
                return height == 0 && move == Move.DOWN ? Step.to(0) : super.play(height, move);
              }
            });
  }

  @Test
  void orderThatVaries() {
    onlyCaughtBy(
        Law.LISTED_MOVES,
        "[TWO, TWO]",
        " and then ",
        () ->
            new Stairs() {
              private int calls;

              @Override
              public List<Move> moves(Integer height) {
                List<Move> moves = new ArrayList<>(super.moves(height));
                Collections.rotate(moves, height == 4 ? Chance.seeded(calls++).dice().below(3) : 0);
                return moves;
              }
            });
  }

  @Test
  void playThatChecksNothing() {
    onlyCaughtBy(
        Law.UNLISTED_MOVES,
        "[]",
        "moves(state) leaves out DOWN, but play(state, DOWN) accepts it",
        () ->
            new Stairs() {
              @Override
              public Step<Integer> play(Integer height, Move move) {
                return Step.to(height + move.rise);
              }
            });
  }

  @Test
  void movesAfterAWin() {
    onlyCaughtBy(
        Law.ENDING,
        "[TWO, TWO, TWO]",
        "the game is solved, but moves(state) lists [DOWN]",
        () ->
            new Stairs() {
              @Override
              boolean allows(int height, Move move) {
                return height + move.rise >= 0 && height + move.rise <= TOP;
              }
            });
  }

  @Test
  void ticksAfterAWin() {
    onlyCaughtBy(
        Law.ENDING,
        "[TWO, TWO, TWO]",
        "the game is solved, but tick(state) gives 5",
        () ->
            new Escalator() {
              @Override
              public Step.Accepted<Integer> tick(Integer height) {
                return Step.to(Math.max(0, height - 1));
              }
            });
  }

  @Test
  void stateKeptInTheGame() {
    Supplier<Game<Integer, Move>> worn =
        () ->
            new Stairs() {
              private boolean hasBeenHigh;

              @Override
              public Status status(Integer height) {
                hasBeenHigh |= height >= 4;
                return super.status(height);
              }

              @Override
              public Step<Integer> play(Integer height, Move move) {
                boolean slips = hasBeenHigh && height == 0 && move != Move.DOWN;
                return slips ? Step.to(3) : super.play(height, move);
              }
            };
    assertThatThrownBy(() -> Laws.of(worn.get()).checkRandomPlay(1))
        .hasMessageStartingWith("Broken law: " + Law.TIME_TRAVEL.name())
        .hasMessageContaining("but a replay makes it 3")
        .hasMessageContaining("it passed on a second try");
    passesWithout(Law.TIME_TRAVEL, worn.get());
  }

  @Test
  void moveWhoseTextVaries() {
    record Moody() {
      private static final AtomicInteger ASKED = new AtomicInteger();

      @Override
      public String toString() {
        return "asked " + ASKED.incrementAndGet();
      }
    }
    record Once(Boolean start) implements Game<Boolean, Moody> {
      @Override
      public List<Moody> moves(Boolean done) {
        return legalAmong(done, List.of(new Moody()));
      }

      @Override
      public Step<Boolean> play(Boolean done, Moody move) {
        return done ? Step.refused("it is done") : Step.to(true);
      }

      @Override
      public Status status(Boolean done) {
        return done ? Status.solved() : Status.playing();
      }
    }
    assertThatThrownBy(() -> Laws.of(new Once(false)).checkEveryState())
        .hasMessageStartingWith("Broken law: " + Law.SAVING.name());
  }

  @Test
  void notationThatLosesAMove() {
    onlyCaughtBy(
        Law.SAVING,
        "[ONE]",
        "DOWN is written as \"ONE\" and read as ONE",
        () ->
            new Notated() {
              @Override
              public String format(Move move) {
                return Math.abs(move.rise) == 1 ? "ONE" : "TWO";
              }
            });
  }

  @Test
  void packedCostThatDrifted() {
    class Priced extends Packed implements CostedGame<Integer, Move>, CostedPacking<Integer, Move> {
      @Override
      public long cost(Integer height, Move move) {
        return height;
      }

      @Override
      public long packedCost(long height, Move move) {
        return height == 2 && move == Move.DOWN ? 0 : height;
      }
    }
    onlyCaughtBy(Law.PACKING, "[TWO]", "packedCost of DOWN is 0, but cost is 2", Priced::new);
  }

  @Test
  void packingThatDrifted() {
    onlyCaughtBy(
        Law.PACKING,
        "[ONE, TWO]",
        "successors takes DOWN to 0 (packed as 0), but play takes it to 2 (packed as 2)",
        () ->
            new Packed() {
              @Override
              public void successors(long height, ObjLongConsumer<Move> next) {
                super.successors(
                    height, (move, to) -> next.accept(move, height == 3 && to == 2 ? 0 : to));
              }
            });
  }

  private static <S> void onlyCaughtBy(
      Law law, String moves, String finding, Supplier<Game<S, Move>> broken) {
    List<Runnable> ways =
        List.of(
            () -> Laws.of(broken.get()).checkRandomPlay(1),
            () -> Laws.of(broken.get()).checkEveryState());
    for (Runnable way : ways) {
      assertThatThrownBy(way::run)
          .isInstanceOf(AssertionError.class)
          .hasMessageStartingWith("Broken law: " + law.name() + "\n  moves: " + moves + "\n")
          .hasMessageContaining(finding)
          .hasMessageContaining(law.advice());
    }
    passesWithout(law, broken.get());
  }

  private static <S> void passesWithout(Law law, Game<S, Move> game) {
    List<Check<S, Move>> others =
        BuiltInLaws.of(game).stream()
            .filter(check -> !check.law().equals(law))
            // Loading is a replay too.
            .filter(check -> !(law.equals(Law.TIME_TRAVEL) && check.law().equals(Law.SAVING)))
            .toList();
    assertThat(others).hasSizeLessThan(BuiltInLaws.of(game).size());
    LawRunner<S, Move> examiner = new LawRunner<>(game, others, List.of());
    Dice dice = Chance.seeded(2).dice();
    for (int play = 0; play < 20; play++) {
      examiner.check(dice.shuffled(List.of(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3)));
    }
  }
}
