package io.github.movewright.search.internal.map;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.Limits;
import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** When a map of rounds gives way to the tree, which a user sees only by the clock. */
class RoundMapTest {
  private int playouts;

  record Bids(int round, int first, int lead) {}

  /** Each bids from 1 to 30 in secret, and the higher bid scores. */
  record Auction() implements HiddenGame<Bids, Integer> {
    @Override
    public Bids start() {
      return new Bids(0, 0, 0);
    }

    @Override
    public List<Integer> moves(Bids bids) {
      return IntStream.rangeClosed(1, 30).boxed().toList();
    }

    @Override
    public Step<Bids> play(Bids bids, Integer bid) {
      return Step.to(
          bids.first == 0
              ? new Bids(bids.round, bid, bids.lead)
              : new Bids(bids.round + 1, 0, bids.lead + Integer.signum(bids.first - bid)));
    }

    @Override
    public Status status(Bids bids) {
      return Status.turnOf(bids.first == 0 ? 1 : 2);
    }

    @Override
    public Bids view(Bids bids, int player) {
      return player == 2 && bids.first > 0 ? new Bids(bids.round, -1, bids.lead) : bids;
    }

    @Override
    public Bids sample(Bids view, int player, Dice dice) {
      return view.first < 0 ? new Bids(view.round, 1 + dice.below(30), view.lead) : view;
    }
  }

  @Test
  void noPlayoutBeginsOnceHalfOfTheTimeIsGone() {
    assertThat(findsAMove(4_000, () -> playouts < 2)).isFalse();
    assertThat(playouts).isEqualTo(2);
  }

  @Test
  void aRoundThatWouldTakeTooLongToSolveIsLeftToTheTree() {
    // The round has few states, but 930 ways between them.
    assertThat(findsAMove(3_000, () -> true)).isFalse();
    assertThat(findsAMove(4_000, () -> true)).isTrue();
  }

  private boolean findsAMove(int states, BooleanSupplier mayMap) {
    var budget = Limits.states(states).start();
    TurnBasedRules<Bids, Integer> rules = new TurnBasedRules<>(new Auction());
    rules.include(2);
    RoundMap.Playouts<Bids> drawn =
        new RoundMap.Playouts<>() {
          @Override
          public Payoff playOut(Bids state, long seed, long mostMoves) {
            playouts++;
            return mostMoves > 0 && budget.spend() ? Payoff.stuck(0) : null;
          }

          @Override
          public void note(Payoff end) {}
        };
    Bids start = rules.start();
    return new RoundMap<>(
                rules, budget, mayMap, bids -> bids.first == 0, drawn, Chance.seeded(1).dice())
            .choose(List.of(new Start<>(start, 1, List.of(0, 0))), start, 1)
        != null;
  }
}
