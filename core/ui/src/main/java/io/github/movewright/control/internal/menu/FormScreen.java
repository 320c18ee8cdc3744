package io.github.movewright.control.internal.menu;

import io.github.movewright.control.Form;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Columns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Form} as a screen with a row for each part, for a front end without widgets. */
public final class FormScreen {
  private static final int WIDTH = 58;
  private static final int LONGEST_VALUE = 4096;

  private final Supplier<Optional<Form>> source;
  private final BiConsumer<Form.Item, Map<String, String>> answers;
  private final Map<String, String> values = new HashMap<>();
  private @Nullable Form form;
  private int row;

  // As in a window's field, the first character typed replaces what was offered.
  private boolean editing;

  /** Shows whatever form a source has up, and hands on its answers. */
  public FormScreen(
      Supplier<Optional<Form>> source, BiConsumer<Form.Item, Map<String, String>> answers) {
    this.source = source;
    this.answers = answers;
  }

  /** Returns the form as it stands, if one is up. */
  public Optional<Screen> screen() {
    return current().map(this::draw);
  }

  /** Returns whether a form is up, which has then taken the key. */
  public boolean press(Key key) {
    Optional<Form> up = current();
    up.ifPresent(shown -> press(shown, key));
    return up.isPresent();
  }

  /** Returns whether a value is being typed, which has then taken the character. */
  public boolean type(int character) {
    Optional<Form.Input> typed =
        current().flatMap(this::input).filter(input -> input.choices().isEmpty());
    typed.ifPresent(input -> append(input, character));
    return typed.isPresent();
  }

  /** Returns whether a form is up, which has then taken the click. */
  public boolean click(Cursor cursor) {
    current()
        .filter(shown -> cursor.cell().y() >= 0 && cursor.cell().y() < rows(shown))
        .ifPresent(
            shown -> {
              goTo(cursor.cell().y());
              input(shown).ifPresentOrElse(input -> pick(input, 1), () -> answer(shown));
            });
    return form != null;
  }

  @SuppressWarnings("ReferenceEquality") // an equal form may be asked again, and starts afresh
  private Optional<Form> current() {
    Optional<Form> now = source.get();
    if (now.filter(each -> each == form).isEmpty()) {
      form = now.orElse(null);
      values.clear();
      now.ifPresent(
          fresh -> {
            fresh.inputs().forEach(input -> values.put(input.name(), input.value()));
            goTo(Math.max(fresh.items().indexOf(fresh.byDefault()), 0));
          });
    }
    return now;
  }

  private void press(Form shown, Key key) {
    Optional<Form.Input> input = input(shown);
    if (key.equals(Key.UP) || key.equals(Key.DOWN)) {
      goTo(Math.floorMod(row + (key.equals(Key.UP) ? -1 : 1), rows(shown)));
    } else if (key.equals(Key.ENTER) || (key.equals(Key.SPACE) && input.isEmpty())) {
      answer(shown);
    } else if (key.equals(Key.LEFT) || key.equals(Key.RIGHT) || key.equals(Key.SPACE)) {
      input.ifPresent(each -> pick(each, key.equals(Key.LEFT) ? -1 : 1));
    } else if (key.equals(Key.DELETE)) {
      input.filter(each -> each.choices().isEmpty()).ifPresent(this::erase);
    } else {
      type(Character.toLowerCase(key.toString().charAt(0)));
    }
  }

  private void goTo(int next) {
    row = next;
    editing = false;
  }

  private void answer(Form shown) {
    values.replaceAll((name, value) -> value.strip());
    answers.accept(itemAt(shown, row).orElseGet(shown::byDefault), values);
  }

  private void pick(Form.Input input, int step) {
    List<String> choices = input.choices();
    if (!choices.isEmpty()) {
      int index = Math.floorMod(choices.indexOf(valueOf(input)) + step, choices.size());
      values.put(input.name(), choices.get(index));
    }
  }

  private void append(Form.Input input, int character) {
    String before = editing ? valueOf(input) : "";
    if (before.length() < LONGEST_VALUE) {
      values.put(input.name(), new StringBuilder(before).appendCodePoint(character).toString());
    }
    editing = true;
  }

