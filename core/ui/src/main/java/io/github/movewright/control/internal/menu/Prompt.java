package io.github.movewright.control.internal.menu;

import io.github.movewright.control.Form;
import java.util.ArrayList;
import java.util.HashMap;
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
  private final Map<Form.Item, Consumer<Map<String, String>>> actions = new HashMap<>();
  private String error = "";
  private @Nullable Form form;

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

  /** Adds a button that only takes the form away. */
  public Prompt closing(String label) {
    return button(label, () -> {});
  }

  Prompt button(String label, Consumer<Map<String, String>> action) {
    Form.Item button = new Form.Item("", label, () -> "", Optional.empty(), false, false, false);
    buttons.add(button);
    actions.put(button, action);
    return this;
  }

  Prompt item(Form.Item item, Consumer<Map<String, String>> action) {
    items.add(item);
    actions.put(item, action);
    return this;
  }

  Prompt input(Form.Input input) {
    inputs.add(input);
    return this;
  }

  Prompt keys(String heading, Map<String, String> uses) {
    keys.put(heading, uses);
    return this;
  }

  /** Returns the form, which is the same object until an answer is {@link #refused}. */
  public Form form() {
    if (form == null) {
      form = new Form(kind, title, text, error, items, inputs, buttons, keys);
    }
    return form;
  }

  /** Returns whether an answer is one of this form's. */
  public boolean has(Form.Item item) {
    return actions.containsKey(item);
  }

  /** Acts on an answer, with the values of those inputs that were changed. */
  public void answer(Form.Item item, Map<String, String> changed) {
    inputs.replaceAll(input -> input.withValue(changed.getOrDefault(input.name(), input.value())));
    Map<String, String> values = new LinkedHashMap<>();
    inputs.forEach(input -> values.put(input.name(), input.value()));
    Objects.requireNonNull(actions.get(item)).accept(values);
  }

  /** Returns this to be shown again, with what was typed and why that will not do. */
  public Prompt refused(String why) {
    error = why;
    form = null;
    return this;
  }
}
