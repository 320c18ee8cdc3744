package io.github.movewright.view;

import io.github.movewright.grid.Cell;
import io.github.movewright.internal.Columns;
import io.github.movewright.internal.Printable;
import io.github.movewright.view.internal.Box;
import io.github.movewright.view.internal.Layout;
import io.github.movewright.view.internal.Palette;
import io.github.movewright.view.internal.Pane;
import io.github.movewright.view.internal.Pen;
import io.github.movewright.view.internal.TileArt;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Screens as one SVG document. An element is written once for each run of frames in which it is
 * seen, so the size follows what changes and not the number of frames.
 */
final class SvgFilm {
  private static final int LINE = 22;
  private static final int LETTER = 8;
  private static final int NARROWEST = 420;
  private static final double SECONDS_AT_END = 2.5;

  private record Look(Tile tile, Panel.Style style, int width, int height) {}

  /** The frames from {@code first} up to, but not including, {@code end}. */
  private record Run(int first, int end) {}

  /** Elements that do not overlap, so that their order is free. */
  private static final class Layer {
    final Map<Run, StringBuilder> ended = new LinkedHashMap<>();
    Map<String, Integer> shownSince = Map.of();

    void show(List<String> elements, int frame) {
      Map<String, Integer> next = new LinkedHashMap<>();
      elements.forEach(element -> next.put(element, shownSince.getOrDefault(element, frame)));
      shownSince.forEach(
          (element, since) -> {
            if (!next.containsKey(element)) {
              ended
                  .computeIfAbsent(new Run(since, frame), run -> new StringBuilder())
                  .append(element);
            }
          });
      shownSince = next;
    }
  }

  private final String title;
  private final Box stage;
  private final Map<Look, Integer> ids = new HashMap<>();
  private final StringBuilder definitions = new StringBuilder();
  private final Layer back = new Layer();
  private final Layer middle = new Layer();
  private final Layer front = new Layer();
  private int frames;
  private int mostLines;

  SvgFilm(String title, Screen first) {
    Box natural = Layout.naturalSize(first);
    this.title = title;
    this.stage = new Box(0, 0, Math.max(natural.width(), NARROWEST), natural.height());
  }

  void add(Screen screen) {
    List<String> grounds = new ArrayList<>();
    List<String> cells = new ArrayList<>();
    List<String> marks = words(screen);
    for (Pane pane : Layout.of(screen, stage)) {
      grounds.add(SvgCanvas.of(pane::paintGround));
      pane.forEachCellIn(stage, cell -> use(pane, cell).ifPresent(cells::add));
      marks.add(SvgCanvas.of(pane::paintCursor));
    }
    marks.removeIf(String::isEmpty);
    back.show(grounds, frames);
    middle.show(cells, frames);
    front.show(marks, frames);
    frames++;
  }

  /** Ends the film, whose last frame comes after so many seconds. */
  String document(double seconds) {
    int height = stage.height() + mostLines * LINE + (mostLines > 0 ? Layout.MARGIN : 0);
    Box whole = new Box(0, 0, stage.width(), height);
    StringBuilder svg =
        new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\"")
            .append(" width=\"" + whole.width() + "\" height=\"" + height + "\"")
            .append(" viewBox=\"0 0 " + whole.width() + " " + height + "\"")
            .append(" font-family=\"DejaVu Sans, Segoe UI, Helvetica, sans-serif\">\n")
            .append(title.isEmpty() ? "" : "<title>" + SvgCanvas.escaped(title) + "</title>\n")
            .append("<defs>\n" + definitions + "</defs>\n")
            .append(SvgCanvas.of(canvas -> canvas.fill(whole, 10, Palette.BACKDROP)) + "\n");
    for (Layer layer : List.of(back, middle, front)) {
      layer.show(List.of(), frames);
      layer.ended.forEach(
          (run, elements) -> svg.append(opening(run, seconds)).append(elements).append("</g>\n"));
    }
    return svg.append("</svg>\n").toString();
  }

  private Optional<String> use(Pane pane, Cell cell) {
    Tile tile = pane.tileAt(cell);
    if (pane.style() != Panel.Style.BOARD && tile.equals(Tile.empty())) {
      return Optional.empty();
    }
    Box box = pane.boxOf(cell);
    int id =
        ids.computeIfAbsent(new Look(tile, pane.style(), box.width(), box.height()), this::define);
    return Optional.of("<use href=\"#t" + id + "\" x=\"" + box.x() + "\" y=\"" + box.y() + "\"/>");
  }

  private int define(Look look) {
    Box box = new Box(0, 0, look.width(), look.height());
    definitions
        .append("<g id=\"t" + ids.size() + "\">")
        .append(SvgCanvas.of(canvas -> TileArt.paint(canvas, look.tile(), look.style(), box)))
        .append("</g>\n");
    return ids.size();
  }

  private List<String> words(Screen screen) {
    List<String> lines = new ArrayList<>();
    screen.status().forEach(line -> write(line, new Pen(14, false, Palette.TEXT), lines));
    screen.log().forEach(line -> write(line, new Pen(14, false, Palette.FAINT), lines));
    if (!screen.notice().isEmpty()) {
      write(screen.notice(), new Pen(14, true, Palette.ACCENT), lines);
    }
    mostLines = Math.max(mostLines, lines.size());
    return lines;
  }

  private void write(String text, Pen pen, List<String> lines) {
    int width = stage.width() - 2 * Layout.MARGIN;
    for (String part : Columns.wrap(Printable.of(text), width / LETTER)) {
      Box box = new Box(Layout.MARGIN, stage.height() + lines.size() * LINE, width, LINE);
      lines.add(SvgCanvas.of(canvas -> canvas.words(part, box, pen)));
    }
  }

  private String opening(Run run, double seconds) {
    boolean toEnd = run.end() == frames;
    if (run.first() == 0 && toEnd) {
      return "<g>";
    }
    double loop = seconds + SECONDS_AT_END;
    double share = seconds / loop / (frames - 1);
    String values = (run.first() > 0 ? "none;" : "") + "inline" + (toEnd ? "" : ";none");
    String times =
        "0"
            + (run.first() > 0 ? ";" + decimal(run.first() * share) : "")
            + (toEnd ? "" : ";" + decimal(run.end() * share));
    return (toEnd ? "<g>" : "<g display=\"none\">")
        + "<animate attributeName=\"display\" calcMode=\"discrete\" repeatCount=\"indefinite\""
        + (" dur=\""
            + decimal(loop)
            + "s\" values=\""
            + values
            + "\" keyTimes=\""
            + times
            + "\"/>");
  }

  private static String decimal(double number) {
    return BigDecimal.valueOf(Math.round(number * 1e5), 5).stripTrailingZeros().toPlainString();
  }
}
