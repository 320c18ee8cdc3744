package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Status;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.Budget;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Looks for a win that both players share. Alpha-beta stops at the first reply that holds the draw,
 * and so may skip one that both would prefer. To rule that out would take every state of the game,
 * so beyond a small game this is a sample.
 */
public final class SharedWin {
  private static final int FEWEST_MOVES = 256;
  private static final int STATES_FOR_A_FURTHER_MOVE = 32;

  private SharedWin() {}

  /** Searches depth first in a random order, for a small share of what the budget has spent. */
  public static <S, M> boolean isWithinReach(TurnBasedRules<S, M> rules, S root, Budget budget) {
    Dice dice = Chance.seeded(0).dice();
    StandInDice rolls = new StandInDice(dice.bits());
    long movesLeft = FEWEST_MOVES + budget.progress().states() / STATES_FOR_A_FURTHER_MOVE;
    ValueMap<S, Boolean> seen = new ValueMap<>();
    seen.put(root, true);
    Deque<S> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty() && rules.highestPlayer() == 2) {
      S state = open.pop();
      for (M move : dice.shuffled(rules.moves(state))) {
        if (movesLeft-- == 0 || !budget.proceed()) {
          return false;
        }
        Reached<S> next = rules.play(state, move, rolls);
        Status status = next.status();
        if (status.isWinFor(1) && status.isWinFor(2)) {
          return true;
        }
        if (!status.isOver() && seen.put(next.state(), true) == null) {
          open.push(next.state());
        }
      }
    }
    return false;
  }
}
