package io.github.movewright.laws.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.movewright.game.Game;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import io.github.movewright.laws.internal.Stairs.Move;
import io.github.movewright.laws.internal.Variants.Escalator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ShrinkingProperties {
  /** Too large to search: 300 cells, to be marked in any order. */
  static class Marking implements Game<BigInteger, Integer> {
    @Override
    public BigInteger start() {
      return BigInteger.ZERO;
    }

    @Override
    public List<Integer> moves(BigInteger marks) {
      return IntStream.range(0, 300).filter(cell -> !marks.testBit(cell)).boxed().toList();
    }

    @Override
    public Step<BigInteger> play(BigInteger marks, Integer cell) {
      return marks.testBit(cell) ? Step.refused("marked") : Step.to(marks.setBit(cell));
    }

    @Override
    public Status status(BigInteger marks) {
      return Status.playing();
    }
  }

  /** The marks, and a fuse in the bits above them that burns for a tick at a time. */
  static class Fuse extends Marking implements RealTimeGame<BigInteger, Integer> {
    @Override
    public int ticksPerSecond() {
      return 60;
    }

    @Override
    public Step.Accepted<BigInteger> tick(BigInteger marks) {
      return Step.to(marks.add(BigInteger.ONE.shiftLeft(300)));
    }
  }

  @Property(seed = "1")
  void anyIntegersAreAPlay(@ForAll List<Integer> choices) {
    Laws.of(new Escalator()).always("on the stairs", h -> h >= 0 && h <= Stairs.TOP).check(choices);
  }

  @Property(seed = "2")
  void aSmallGameShrinksToTheShortestOfAll(
      @ForAll List<Integer> choices, @ForAll @IntRange(min = 1, max = 4) int height) {
    Laws<Integer, Move> laws = Laws.of(new Escalator()).always("not there", h -> h != height);
    Throwable failure = catchThrowable(() -> laws.check(choices));
    Assume.that(failure != null);
    assertThat(choicesIn(failure)).hasSize((height + 1) / 2);
    assertThatThrownBy(() -> laws.check(choicesIn(failure))).hasMessage(failure.getMessage());
  }

  @Property(seed = "3")
  void aPlayAndItsIntegersAreEachOthersInverse(@ForAll List<Integer> choices) {
    Position<Integer, Move> end = follow(choices);
    List<Integer> simplest =
        ChoiceSequence.leadingTo(end).stream().map(ChoiceSequence.NumberedAction::number).toList();
    assertThat(stepsTo(follow(simplest))).isEqualTo(stepsTo(end));
  }

  @Property(seed = "4", tries = 3)
  void aLargeGameShrinksToTheMovesThatMatter(@ForAll long seed) {
    BigInteger three = BigInteger.ZERO.setBit(17).setBit(150).setBit(299);
    var laws =
        Laws.of(new Marking()).always("not all three", marks -> !marks.and(three).equals(three));
    Throwable failure = catchThrowable(() -> laws.checkRandomPlay(seed, 1, 300));
    assertThat(numbersAfter("moves:", failure)).containsExactlyInAnyOrder(17, 150, 299);
    assertThatThrownBy(() -> laws.check(choicesIn(failure))).hasMessage(failure.getMessage());
  }

  // No sweep gets this deep, and no short run of moves can be cut without missing the place.
  @Example
  void aLongDetourThatComesBackIsCutWhole() {
    int ring = 13;
    Game<List<Integer>, Integer> tower =
        new Game<>() {
          @Override
          public List<Integer> start() {
            return List.of(0, 0);
          }

          @Override
          public List<Integer> moves(List<Integer> at) {
            return legalAmong(at, List.of(0, 1));
          }

          @Override
          public Step<List<Integer>> play(List<Integer> at, Integer climb) {
            if (climb == 0) {
              return Step.to(List.of(at.get(0), (at.get(1) + 1) % ring));
            }
            return at.get(1) == 0 ? Step.to(List.of(at.get(0) + 1, 0)) : Step.refused("no stairs");
          }

          @Override
          public Status status(List<Integer> at) {
            return Status.playing();
          }
        };
    List<Integer> play = new ArrayList<>(Collections.nCopies(200, 1));
    play.addAll(170, Collections.nCopies(ring, 0));

    Throwable failure =
        catchThrowable(() -> Laws.of(tower).always("low", at -> at.get(0) < 200).check(play));

    assertThat(choicesIn(failure)).hasSize(200);
  }

  @Example
  void waitsAreCutToTheTickAndJoined() {
    var laws = Laws.of(new Fuse()).always("it burns on", s -> s.shiftRight(300).intValue() < 150);
    Throwable failure = catchThrowable(() -> laws.checkRandomPlay(1));
    assertThat(failure).hasMessageContaining("[wait 60 ticks, wait 60 ticks, wait 30 ticks]");
    assertThatThrownBy(() -> laws.check(choicesIn(failure))).hasMessage(failure.getMessage());
  }

  @Example
  void oneWrongMoveAmongHundredsIsFound() {
    Marking game =
        new Marking() {
          @Override
          public Step<BigInteger> play(BigInteger marks, Integer cell) {
            return cell == 201 && marks.bitCount() >= 2
                ? Step.refused("not now")
                : super.play(marks, cell);
          }
        };
    assertThatThrownBy(() -> Laws.of(game).check(List.of(5, 6, 7, 8, 9)))
        .hasMessageStartingWith("Broken law: " + Law.LISTED_MOVES.name())
        .hasMessageContaining("lists 201, but playing it gives the refusal \"not now\"")
        .satisfies(failure -> assertThat(choicesIn(failure)).hasSize(2));
  }

  @Example
  void theWorkInAStateDoesNotGrowWithItsMoves() {
    int[] plays = {0};
    Marking game =
        new Marking() {
          @Override
          public Step<BigInteger> play(BigInteger marks, Integer cell) {
            plays[0]++;
            return super.play(marks, cell);
          }
        };
    Laws.of(game).checkRandomPlay(1, 1, 100);
    assertThat(plays[0]).isLessThan(100 * 150);
  }

  private static Position<Integer, Move> follow(List<Integer> choices) {
    Position<Integer, Move> position = Position.startOf(new Escalator());
    for (int choice : choices) {
      for (MoveOrWait<Move> action : ChoiceSequence.actionOf(choice, position).stream().toList()) {
        for (int count = Math.max(1, action.ticks()); count > 0; count--) {
          position = position.after(action.move() == null ? MoveOrWait.waiting(1) : action);
        }
      }
    }
    return position;
  }

  private static List<MoveOrWait<Move>> stepsTo(Position<Integer, Move> end) {
    List<MoveOrWait<Move>> steps = new ArrayList<>();
    end.trail().stream().skip(1).forEach(position -> steps.add(position.arrival.action()));
    return steps;
  }

  private static List<Integer> choicesIn(Throwable failure) {
    return numbersAfter("again:", failure);
  }

  private static List<Integer> numbersAfter(String label, Throwable failure) {
    String line = failure.getMessage().lines().filter(l -> l.contains(label)).findFirst().get();
    return Pattern.compile("\\d+")
        .matcher(line)
        .results()
        .map(MatchResult::group)
        .map(Integer::valueOf)
        .toList();
  }
}