  private void erase(Form.Input input) {
    String value = valueOf(input);
    int end = value.isEmpty() ? 0 : value.offsetByCodePoints(value.length(), -1);
    values.put(input.name(), value.substring(0, end));
    editing = true;
  }

  private String valueOf(Form.Input input) {
    return values.getOrDefault(input.name(), "");
  }

  private Screen draw(Form shown) {
    int labels =
        Stream.concat(
                shown.items().stream().map(Form.Item::label),
                shown.inputs().stream().map(Form.Input::label))
            .mapToInt(Columns::width)
            .max()
            .orElse(0);
    Panel panel =
        Panel.of(1, rows(shown), cell -> tile(shown, cell.y(), Math.min(labels, WIDTH / 2) + 2))
            .withTitle(shown.title())
            .withStyle(Panel.Style.LIST)
            .withFocus(new Cell(0, row));
    List<String> status = new ArrayList<>(shown.text().lines().toList());
    input(shown).map(Form.Input::help).ifPresent(status::add);
    itemAt(shown, row)
        .map(FormScreen::detailOf)
        .filter(detail -> labels + 2 + Columns.width(detail) > WIDTH)
        .ifPresent(status::add);
    shown
        .keys()
        .forEach(
            (heading, keys) -> {
              status.add(heading);
              keys.forEach((key, use) -> status.add("  " + key + ": " + use));
            });
    status.removeIf(String::isEmpty);
    return Screen.of(panel).withStatus(status.toArray(new String[0])).withNotice(shown.error());
  }

  private Tile tile(Form shown, int index, int indent) {
    Optional<Form.Item> item = itemAt(shown, index);
    String words =
        item.map(each -> beside(each.label(), indent, detailOf(each)))
            .orElseGet(() -> describe(shown.inputs().get(index - shown.items().size()), indent));
    if (Columns.width(words) > WIDTH) {
      words = Columns.cut(words, WIDTH - 3) + "...";
    }
    Tile tile = Tile.of(index == row ? ">" : " ").withLabel(words);
    if (index == row) {
      return tile.withColour(Colour.YELLOW).with(Emphasis.GIVEN);
    }
    if (index >= rows(shown) - shown.buttons().size()) {
      return tile.withColour(Colour.CYAN);
    }
    return item.filter(Form.Item::done).isPresent() ? tile.withColour(Colour.GREEN) : tile;
  }

  private String describe(Form.Input input, int indent) {
    String value = valueOf(input);
    if (!input.choices().isEmpty()) {
      String yesOrNo = value.equals("true") ? "yes" : "no";
      return beside(input.label(), indent, "< " + (input.isSwitch() ? yesOrNo : value) + " >");
    }
    // The end of a long value is where the typing goes on.
    int hidden = value.codePointCount(0, value.length()) - (WIDTH - indent - 5);
    String end = hidden > 0 ? "..." + value.substring(value.offsetByCodePoints(0, hidden)) : value;
    return beside(input.label(), indent, "[" + end + "]");
  }

  private static String detailOf(Form.Item item) {
    String detail = item.detail().get();
    return item.underWay() ? ("(under way) " + detail).strip() : detail;
  }

  private static String beside(String label, int indent, String detail) {
    int gap = Math.max(indent - Columns.width(label), 1);
    return detail.isEmpty() ? label : label + " ".repeat(gap) + detail;
  }

  private static int rows(Form shown) {
    return shown.items().size() + shown.inputs().size() + shown.buttons().size();
  }

  private Optional<Form.Input> input(Form shown) {
    return at(shown.inputs(), row - shown.items().size());
  }

  private static Optional<Form.Item> itemAt(Form shown, int index) {
    return at(shown.items(), index)
        .or(() -> at(shown.buttons(), index - shown.items().size() - shown.inputs().size()));
  }

  private static <T> Optional<T> at(List<T> list, int index) {
    return index >= 0 && index < list.size() ? Optional.of(list.get(index)) : Optional.empty();
  }
}
