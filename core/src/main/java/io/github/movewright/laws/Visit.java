package io.github.movewright.laws;

import java.util.List;

/**
 * A position under examination, and what to try there.
 *
 * @param trials some or all of the listed moves, and a tick if the game has them
 * @param strangers moves from elsewhere, which may or may not be listed here
 */
record Visit<S, M>(Position<S, M> position, List<Action<M>> trials, List<M> strangers) {
  S state() {
    return position.state;
  }
}
