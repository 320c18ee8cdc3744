package io.github.movewright.view.internal.svg;

import io.github.movewright.game.Printable;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.ColouredWords;
import io.github.movewright.view.draw.Columns;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.TextStyle;
import io.github.movewright.view.internal.ScreenWords;
import io.github.movewright.view.internal.paint.Motion;
import io.github.movewright.view.internal.paint.PartRenderer;
import io.github.movewright.view.internal.paint.PlacedPart;
import io.github.movewright.view.internal.paint.ScreenLayout;
import io.github.movewright.view.internal.paint.TileRenderer;
import io.github.movewright.view.internal.paint.Viewport;
import io.github.movewright.view.internal.picture.Element;
import io.github.movewright.view.internal.picture.Pose;
import io.github.movewright.view.internal.svg.SvgLayer.Markup;
import io.github.movewright.view.internal.svg.SvgLayer.Still;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Screens, with their words below them, as one SVG document that shows them in turn. */
public final class SvgAnimation {
  private static final Palette PALETTE = Palette.DARK;
  private static final int LINE = 22;
  private static final int LETTER = 8;
  private static final int NARROWEST = 420;
  private static final long MILLIS_A_SAMPLE = 50;
  private static final double SECONDS_AT_REST = 0.15;

  private record TileLook(Tile tile, Panel.Style style, int width, int height) {}

  private record PartLook(List<Element> elements, Colour ink) {}

  private final String title;
  private final Box stage;
  private final SvgDefinitions definitions = new SvgDefinitions();
  private final Map<Object, String> ids = new HashMap<>();
  private final SvgLayer grounds = new SvgLayer(false);
  private final SvgLayer cells = new SvgLayer(false);
  private final SvgLayer rules = new SvgLayer(false);
  private final SvgLayer pictures = new SvgLayer(true);
  private final SvgLayer marks = new SvgLayer(false);
  private final Motion motion = new Motion();
  private final List<Double> seconds = new ArrayList<>();
  private List<Viewport> viewports = List.of();
  private int mostLines;

  /** Starts a document with no frame yet, at the size that suits a screen. */
  public SvgAnimation(String title, Screen first) {
    Box natural = ScreenLayout.naturalSize(first);
    this.title = title;
    this.stage = new Box(0, 0, Math.max(natural.width(), NARROWEST), natural.height());
  }

  /**
   * Adds a frame that lasts some seconds.
   *
   * @param waits whether it lasts longer if its parts need that to glide, or else they hurry
   */
  public void add(Screen screen, double lasts, boolean waits) {
    int frame = seconds.size();
    List<Viewport> before = viewports;
    viewports = ScreenLayout.of(screen, stage);
    List<PlacedPart> parts = Viewport.partsOf(viewports, stage);
    if (Viewport.arePlacedAlike(before, viewports)) {
      motion.glideTo(parts, 0);
    } else {
      motion.jumpTo(parts);
    }
    long millis = Math.max(motion.end(), 0);
    double glide = waits ? millis / 1000.0 : Math.min(millis / 1000.0, lasts);
    pictures.show(glides(frame, millis, glide), frame);
    motion.jumpTo(parts);

    List<Markup> under = new ArrayList<>();
    List<Markup> tiles = new ArrayList<>();
    List<Markup> ruled = new ArrayList<>();
    List<Markup> over = new ArrayList<>();
    for (Viewport viewport : viewports) {
      paint(under, canvas -> viewport.paintGround(canvas, PALETTE));
      viewport.forEachCellIn(stage, cell -> use(viewport, cell).ifPresent(tiles::add));
      paint(ruled, canvas -> viewport.paintLines(canvas, PALETTE, stage));
      // One element, since the layer keeps no order among its elements.
      paint(
          over,
          canvas -> {
            viewport.paintOverlay(canvas, PALETTE, parts);
            viewport.paintSigns(canvas, PALETTE, stage);
          });
    }
    over.addAll(words(screen));
    grounds.show(under, frame);
    cells.show(tiles, frame);
    rules.show(ruled, frame);
    marks.show(over, frame);
    seconds.add(waits ? Math.max(lasts, glide + SECONDS_AT_REST) : lasts);
  }

