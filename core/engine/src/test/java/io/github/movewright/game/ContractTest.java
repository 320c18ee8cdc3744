package io.github.movewright.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class ContractTest {
  record Rang(int times) implements Event {}

  record Fell() implements Event {}

  /** Counts up to 3 by odd steps. */
  static final class OddSteps implements Game<Integer, Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer state) {
      return legalAmong(state, List.of(3, 2, 1));
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      if (status(state).isOver()) {
        return Step.refused("over");
      }
      return move % 2 == 1 ? Step.to(state + move) : Step.refused("even");
    }

    @Override
    public Status status(Integer state) {
      return state >= 3 ? Status.solved() : Status.playing();
    }
  }

  /** Two players take two or three from a heap, and whoever cannot has lost. */
  static final class LastMoveWins implements Game<LastMoveWins.Heap, Integer> {
    record Heap(int left, int player) {}

    @Override
    public Heap start() {
      return new Heap(4, 1);
    }

    @Override
    public List<Integer> moves(Heap heap) {
      return legalAmong(heap, List.of(2, 3));
    }

    @Override
    public Step<Heap> play(Heap heap, Integer take) {
      return take > heap.left()
          ? Step.refused("too many")
          : Step.to(new Heap(heap.left() - take, 3 - heap.player()));
    }

    @Override
    public Status status(Heap heap) {
      return moves(heap).isEmpty() ? Status.wonBy(3 - heap.player()) : Status.turnOf(heap.player());
    }
  }

  @Test
  void theStatusMayFollowFromTheMoves() {
    LastMoveWins game = new LastMoveWins();

    assertThat(game.status(game.play(game.start(), 2).orElseThrow())).isEqualTo(Status.turnOf(2));
    assertThat(game.status(game.play(game.start(), 3).orElseThrow())).isEqualTo(Status.wonBy(1));
  }

  @Test
  void movesFollowFromPlay() {
    assertThat(new OddSteps().moves(0)).containsExactly(3, 1);
    assertThat(new OddSteps().moves(3)).isEmpty();
  }

  @Test
  void anAcceptedStepKeepsItsOwnCopyOfTheEvents() {
    List<Event> events = new ArrayList<>(List.of(new Rang(1), new Fell(), new Rang(2)));
    Step<String> step = Step.to("here", events);
    events.clear();

    assertThat(step.isAccepted()).isTrue();
    assertThat(step.refusal()).isEmpty();
    assertThat(step.events(Rang.class)).containsExactly(new Rang(1), new Rang(2));
    assertThat(step.map(String::length)).isEqualTo(Step.to(4, step.events()));
  }

  @Test
  void aRefusedStepHasOnlyItsReason() {
    Step<String> step = Step.refused("too far");

    assertThat(step.isAccepted()).isFalse();
    assertThat(step.events()).isEmpty();
    assertThat(step.map(String::length).refusal().orElseThrow()).hasToString("too far");
    assertThatThrownBy(step::orElseThrow)
        .isInstanceOf(NoSuchElementException.class)
        .hasMessageContaining("too far");
  }

  @Test
  void eachStatusIsOneThing() {
    List<Status> all =
        List.of(
            Status.playing(),
            Status.turnOf(2),
            Status.turnOf(3),
            Status.solved(),
            Status.lost(),
            Status.drawn(),
            Status.wonBy(1));

    assertThat(all).doesNotHaveDuplicates().map(Status::hashCode).doesNotHaveDuplicates();
    assertThat(all)
        .map(Status::toString)
        .containsExactly(
            "player 1 to move",
            "player 2 to move",
            "player 3 to move",
            "solved",
            "lost",
            "drawn",
            "won by player 1");
    assertThat(all).map(status -> status.turn().orElse(0)).containsExactly(1, 2, 3, 0, 0, 0, 0);
    assertThat(all).map(status -> status.winner().orElse(0)).containsExactly(0, 0, 0, 0, 0, 0, 1);
    assertThat(all).filteredOn(Status::isOver).isEqualTo(all.subList(3, 7));
    assertThat(all).filteredOn(Status::isSolved).containsExactly(Status.solved());
    assertThat(all).filteredOn(Status::isLost).containsExactly(Status.lost());
    assertThat(all).filteredOn(Status::isDrawn).containsExactly(Status.drawn());
    assertThat(Status.wonBy(2)).isEqualTo(Status.wonBy(2));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Status.turnOf(0))
        .withMessageContaining("from 1");
  }
}
