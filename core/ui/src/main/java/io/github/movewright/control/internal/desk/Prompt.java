package io.github.movewright.control.internal.desk;

import io.github.movewright.control.Form;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A {@link Form} with what each of its answers does. It is filled in before it is shown. */
public final class Prompt {
  private final Form.Kind kind;
  private final String title;
  private final String text;
  private final List<Form.Item> items = new ArrayList<>();
  private final List<Form.Item> buttons = new ArrayList<>();
  private final List<Form.Input> inputs = new ArrayList<>();
  private final Map<String, Map<String, String>> keys = new LinkedHashMap<>();
  private final IdentityHashMap<Form.Item, Consumer<Map<String, String>>> actions =
      new IdentityHashMap<>();
  private String error = "";
  private @Nullable FormScreen screen;

  /** Starts a form that has only its words. */
  public Prompt(Form.Kind kind, String title, String text) {
    this.kind = kind;
    this.title = title;
    this.text = text;
  }

  /** Adds a button. */
  public Prompt button(String label, Runnable action) {
    return button(label, values -> action.run());
  }

  /** Adds a button that uses the values of the inputs. */
  public Prompt button(String label, Consumer<Map<String, String>> action) {
    Form.Item button = new Form.Item("", label, () -> "", Optional.empty(), false, false, false);
    buttons.add(button);
    actions.put(button, action);
    return this;
  }

  /** Adds a button that only takes the form away. */
  public Prompt closing(String label) {
    return button(label, () -> {});
  }

  /** Adds a game, a level or a preset. */
  public Prompt item(Form.Item item, Consumer<Map<String, String>> action) {
    items.add(item);
    actions.put(item, action);
    return this;
  }

  /** Adds a value to pick among choices, or with none to type. */
  public Prompt input(String name, String label, String help, String value, String... choices) {
    inputs.add(new Form.Input(name, label, help, value, List.of(choices)));
    return this;
  }

  /** Adds a part of the help. */
  public Prompt keys(String heading, Map<String, String> uses) {
    keys.put(heading, uses);
    return this;
  }

  /** Returns the form with its screen, which is one object until an answer is {@link #refused}. */
  FormScreen screen() {
    if (screen == null) {
      screen = new FormScreen(new Form(kind, title, text, error, items, inputs, buttons, keys));
    }
    return screen;
  }

  /** Returns whether an answer is one of this form's. */
  boolean has(Form.Item item) {
    return actions.containsKey(item);
  }

  /** Acts on an answer, with the values of those inputs that were changed. */
  void answer(Form.Item item, Map<String, String> changed) {
    inputs.replaceAll(
        old -> {
          String value = changed.getOrDefault(old.name(), old.value());
          return new Form.Input(old.name(), old.label(), old.help(), value, old.choices());
        });
    Map<String, String> values = new LinkedHashMap<>();
    inputs.forEach(input -> values.put(input.name(), input.value()));
    Objects.requireNonNull(actions.get(item)).accept(values);
  }

  /** Returns this to be shown again, with what was typed and why that will not do. */
  public Prompt refused(String why) {
    error = why;
    screen = null;
    return this;
  }
}
