package io.github.movewright.web.internal.page;

import io.github.movewright.control.Display;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.ColouredWords;
import io.github.movewright.view.draw.ScreenRenderer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.teavm.jso.dom.html.HTMLElement;

/** The words by the board: scores, status, message, card, rules, log and keys. */
final class StatusView {
  private final HTMLElement middle = Dom.byId("middle");
  private final HTMLElement talk = Dom.byId("talk");
  private final Lines status = new Lines(Dom.byId("status"));
  private final Lines rules = new Lines(Dom.byId("rule-lines"));
  private final Lines log = new Lines(Dom.byId("log-lines"));
  private Map<String, String> scores = Map.of();
  private Map<String, String> keys = Map.of();
  private List<Object> arrangedFor = List.of();
  private boolean hasNewWords;

  void show(Display display) {
    Screen screen = display.screen();
    hasNewWords |= status.show(screen, screen.status()) || !display.message().isEmpty();
    rules.show(Display.BLANK, screen.rules());
    log.show(screen, screen.log());
    middle.setAttribute(
        "data-card",
        display.card().map(card -> card.kind().name().toLowerCase(Locale.ROOT)).orElse(""));
    Dom.write(Dom.byId("notice"), display.notice());
    Dom.write(
        Dom.byId("pause"),
        display.notice().isEmpty() ? display.card().map(Display.Card::title).orElse("") : "");
    Dom.write(Dom.byId("message"), display.message());
    // The board shows a refusal at the cursor, and this is left for a screen reader.
    Dom.byId("message").setClassName(display.refusal().isEmpty() ? "" : "unseen");
    if (!display.scores().equals(scores)) {
      scores = display.scores();
      writePairs(Dom.byId("scores"), scores, "dt", "dd");
      writePairs(Dom.byId("final-scores"), scores, "dt", "dd");
    }
    if (!display.keys().equals(keys)) {
      keys = display.keys();
      writePairs(Dom.byId("reminders"), keys, "kbd", "span");
    }
  }

  /** Tells the style sheet how much room the board needs, for a new game or a new size. */
  void arrange(Display display) {
    Screen screen = display.screen();
    int width = middle.getClientWidth();
    int height = middle.getClientHeight();
    List<Object> wanted =
        List.of(
            display.showing(),
            width,
            height,
            screen.panels().stream()
                .map(panel -> List.of(panel.tiles().width(), panel.tiles().height()))
                .toList());
    if (!wanted.equals(arrangedFor)) {
      arrangedFor = wanted;
      hasNewWords = true;
      set("--talk-height", 0);
      int across = width - Dom.byId("words").getOffsetWidth();
      int down =
          height
              - Dom.byId("scores").getOffsetHeight()
              - (display.card().isEmpty() ? talk.getOffsetHeight() : 0);
      set(
          "--board-width",
          ScreenRenderer.neededWidth(screen, Math.max(across, 1), Math.max(height, 1)));
      set(
          "--board-height",
          ScreenRenderer.neededHeight(screen, Math.max(width, 1), Math.max(down, 1)));
      Dom.setFlag(
          middle,
          "data-fills",
          screen.panels().stream()
              .allMatch(panel -> panel.hasPicture() || panel.style() == Panel.Style.LIST));
    }
    // Words never give room back, or the second of two taps would land on another cell.
    if (hasNewWords && display.card().isEmpty()) {
      hasNewWords = false;
      set("--talk-height", talk.getOffsetHeight());
    }
  }

  private void set(String property, int pixels) {
    middle.getStyle().setProperty(property, pixels + "px");
  }

  private static void writePairs(
      HTMLElement list, Map<String, String> pairs, String first, String second) {
    list.clear();
    pairs.forEach(
        (name, value) -> {
          HTMLElement pair = Dom.add(list, "div");
          Dom.add(pair, first, name);
          Dom.add(pair, second, value);
        });
  }

  /** Lines of which only those that change are written again. */
  private static final class Lines {
    private final HTMLElement parent;
    private final List<HTMLElement> elements = new ArrayList<>();
    private List<List<ColouredWords>> shown = List.of();

    Lines(HTMLElement parent) {
      this.parent = parent;
    }

    boolean show(Screen screen, List<String> lines) {
      List<List<ColouredWords>> next =
          lines.stream().map(line -> ColouredWords.of(screen, line)).toList();
      if (next.equals(shown)) {
        return false;
      }
      while (elements.size() > next.size()) {
        elements.remove(elements.size() - 1).delete();
      }
      for (int i = 0; i < next.size(); i++) {
        if (i == elements.size()) {
          elements.add(Dom.add(parent, "p"));
        }
        if (i >= shown.size() || !next.get(i).equals(shown.get(i))) {
          write(elements.get(i).clear(), next.get(i));
        }
      }
      shown = next;
      return true;
    }

    private static void write(HTMLElement line, List<ColouredWords> stretches) {
      for (ColouredWords stretch : stretches) {
        HTMLElement span = Dom.add(line, "span", stretch.text());
        stretch
            .colour()
            .map(colour -> "var(--" + colour.name().toLowerCase(Locale.ROOT) + ")")
            .ifPresent(colour -> span.getStyle().setProperty("color", colour));
      }
    }
  }
}
