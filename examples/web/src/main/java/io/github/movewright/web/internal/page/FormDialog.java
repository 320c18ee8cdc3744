package io.github.movewright.web.internal.page;

import io.github.movewright.control.Controller;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Palette;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.HTMLSelectElement;
import org.teavm.jso.dom.html.HTMLTextAreaElement;
import org.teavm.jso.dom.html.TextRectangle;

/** Shows any form of the controller's, from the gallery to the help, in front of the game. */
final class FormDialog {
  private record Preview(HTMLElement card, HTMLElement canvas, Supplier<Screen> screen) {}

  private record Detail(HTMLElement element, Supplier<String> words) {}

  private final HTMLElement dialog = Dom.byId("form");
  private final Controller controller;
  private final Map<String, Supplier<String>> values = new LinkedHashMap<>();
  private final List<Detail> details = new ArrayList<>();
  private final List<Preview> previews = new ArrayList<>();
  private final BitSet painted = new BitSet();
  private @Nullable Form shown;
  private @Nullable WaitBar waiting;
  private boolean painting;
  private String message = "";

  FormDialog(Controller controller) {
    this.controller = controller;
    // Esc closes a dialog by itself, but only the controller knows whether the form may go.
    dialog.addEventListener(
        "close",
        event -> {
          if (shown != null && !dialog.hasAttribute("open")) {
            shown = null;
            controller.dismiss();
          }
        });
  }

  boolean isPainting() {
    return painting;
  }

  void repaintPreviews() {
    painted.clear();
  }

  @SuppressWarnings("ReferenceEquality") // a new form is a new object
  void show(@Nullable Form form, String message, OptionalDouble progress, Palette palette) {
    this.message = message;
    painting = false;
    if (form == null) {
      if (shown != null) {
        shown = null;
        close(dialog);
        dialog.clear();
      }
      return;
    }
    if (form != shown) {
      shown = form;
      build(form);
    }
    details.forEach(detail -> Dom.write(detail.element, detail.words.get()));
    Objects.requireNonNull(waiting).show(progress);
    paintOnePreview(palette);
  }

  private void build(Form form) {
    values.clear();
    details.clear();
    previews.clear();
    painted.clear();
    dialog.clear().setClassName(form.kind().name().toLowerCase(Locale.ROOT));
    HTMLElement whole = Dom.add(dialog, "form");
    Dom.add(whole, "h2", form.title()).setId("form-title");
    HTMLElement body = Dom.add(whole, "div").withAttr("class", "body");
    HTMLElement text = Dom.add(body, "div").withAttr("class", "text");
    form.text().lines().forEach(line -> Dom.add(text, "p", line));
    Map<String, HTMLElement> groups = new HashMap<>();
    for (Form.Item item : form.items()) {
      addItem(groups.computeIfAbsent(item.group(), name -> addGroup(body, name)), form, item);
    }
    form.inputs().forEach(input -> addInput(body, input));
    form.keys().forEach((heading, keys) -> addKeys(body, heading, keys));
    Dom.add(whole, "p", form.error()).withAttr("class", "error").setAttribute("role", "alert");
    details.add(new Detail(Dom.add(whole, "p").withAttr("role", "status"), () -> message));
    HTMLElement buttons = Dom.add(whole, "div").withAttr("class", "buttons");
    waiting = new WaitBar(buttons, controller);
    form.buttons().forEach(item -> addAnswer(buttons, item.label(), form, item));
    Dom.showModal(dialog);
    dialog.querySelector(".first").focus();
  }

  private HTMLElement addAnswer(HTMLElement parent, String label, Form form, Form.Item item) {
    if (!item.equals(form.byDefault())) {
      return Dom.addButton(parent, label, () -> answer(item));
    }
    // Enter in a field clicks this too. A sandbox would not let the form itself be submitted.
    HTMLElement submit = Dom.add(parent, "button", label).withAttr("type", "submit");
    submit.addEventListener(
        "click",
        event -> {
          event.preventDefault();
          answer(item);
        });
    return submit.withAttr("class", "first");
  }

