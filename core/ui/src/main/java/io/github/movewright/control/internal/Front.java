package io.github.movewright.control.internal;

import io.github.movewright.control.Form;
import io.github.movewright.control.internal.menu.Prompt;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The form that stands in front of the game, and what is said on it. */
final class Front {
  private @Nullable Prompt shown;

  // It stays up while the game that it asked for is being made, and comes back if that fails.
  private @Nullable Prompt answered;
  private String message = "";

  Optional<Form> form() {
    return prompt().map(Prompt::form);
  }

  boolean isUp() {
    return shown != null;
  }

  boolean shows(Form.Kind kind) {
    return shown != null && shown.form().kind() == kind;
  }

  String message() {
    return message;
  }

  void say(String words) {
    message = words;
  }

  void show(Prompt next) {
    shown = next;
    answered = null;
  }

  void close() {
    message = "";
    shown = null;
    answered = null;
  }

  /** Returns whether an answer is one to the form that is up, and not to an earlier one. */
  boolean takes(Form.Item item) {
    return prompt().filter(prompt -> prompt.has(item)).isPresent();
  }

  void answer(Form.Item item, Map<String, String> values) {
    Prompt asked = prompt().orElseThrow();
    close();
    answered = asked;
    asked.answer(item, values);
  }

  /** Brings back the form that was answered, with a reason, and returns whether there is one. */
  boolean refuse(String why) {
    if (answered == null) {
      return false;
    }
    show(answered.refused(why));
    return true;
  }

  /** Notes that the last answer has done its work. */
  void settle() {
    answered = null;
  }

  private Optional<Prompt> prompt() {
    return Optional.ofNullable(shown == null ? answered : shown);
  }
}
