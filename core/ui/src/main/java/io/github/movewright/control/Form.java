package io.github.movewright.control;

import io.github.movewright.view.Screen;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Any menu or question, which a front end shows in front of the game while that waits. Tell one
 * from the next by identity, and answer through {@link Controller#answer}.
 *
 * @param text a sentence under the title, or the rules, a line each; may be empty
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

  private static final int LONGEST_SHORT = 20;

  /** Copies the lists, and the help in its order. */
  public Form {
    items = List.copyOf(items);
    inputs = List.copyOf(inputs);
    buttons = List.copyOf(buttons);
    keys = Collections.unmodifiableMap(new LinkedHashMap<>(keys));
  }

  /** What a form is for, should a front end have a better way to show it. More may come. */
  public enum Kind {
    /** The games, as items. */
    GALLERY,
    /** A pack's levels, as items. */
    LEVELS,
    /** The presets, as items, and the seed. */
    NEW_GAME,
    /** A game's options, as inputs. */
    OPTIONS,
    /** The rules and all keys. */
    HELP,
    /** A question with only buttons. */
    QUESTION,
    /** Asks for the name to save under. */
    SAVE,
    /** Asks for the name of a saved game. */
    OPEN,
    /** Waits for the next person in a game with hidden parts. */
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

    /** Returns whether it is typed, and needs the room of several lines. */
    public boolean isLong() {
      return choices.isEmpty()
          && (value.length() > LONGEST_SHORT
              || value.contains("\n")
              || help.length() > 4 * LONGEST_SHORT);
    }
  }

  /**
   * One answer.
   *
   * @param group the heading that it stands under, with the items next to it; mostly empty
   * @param detail a line about it, which changes when a level's par has been found
   * @param preview a screen that stands for it, made when first asked for
   * @param done whether it is a level that has been solved
   * @param current whether it is the one to start on
   * @param underWay whether it is a game or level that has been begun and not ended
   */
  public record Item(
      String group,
      String label,
      Supplier<String> detail,
      Optional<Supplier<Screen>> preview,
      boolean done,
      boolean current,
      boolean underWay) {}

  /** Returns the answer that Enter gives from an input, and that has the focus at first. */
  public Item byDefault() {
    return items.stream()
        .filter(Item::current)
        .findFirst()
        .orElseGet(() -> (items.isEmpty() ? buttons : items).get(0));
  }
}
