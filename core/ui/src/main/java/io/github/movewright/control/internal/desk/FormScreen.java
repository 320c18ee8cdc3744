package io.github.movewright.control.internal.desk;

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
import java.util.stream.Stream;

/** A {@link Form} as a screen with a row for each part, for a front end without widgets. */
public final class FormScreen {
  private static final int WIDTH = 58;
  private static final int LONGEST_VALUE = 4096;

  final Form form;
  private final Map<String, String> values = new HashMap<>();
  private int row;

  // As in a window's field, the first character typed replaces what was offered.
  private boolean editing;

  FormScreen(Form form) {
    this.form = form;
    form.inputs().forEach(input -> values.put(input.name(), input.value()));
    row = Math.max(form.items().indexOf(form.byDefault()), 0);
  }

  /** Acts on a key, and returns the answer if that gives one. */
  public Optional<Form.Item> press(Key key) {
    if (key.equals(Key.UP) || key.equals(Key.DOWN)) {
      goTo(Math.floorMod(row + (key.equals(Key.UP) ? -1 : 1), rows()));
    } else if (key.equals(Key.ENTER) || (key.equals(Key.SPACE) && input().isEmpty())) {
      return Optional.of(itemAt(row).orElseGet(form::byDefault));
    } else if (key.equals(Key.LEFT) || key.equals(Key.RIGHT) || key.equals(Key.SPACE)) {
      input().ifPresent(each -> pick(each, key.equals(Key.LEFT) ? -1 : 1));
    } else if (key.equals(Key.DELETE)) {
      input().filter(each -> each.choices().isEmpty()).ifPresent(this::erase);
    } else {
      type(Character.toLowerCase(key.toString().charAt(0)));
    }
    return Optional.empty();
  }

  /** Returns whether a value is being typed, which has then taken the character. */
  public boolean type(int character) {
    Optional<Form.Input> typed = input().filter(input -> input.choices().isEmpty());
    typed.ifPresent(input -> append(input, character));
    return typed.isPresent();
  }

  /** Acts on a click, and returns the answer if that gives one. */
  public Optional<Form.Item> click(Cursor cursor) {
    if (cursor.cell().y() >= 0 && cursor.cell().y() < rows()) {
      goTo(cursor.cell().y());
      input().ifPresent(input -> pick(input, 1));
    }
    return itemAt(cursor.cell().y());
  }

  /** Returns the values that go with an answer. */
  public Map<String, String> values() {
    // Spaces at the ends of any other value may count, as in a level's picture.
    values.computeIfPresent(Form.NAME, (name, value) -> value.strip());
    return values;
  }

  /** Returns the form as it stands. */
  public Screen screen() {
    int labels =
        Stream.concat(
                form.items().stream().map(Form.Item::label),
                form.inputs().stream().map(Form.Input::label))
            .mapToInt(Columns::width)
            .max()
            .orElse(0);
    Panel panel =
        Panel.of(1, rows(), cell -> tile(cell.y(), Math.min(labels, WIDTH / 2) + 2))
            .withTitle(form.title())
            .withStyle(Panel.Style.LIST)
            .withFocus(new Cell(0, row));
    List<String> status = new ArrayList<>(form.text().lines().toList());
    input().map(Form.Input::help).ifPresent(status::add);
    itemAt(row)
        .map(FormScreen::detailOf)
        .filter(detail -> labels + 2 + Columns.width(detail) > WIDTH)
        .ifPresent(status::add);
    for (Map.Entry<String, Map<String, String>> part : form.keys().entrySet()) {
      status.add(part.getKey());
      part.getValue().forEach((key, use) -> status.add("  " + key + ": " + use));
    }
    status.removeIf(String::isEmpty);
    return Screen.of(panel).withStatus(status.toArray(new String[0])).withNotice(form.error());
  }

  private void goTo(int next) {
    row = next;
    editing = false;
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

  private Tile tile(int index, int indent) {
    Optional<Form.Item> item = itemAt(index);
    String words =
        item.map(each -> beside(each.label(), indent, detailOf(each)))
            .orElseGet(() -> describe(form.inputs().get(index - form.items().size()), indent));
    if (Columns.width(words) > WIDTH) {
      words = Columns.cut(words, WIDTH - 3) + "...";
    }
    Tile tile = Tile.of(index == row ? ">" : " ").withLabel(words);
    if (index == row) {
      return tile.withColour(Colour.YELLOW).with(Emphasis.GIVEN);
    }
    if (index >= rows() - form.buttons().size()) {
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

  private int rows() {
    return form.items().size() + form.inputs().size() + form.buttons().size();
  }

  private Optional<Form.Input> input() {
    return at(form.inputs(), row - form.items().size());
  }

  private Optional<Form.Item> itemAt(int index) {
    return at(form.items(), index)
        .or(() -> at(form.buttons(), index - form.items().size() - form.inputs().size()));
  }

  private static <T> Optional<T> at(List<T> list, int index) {
    return index >= 0 && index < list.size() ? Optional.of(list.get(index)) : Optional.empty();
  }
}
