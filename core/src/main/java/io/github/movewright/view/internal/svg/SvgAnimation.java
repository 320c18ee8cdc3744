package io.github.movewright.view.internal.svg;

import io.github.movewright.grid.Cell;
import io.github.movewright.internal.Columns;
import io.github.movewright.internal.Printable;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.internal.paint.Box;
import io.github.movewright.view.internal.paint.Palette;
import io.github.movewright.view.internal.paint.ScreenLayout;
import io.github.movewright.view.internal.paint.TextStyle;
import io.github.movewright.view.internal.paint.TileRenderer;
import io.github.movewright.view.internal.paint.Viewport;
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
public final class SvgAnimation {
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

  /** Starts a document with no frame yet, at the size that suits a screen. */
  public SvgAnimation(String title, Screen first) {
    Box natural = ScreenLayout.naturalSize(first);
    this.title = title;
    this.stage = new Box(0, 0, Math.max(natural.width(), NARROWEST), natural.height());
  }

  /** Adds a frame. */
  public void add(Screen screen) {
    List<String> grounds = new ArrayList<>();
    List<String> cells = new ArrayList<>();
    List<String> marks = words(screen);
    for (Viewport viewport : ScreenLayout.of(screen, stage)) {
      grounds.add(SvgCanvas.of(viewport::paintGround));
      viewport.forEachCellIn(stage, cell -> use(viewport, cell).ifPresent(cells::add));
      marks.add(SvgCanvas.of(viewport::paintCursor));
    }
    marks.removeIf(String::isEmpty);
    back.show(grounds, frames);
    middle.show(cells, frames);
    front.show(marks, frames);
    frames++;
  }

  /** Ends the animation, whose last frame comes after so many seconds. */
  public String document(double seconds) {
    int height = stage.height() + mostLines * LINE + (mostLines > 0 ? ScreenLayout.MARGIN : 0);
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

  private Optional<String> use(Viewport viewport, Cell cell) {
    Tile tile = viewport.tileAt(cell);
    if (viewport.style() != Panel.Style.BOARD && tile.equals(Tile.empty())) {
      return Optional.empty();
    }
    Box box = viewport.boxOf(cell);
    int id =
        ids.computeIfAbsent(
            new Look(tile, viewport.style(), box.width(), box.height()), this::define);
    return Optional.of("<use href=\"#t" + id + "\" x=\"" + box.x() + "\" y=\"" + box.y() + "\"/>");
  }

  private int define(Look look) {
    Box box = new Box(0, 0, look.width(), look.height());
    definitions
        .append("<g id=\"t" + ids.size() + "\">")
        .append(SvgCanvas.of(canvas -> TileRenderer.paint(canvas, look.tile(), look.style(), box)))
        .append("</g>\n");
    return ids.size();
  }

  private List<String> words(Screen screen) {
    List<String> lines = new ArrayList<>();
    screen.status().forEach(line -> write(line, new TextStyle(14, false, Palette.TEXT), lines));
    screen.log().forEach(line -> write(line, new TextStyle(14, false, Palette.FAINT), lines));
    if (!screen.notice().isEmpty()) {
      write(screen.notice(), new TextStyle(14, true, Palette.ACCENT), lines);
    }
    mostLines = Math.max(mostLines, lines.size());
    return lines;
  }

  private void write(String text, TextStyle textStyle, List<String> lines) {
    int width = stage.width() - 2 * ScreenLayout.MARGIN;
    for (String part : Columns.wrap(Printable.of(text), width / LETTER)) {
      Box box = new Box(ScreenLayout.MARGIN, stage.height() + lines.size() * LINE, width, LINE);
      lines.add(SvgCanvas.of(canvas -> canvas.words(part, box, textStyle)));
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
