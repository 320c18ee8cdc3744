package io.github.movewright.laws.internal;

import io.github.movewright.game.RealTimeGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Turns integers into actions, and a play back into integers. Users paste those into their tests,
 * so the meaning of an integer never changes.
 *
 * <p>An integer picks a slot, by its remainder. The listed moves come first, so that smaller means
 * simpler. In real time about a quarter of the slots then wait, for as long as the quotient says.
 */
final class ChoiceSequence {
  private static final int MOST_TICKS = 100;

  private ChoiceSequence() {}

  /** An action, and the integer that picks it. */
  record NumberedAction<M>(int number, MoveOrWait<M> action) {}

  static <M> Optional<MoveOrWait<M>> actionOf(int choice, Position<?, M> position) {
    int slots = slots(position);
    if (slots == 0 || position.status().isOver()) {
      return Optional.empty();
    }
    int slot = Math.floorMod(choice, slots);
    return Optional.of(
        slot < position.moves().size()
            ? MoveOrWait.of(position.moves().get(slot))
            : MoveOrWait.waiting(1 + Math.floorMod(choice / slots, longestWait(position))));
  }

  /** Returns the choices that lead to a position, with its single ticks joined into waits. */
  static <S, M> List<NumberedAction<M>> leadingTo(Position<S, M> end) {
    List<NumberedAction<M>> choices = new ArrayList<>();
    int slotsAtWait = 0;
    int waited = 0;
    for (Position<S, M> position : end.trail()) {
      if (position.arrival == null) {
        continue;
      }
      Position<S, M> from = position.arrival.from();
      MoveOrWait<M> action = position.arrival.action();
      waited = action.move() != null ? 0 : waited % longestWait(from) + 1;
      if (waited == 0) {
        choices.add(new NumberedAction<>(from.moves().indexOf(action.move()), action));
      } else if (waited == 1) {
        slotsAtWait = slots(from);
        choices.add(new NumberedAction<>(from.moves().size(), action));
      } else {
        int shorter = choices.remove(choices.size() - 1).number();
        choices.add(new NumberedAction<>(shorter + slotsAtWait, MoveOrWait.waiting(waited)));
      }
    }
    return choices;
  }

  static int longestWait(Position<?, ?> position) {
    int second = ((RealTimeGame<?, ?>) position.game).ticksPerSecond();
    return Math.max(1, Math.min(second, MOST_TICKS));
  }

  private static int slots(Position<?, ?> position) {
    int moves = position.moves().size();
    return position.hasTicks() ? moves + Math.max(1, moves / 3) : moves;
  }
}
