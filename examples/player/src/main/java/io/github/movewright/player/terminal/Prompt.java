package io.github.movewright.player.terminal;

import io.github.movewright.view.Key;
import java.util.Optional;
import java.util.function.Consumer;

/** A question on the message line, answered by typing and Enter, or dropped with Esc. */
final class Prompt {
  private static final int CONTROL_U = 21;
  private static final int LONGEST = 4096;

  private final String question;
  private final String suggestion;
  private final Consumer<String> onAnswer;
  private final StringBuilder typed = new StringBuilder();

  Prompt(String question, String suggestion, Consumer<String> onAnswer) {
    this.question = question;
    this.suggestion = suggestion;
    this.onAnswer = onAnswer;
  }

  String text() {
    return question + " [" + suggestion + "]: " + typed + "_";
  }

  /** Takes any key but Enter and Esc. */
  void type(int code) {
    if (InputDecoder.gameKey(code).equals(Optional.of(Key.DELETE)) && !typed.isEmpty()) {
      typed.setLength(typed.offsetByCodePoints(typed.length(), -1));
    } else if (code == CONTROL_U) {
      typed.setLength(0);
    } else if (code < InputDecoder.UP
        && !Character.isISOControl(code)
        && typed.length() < LONGEST) {
      typed.append((char) code);
    }
  }

  void answer() {
    String answer = typed.toString().strip();
    onAnswer.accept(answer.isEmpty() ? suggestion : answer);
  }
}
