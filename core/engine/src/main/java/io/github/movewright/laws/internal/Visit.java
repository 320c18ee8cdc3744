package io.github.movewright.laws.internal;

import java.util.List;

/**
 * A position under examination, and what to try there.
 *
 * @param trials some or all of the listed moves, and a tick if the game has them
 * @param foreignMoves moves from elsewhere, which may or may not be listed here
 */
record Visit<S, M>(Position<S, M> position, List<MoveOrWait<M>> trials, List<M> foreignMoves) {
  S state() {
    return position.state;
  }
}
