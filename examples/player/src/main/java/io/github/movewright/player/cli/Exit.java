package io.github.movewright.player.cli;

import io.github.movewright.search.Answer;

/** The exit codes of every command. */
final class Exit {
  static final int SUCCESS = 0;
  static final int IMPOSSIBLE_OR_WRONG = 1;
  static final int BAD_INPUT = 2;
  static final int STOPPED = 3;

  private Exit() {}

  static int of(Answer<?> answer) {
    if (answer.isFound()) {
      return SUCCESS;
    }
    return answer.isImpossible() ? IMPOSSIBLE_OR_WRONG : STOPPED;
  }
}
