package io.github.movewright.control;

import io.github.movewright.view.Screen;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Any menu or question, which a front end shows in front of the game while that waits. Tell one
 * from the next by identity, and answer through {@link Controller#answer}.
 *
 * @param text a sentence under the title; may be empty
 * @param error why the last answer was refused; mostly empty
 * @param items games, levels or presets to choose among
 * @param inputs values to type or pick, which go with whatever is chosen
 * @param buttons the other answers
 * @param keys the help: headings over the names of keys and their uses
 */
public record Form(
    Form.Kind kind,
    String title,
    String text,
    String error,
    List<Form.Item> items,
    List<Form.Input> inputs,
    List<Form.Item> buttons,
    Map<String, Map<String, String>> keys) {
  /** The name of the one input of {@link Kind#SAVE} and {@link Kind#OPEN}. */
  public static final String NAME = "name";

  /** What a form is for, should a front end have a better way to show it. */
  public enum Kind {
    GALLERY,
    LEVELS,
    NEW_GAME,
    OPTIONS,
    HELP,
    QUESTION,
    SAVE,
    OPEN,
    HAND_OVER
  }

  /**
   * A value that the player gives.
   *
   * @param choices the values to pick among, or none if it is typed
   */
  public record Input(String name, String label, String help, String value, List<String> choices) {
    /** Returns whether it is a switch, whose value is {@code true} or {@code false}. */
    public boolean isSwitch() {
      return choices.equals(List.of("false", "true"));
    }
  }

  /**
   * One answer.
   *
   * @param detail a line about it, which changes when a level's par has been found
   * @param preview a screen that stands for it, made when first asked for
   * @param done whether it is a level that has been solved
   * @param current whether it is the one to start on
   * @param action for the session to run, with the inputs' values by name
   */
  public record Item(
      String label,
      Supplier<String> detail,
      Optional<Supplier<Screen>> preview,
      boolean done,
      boolean current,
      Consumer<Map<String, String>> action) {
    /** Returns whether it is a game or level that has been begun and not ended. */
    public boolean underWay() {
      return false;
    }

    public static Item button(String label, Consumer<Map<String, String>> action) {
      return new Item(label, () -> "", Optional.empty(), false, false, action);
    }

    public static Item button(String label, Runnable action) {
      return button(label, values -> action.run());
    }

    /** Returns a button that only takes the form away. */
    public static Item closing(String label) {
      return button(label, () -> {});
    }
  }

  public static Form of(Kind kind, String title, String text, Item... buttons) {
    return new Form(kind, title, text, "", List.of(), List.of(), List.of(buttons), Map.of());
  }

  /** Returns the answer that Enter gives from an input, and that has the focus at first. */
  public Item byDefault() {
    return items.stream()
        .filter(Item::current)
        .findFirst()
        .orElseGet(() -> (items.isEmpty() ? buttons : items).get(0));
  }

  public Form withItems(List<Item> items) {
    return new Form(kind, title, text, error, List.copyOf(items), inputs, buttons, keys);
  }

  public Form withInputs(List<Input> inputs) {
    return new Form(kind, title, text, error, items, List.copyOf(inputs), buttons, keys);
  }

  public Form withKeys(Map<String, Map<String, String>> keys) {
    return new Form(kind, title, text, error, items, inputs, buttons, keys);
  }

  /** Returns the inputs' values, with those that were given in place of their own. */
  public Map<String, String> values(Map<String, String> given) {
    Map<String, String> values = new LinkedHashMap<>();
    inputs.forEach(input -> values.put(input.name, given.getOrDefault(input.name, input.value)));
    return values;
  }

  /** Returns this form again, with what was typed and why that will not do. */
  public Form refused(Map<String, String> values, String why) {
    List<Input> typed = new ArrayList<>();
    for (Input old : inputs) {
      String value = values.getOrDefault(old.name, old.value);
      typed.add(new Input(old.name, old.label, old.help, value, old.choices));
    }
    return new Form(kind, title, text, why, items, typed, buttons, keys);
  }
}
