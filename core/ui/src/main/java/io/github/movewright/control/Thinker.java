package io.github.movewright.control;

import io.github.movewright.control.internal.think.RemoteAdviser;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Does a controller's slow work somewhere that shares no objects with it, such as a browser's
 * worker or another process. Questions and answers are texts, and the far side is {@link
 * #answering}.
 */
@FunctionalInterface
public interface Thinker {
  /**
   * Sends off a question, and returns what cancels it. There is one question at a time.
   *
   * @param onAnswer takes the answer, on any thread; after an empty one, the controller works the
   *     answer out on its own thread
   * @param onFailure takes the cause in words, if no answer will come
   */
  Runnable ask(String question, Consumer<String> onAnswer, Consumer<String> onFailure);

  /**
   * Returns the function from a question to its answer, for the same games as the controller has.
   * It throws nothing: what a game's code throws is part of the answer. The answer is empty if its
   * copy of a game has come out otherwise than the controller's.
   */
  static UnaryOperator<String> answering(List<Playable> games) {
    return new RemoteAdviser(games)::answer;
  }
}
