package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The engines play the candidates of {@code legalAmong} themselves, with the same results. */
class LegalAmongProperties {
  /** A game whose moves are found among so many candidates, and which counts the calls of play. */
  private static final class Derived implements Game<Integer, Integer> {
    private final Game<Integer, Integer> listed;
    private final List<Integer> candidates;
    private final List<Integer> accepted = new ArrayList<>();

    Derived(Game<Integer, Integer> listed, int candidates) {
      this.listed = listed;
      this.candidates = IntStream.range(0, candidates).boxed().toList();
    }

    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer state) {
      return legalAmong(state, candidates);
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      Step<Integer> step = listed.play(state, move);
      if (step.isAccepted()) {
        accepted.add(move);
      }
      return step;
    }

    @Override
    public Status status(Integer state) {
      return listed.status(state);
    }
  }

  @Property(seed = "1", tries = 300)
  void bothChooseAsTheyDoWithTheMovesListed(
      @ForAll long seed, @ForAll boolean cyclic, @ForAll @IntRange(min = 1, max = 300) int states) {
    RandomGraphGame graph = RandomGraphGame.random(seed, cyclic);
    Derived derived = new Derived(graph, graph.exits().size());
    GraphGame listed = new GraphGame(n -> List.copyOf(derived.moves(n)), graph::status);
    Limits limits = Limits.states(states);

    assertThat(AlphaBeta.of(derived).within(limits).choose(0).orElseThrow().candidates())
        .isEqualTo(AlphaBeta.of(listed).within(limits).choose(0).orElseThrow().candidates());
    if (!cyclic) {
      assertThat(MonteCarlo.of(derived, seed).choose(0).orElseThrow().outcome())
          .isEqualTo(AlphaBeta.of(listed).choose(0).orElseThrow().outcome());
    }
  }

  @Example
  void theListSaysTheSameBeforeAndAfterItIsRead() {
    for (List<Integer> legal : List.of(List.<Integer>of(), List.of(1, 3))) {
      var moves = new Derived(new GraphGame(n -> legal, n -> Status.playing()), 4).moves(0);

      assertThat(moves.isEmpty()).isEqualTo(legal.isEmpty());
      assertThat(moves).isEqualTo(legal);
      assertThat(moves.isEmpty()).isEqualTo(legal.isEmpty());
    }
  }

  @Example
  void aPlayoutPlaysOnlyItsPickAndEveryLegalMoveIsAsLikely() {
    // The legal moves lie unevenly among the candidates, and the game never ends.
    List<Integer> legal = List.of(0, 1, 2, 9);
    Derived game = new Derived(new GraphGame(n -> legal, n -> Status.playing()), 12);

    // A limit on depth keeps so small a game from being mapped.
    MonteCarlo.of(game, 1).within(Limits.states(40_000).and(Limits.depth(9_999))).choose(0);

    assertThat(game.accepted.size()).isCloseTo(40_000, within(50));
    for (int move : legal) {
      assertThat(game.accepted.stream().filter(each -> each == move).count())
          .isCloseTo(10_000, within(300L));
    }
  }

  @Example
  void aGameThatReturnsTheMovesOfAnotherIsNotAskedAboutTheCandidates() {
    Derived inner = new Derived(new GraphGame(n -> List.of(2), n -> Status.playing()), 4);
    GraphGame lenient =
        new GraphGame(inner::moves, n -> n == 1 ? Status.solved() : Status.playing()) {
          @Override
          public Step<Integer> play(Integer state, Integer move) {
            return Step.to(move);
          }
        };

    assertThat(Solver.of(lenient).shortest().found()).isEmpty();
  }
}
