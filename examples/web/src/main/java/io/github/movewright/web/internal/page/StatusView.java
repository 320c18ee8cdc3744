package io.github.movewright.web.internal.page;

import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.ColouredWords;
import io.github.movewright.view.draw.ScreenRenderer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.teavm.jso.dom.html.HTMLElement;

/** A screen's status and log, beside the board or below it. */
final class StatusView {
  private static final int WIDTH_BESIDE = 240;
  private static final int HEIGHT_BELOW = 90;

  private final HTMLElement middle = Dom.byId("middle");
  private final HTMLElement words = Dom.byId("words");
  private final Lines status = new Lines(Dom.byId("status"));
  private final Lines log = new Lines(Dom.byId("log-lines"));
  private List<Integer> arrangedFor = List.of();
  private int tallest;

  /** Puts the words where they leave the board the larger, for a new game or a new size. */
  void arrange(int showing, Screen screen) {
    int width = middle.getClientWidth();
    int height = middle.getClientHeight();
    List<Integer> wanted = List.of(showing, width, height, screen.panels().size());
    if (wanted.equals(arrangedFor)) {
      return;
    }
    arrangedFor = wanted;
    Box natural = ScreenRenderer.naturalSize(screen);
    double aspect = (double) natural.width() / natural.height();
    double beside = Math.min(width - WIDTH_BESIDE, height * aspect);
    double below = Math.min(width, (height - HEIGHT_BELOW) * aspect);
    middle.setClassName(width > height && beside >= below ? "beside" : "below");
    middle.getStyle().setProperty("--board-width", Math.round(height * aspect) + "px");
    keepRoom(0);
  }

  void show(Screen screen) {
    boolean statusChanged = status.show(screen, screen.status());
    boolean logChanged = log.show(screen, screen.log());
    if (statusChanged || logChanged) {
      keepRoom(Math.max(tallest, words.getOffsetHeight()));
    }
  }

  // The words never give room back, so that the board does not keep changing size.
  private void keepRoom(int height) {
    tallest = height;
    words.getStyle().setProperty("--least-height", height + "px");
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
