package io.github.movewright.laws;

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
final class Choices {
  private static final int MOST_TICKS = 100;

  private Choices() {}

  /** An action, and the integer that picks it. */
  record Choice<M>(int number, Action<M> action) {}

  static <M> Optional<Action<M>> actionOf(int choice, Position<?, M> position) {
    int slots = slots(position);
    if (slots == 0 || position.status().isOver()) {
      return Optional.empty();
    }
    int slot = Math.floorMod(choice, slots);
    return Optional.of(
        slot < position.moves().size()
            ? Action.of(position.moves().get(slot))
            : Action.waiting(1 + Math.floorMod(choice / slots, longestWait(position))));
  }

  /** Returns the choices that lead to a position, with its single ticks joined into waits. */
  static <S, M> List<Choice<M>> leadingTo(Position<S, M> end) {
    List<Choice<M>> choices = new ArrayList<>();
    int slotsAtWait = 0;
    int waited = 0;
    for (Position<S, M> position : end.trail()) {
      if (position.arrival == null) {
        continue;
      }
      Position<S, M> from = position.arrival.from();
      Action<M> action = position.arrival.action();
      waited = action.move() != null ? 0 : waited % longestWait(from) + 1;
      if (waited == 0) {
        choices.add(new Choice<>(from.moves().indexOf(action.move()), action));
      } else if (waited == 1) {
        slotsAtWait = slots(from);
        choices.add(new Choice<>(from.moves().size(), action));
      } else {
        int shorter = choices.remove(choices.size() - 1).number();
        choices.add(new Choice<>(shorter + slotsAtWait, Action.waiting(waited)));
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