  private static HTMLElement addGroup(HTMLElement body, String name) {
    if (!name.isEmpty()) {
      Dom.add(body, "h3", name);
    }
    return Dom.add(body, "div").withAttr("class", "items");
  }

  private void addItem(HTMLElement parent, Form form, Form.Item item) {
    HTMLElement card = addAnswer(parent, "", form, item);
    Dom.setFlag(card, "data-done", item.done());
    item.preview()
        .ifPresent(screen -> previews.add(new Preview(card, Dom.add(card, "canvas"), screen)));
    Dom.add(card, "b", item.label());
    if (item.underWay()) {
      Dom.add(card, "mark", "Under way");
    }
    details.add(new Detail(Dom.add(card, "small"), item.detail()));
  }

  private void addInput(HTMLElement parent, Form.Input input) {
    HTMLElement label = Dom.add(parent, "label");
    Dom.add(label, "b", input.label());
    if (input.isSwitch()) {
      HTMLInputElement box =
          (HTMLInputElement) Dom.add(label, "input").withAttr("type", "checkbox");
      box.setChecked(input.value().equals("true"));
      values.put(input.name(), () -> String.valueOf(box.isChecked()));
    } else if (input.isLong()) {
      HTMLTextAreaElement area = (HTMLTextAreaElement) Dom.add(label, "textarea");
      area.setValue(input.value());
      area.withAttr("autocapitalize", "off").withAttr("spellcheck", "false");
      values.put(input.name(), area::getValue);
    } else if (input.choices().isEmpty()) {
      HTMLInputElement field = (HTMLInputElement) Dom.add(label, "input");
      field.withAttr("autocapitalize", "off").withAttr("autocomplete", "off");
      field.setAttribute("spellcheck", "false");
      field.setValue(input.value());
      values.put(input.name(), field::getValue);
    } else {
      HTMLSelectElement list = (HTMLSelectElement) Dom.add(label, "select");
      input.choices().forEach(choice -> Dom.add(list, "option", choice));
      list.setSelectedIndex(input.choices().indexOf(input.value()));
      values.put(input.name(), () -> input.choices().get(list.getSelectedIndex()));
    }
    Dom.add(label, "small", input.help());
  }

  private static void addKeys(HTMLElement parent, String heading, Map<String, String> keys) {
    HTMLElement section = Dom.add(parent, "section");
    Dom.add(section, "h3", heading);
    HTMLElement list = Dom.add(section, "dl");
    keys.forEach(
        (names, use) -> {
          Dom.add(Dom.add(list, "dt"), "kbd", KeyInput.onPage(names));
          Dom.add(list, "dd", use);
        });
  }

  private void answer(Form.Item item) {
    Map<String, String> given = new LinkedHashMap<>();
    values.forEach((name, value) -> given.put(name, value.get()));
    controller.answer(item, given);
  }

  /** Each may have to make its game, so there is one to a frame, and only of those in sight. */
  private void paintOnePreview(Palette palette) {
    for (int i = painted.nextClearBit(0); i < previews.size(); i = painted.nextClearBit(i + 1)) {
      Preview preview = previews.get(i);
      // To ask where the canvas is would make the browser lay out a card that it has skipped.
      TextRectangle place = preview.card.getBoundingClientRect();
      if (place.getTop() > Window.current().getInnerHeight()) {
        return;
      }
      if (place.getBottom() >= 0) {
        painted.set(i);
        painting = true;
        try {
          HtmlCanvas.preview(preview.canvas, preview.screen.get(), palette);
        } catch (RuntimeException looksThrew) {
          ErrorText.log(looksThrew);
        }
        return;
      }
    }
  }

  @JSBody(params = "dialog", script = "dialog.close();")
  private static native void close(HTMLElement dialog);
}
