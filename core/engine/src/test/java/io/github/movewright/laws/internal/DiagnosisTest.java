package io.github.movewright.laws.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Game;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import io.github.movewright.laws.internal.Stairs.Move;
import io.github.movewright.laws.internal.Variants.Boxed;
import io.github.movewright.laws.internal.Variants.Packed;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** A beginner's mistake breaks several laws at once, and the report must name the nearest. */
class DiagnosisTest {
  @Test
  void hiddenRandom() {
    Random random = new Random(1);
    expect(
        new Stairs() {
          @Override
          public Step<Integer> play(Integer height, Move move) {
            return super.play(height, move).map(next -> random.nextInt(TOP));
          }
        },
        Law.DETERMINISM,
        "moves: []");
  }

  @Test
  void listChangedInPlace() {
    expect(
        new Boxed<List<Integer>>() {
          @Override
          List<Integer> box(int height) {
            return new ArrayList<>(List.of(height));
          }

          @Override
          int heightOf(List<Integer> state) {
            return state.get(0);
          }

          @Override
          public Step<List<Integer>> play(List<Integer> state, Move move) {
            state.set(0, state.get(0) + move.rise);
            return Step.to(state);
          }
        },
        Law.IMMUTABILITY,
        "state: [0]\n  found: play(state, ONE) changed the state into [1]");
  }

  @Test
  void oneArraySharedByAllStates() {
    record Board(int[] cells) {}
    int[] shared = {0};
    IntFunction<Board> box =
        height -> {
          shared[0] = height;
          return new Board(shared);
        };
    expect(boxed(box, board -> board.cells[0]), Law.IMMUTABILITY, "into Board[cells=[1]]");
  }

  static class Plain {
    final int height;

    Plain(int height) {
      this.height = height;
    }
  }

  @Test
  void classWithoutEquals() {
    expect(boxed(Plain::new, p -> p.height), Law.EQUALITY, "$Plain twice, but equals tells them");
  }

  @Test
  void equalsWithAnUnsteadyHash() {
    class Unsteady extends Plain {
      Unsteady(int height) {
        super(height);
      }

      @Override
      public boolean equals(Object other) {
        return other instanceof Plain that && height == that.height;
      }

      @Override
      public int hashCode() {
        return System.identityHashCode(this);
      }
    }
    expect(boxed(Unsteady::new, p -> p.height), Law.EQUALITY, "their hash codes differ");
  }

  @Test
  void rulesThatThrowOrReturnNull() {
    expect(
        new Stairs() {
          @Override
          public Status status(Integer height) {
            return height == 2 ? null : super.status(height);
          }
        },
        Law.NO_EXCEPTIONS,
        "moves: [TWO]\n  state: 2\n  found: status(state) returned null");
    expect(
        new Stairs() {
          @Override
          public Step<Integer> play(Integer height, Move move) {
            return super.play(height, move).map(next -> new int[] {0, 1, 2, 3}[next]);
          }
        },
        Law.NO_EXCEPTIONS,
        "moves: [TWO]\n  state: 2\n  found: play(state, TWO) threw java.lang.ArrayIndexOutOf");
  }

  @Test
  void anExceptionInPlaceOfARefusal() {
    expect(
        new Stairs() {
          @Override
          public Step<Integer> play(Integer height, Move move) {
            return Step.to(super.play(height, move).orElseThrow());
          }
        },
        Law.UNLISTED_MOVES,
        "play(state, DOWN) threw java.util.NoSuchElementException");
  }

  @Test
  void notationThatLosesWhatToStringHides() {
    record Bet(int amount, boolean doubled) {
      @Override
      public String toString() {
        return String.valueOf(amount);
      }
    }
    class Betting implements NotatedGame<Boolean, Bet> {
      @Override
      public Boolean start() {
        return false;
      }

      @Override
      public List<Bet> moves(Boolean placed) {
        return legalAmong(placed, List.of(new Bet(1, true)));
      }

      @Override
      public Step<Boolean> play(Boolean placed, Bet bet) {
        return placed ? Step.refused("too late") : Step.to(true);
      }

      @Override
      public Status status(Boolean placed) {
        return placed ? Status.solved() : Status.playing();
      }

      @Override
      public String id() {
        return "betting";
      }

      @Override
      public String format(Bet bet) {
        return bet.toString();
      }

      @Override
      public Bet parse(String text) {
        return new Bet(Integer.parseInt(text), false);
      }
    }
    expect(new Betting(), Law.SAVING, "moves: []");
  }

  @Test
  void eachPartOfAPacking() {
    expect(
        new Packed() {
          @Override
          public Integer unpack(long height) {
            return (int) height & 3;
          }
        },
        Law.PACKING,
        "state: 4\n  found: unpack(pack(state)) gives 0");
    expect(
        new Packed() {
          @Override
          public boolean isSolved(long height) {
            return false;
          }
        },
        Law.PACKING,
        "isSolved is false, but the status is solved");
  }

  @Test
  void aCacheInAStateIsNoChange() {
    class Cached extends Plain {
      private int hash;

      Cached(int height) {
        super(height);
      }

      @Override
      public boolean equals(Object other) {
        return other instanceof Plain that && height == that.height;
      }

      @Override
      public int hashCode() {
        hash = hash == 0 ? height + 1 : hash;
        return hash;
      }
    }
    assertThat(Laws.of(boxed(Cached::new, p -> p.height)).checkEveryState()).isEqualTo(7);
  }

  private static <S> Game<S, Move> boxed(IntFunction<S> box, ToIntFunction<S> heightOf) {
    return new Boxed<>() {
      @Override
      S box(int height) {
        return box.apply(height);
      }

      @Override
      int heightOf(S state) {
        return heightOf.applyAsInt(state);
      }
    };
  }

  private static void expect(Game<?, ?> game, Law law, String part) {
    assertThatThrownBy(() -> Laws.of(game).checkRandomPlay(1))
        .hasMessageStartingWith("Broken law: " + law.name())
        .hasMessageContaining(part);
  }
}