  /** Ends the animation, and speeds it up if its last frame would come after so many seconds. */
  public String document(double latest) {
    int height = stage.height() + mostLines * LINE + (mostLines > 0 ? ScreenLayout.MARGIN : 0);
    Box whole = new Box(0, 0, stage.width(), height);
    String staged = SvgCanvas.clipping(definitions, stage);
    StringBuilder svg =
        new StringBuilder(SvgCanvas.opening(whole))
            .append(title.isEmpty() ? "" : "<title>" + SvgCanvas.escaped(title) + "</title>\n")
            .append(definitions)
            .append(
                SvgCanvas.of(definitions, canvas -> canvas.fill(whole, 10, PALETTE.backdrop()))
                    + "\n");
    SvgClock clock = new SvgClock(seconds, latest);
    grounds.writeTo(svg, clock);
    cells.writeTo(svg, clock);
    rules.writeTo(svg, clock);
    pictures.writeTo(svg.append(staged), clock);
    marks.writeTo(svg.append("</g>\n"), clock);
    return svg.append("</svg>\n").toString();
  }

  private void paint(List<Markup> layer, Consumer<SvgCanvas> painting) {
    String text = SvgCanvas.of(definitions, painting);
    if (!text.isEmpty()) {
      layer.add(new Still(text));
    }
  }

  private String idOf(Object look, Consumer<SvgCanvas> painting) {
    return ids.computeIfAbsent(
        look, first -> definitions.idOf("g", SvgCanvas.of(definitions, painting)));
  }

  private Optional<Markup> use(Viewport viewport, Cell cell) {
    Tile tile = viewport.tileAt(cell);
    if (viewport.style() != Panel.Style.BOARD && tile.equals(Tile.empty())) {
      return Optional.empty();
    }
    Box box = viewport.boxOf(cell);
    Box own = new Box(0, 0, box.width(), box.height());
    String id =
        idOf(
            new TileLook(tile, viewport.style(), box.width(), box.height()),
            canvas -> TileRenderer.paint(canvas, PALETTE, tile, viewport.style(), own));
    return Optional.of(
        new Still("<use href=\"#" + id + "\" x=\"" + box.x() + "\" y=\"" + box.y() + "\"/>"));
  }

  private List<Markup> glides(int frame, long millis, double glide) {
    long steps = (millis + MILLIS_A_SAMPLE - 1) / MILLIS_A_SAMPLE;
    List<List<PlacedPart>> samples = new ArrayList<>();
    for (long step = 0; step <= steps; step++) {
      // A part is followed by its index, so all samples keep the order of the first.
      samples.add(motion.at(step == steps ? millis : millis * step / steps, 0));
    }
    List<Markup> elements = new ArrayList<>();
    for (PlacedPart placed : samples.get(samples.size() - 1)) {
      int index = elements.size();
      List<Pose> poses = samples.stream().map(parts -> parts.get(index).part().pose()).toList();
      String id =
          idOf(
              new PartLook(placed.part().elements(), placed.ink()),
              canvas ->
                  new PartRenderer(canvas, PALETTE)
                      .paint(placed.part().withPose(Pose.NONE), placed.ink()));
      boolean rests = poses.stream().allMatch(placed.part().pose()::equals);
      elements.add(rests ? still(placed, id) : new SvgGlide(id, frame, poses, glide));
    }
    return elements;
  }

  private Markup still(PlacedPart placed, String id) {
    Pose pose = placed.part().pose();
    String use =
        "<use href=\"#"
            + id
            + "\""
            + SvgCanvas.attribute(pose.transform())
            + SvgCanvas.opacity(pose.opacity())
            + "/>";
    return new Still(
        placed.isClipped() ? SvgCanvas.clipping(definitions, placed.clip()) + use + "</g>" : use);
  }

  private List<Markup> words(Screen screen) {
    List<Markup> lines = new ArrayList<>();
    ScreenWords.status(screen)
        .forEach(line -> write(screen, line, new TextStyle(14, false, PALETTE.text()), lines));
    ScreenWords.log(screen)
        .forEach(line -> write(screen, line, new TextStyle(14, false, PALETTE.faint()), lines));
    if (!screen.notice().isEmpty()) {
      write(screen, screen.notice(), new TextStyle(14, true, PALETTE.accent()), lines);
    }
    mostLines = Math.max(mostLines, lines.size());
    return lines;
  }

  private void write(Screen screen, String text, TextStyle style, List<Markup> lines) {
    int width = stage.width() - 2 * ScreenLayout.MARGIN;
    int top = stage.height() + ScreenLayout.MARGIN / 2;
    for (String part : Columns.wrap(Printable.of(text), width / LETTER)) {
      Box box = new Box(ScreenLayout.MARGIN, top + lines.size() * LINE, width, LINE);
      paint(lines, canvas -> canvas.words(ColouredWords.of(screen, part), PALETTE, box, style));
    }
  }
}
