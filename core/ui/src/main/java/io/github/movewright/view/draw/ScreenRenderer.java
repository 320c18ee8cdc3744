package io.github.movewright.view.draw;

import io.github.movewright.game.Printable;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.Screen;
import io.github.movewright.view.internal.paint.Callout;
import io.github.movewright.view.internal.paint.Confetti;
import io.github.movewright.view.internal.paint.Motion;
import io.github.movewright.view.internal.paint.PartRenderer;
import io.github.movewright.view.internal.paint.PlacedPart;
import io.github.movewright.view.internal.paint.ScreenLayout;
import io.github.movewright.view.internal.paint.TileRenderer;
import io.github.movewright.view.internal.paint.Viewport;
import io.github.movewright.view.internal.picture.Bounds;
import io.github.movewright.view.internal.picture.Vector;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Does for a front end all that lies between a screen and a canvas: layout, motion, painting, and
 * finding what is under the pointer. Times are milliseconds on any clock. For one thread at a time.
 */
public final class ScreenRenderer {
  /** The pixels that are left free round the panels, so that other parts can line up with them. */
  public static final int MARGIN = ScreenLayout.MARGIN;

  /**
   * Room for the cursor's ring, a neighbour's thick border, and text that is wider than guessed.
   */
  private static final int SPILL = 16;

  private final Palette palette;
  private final Motion motion = new Motion();
  private boolean glides = true;
  private @Nullable Screen screen;
  private Box room = Box.EMPTY;
  private List<Viewport> viewports = List.of();
  private List<PlacedPart> goals = List.of();
  private List<PlacedPart> parts = List.of();
  private Optional<Cursor> hovered = Optional.empty();
  private long now;
  private String remark = "";
  private Optional<Callout> callout = Optional.empty();
  private long flourishEnds = Long.MIN_VALUE;

  /** Makes a renderer with nothing to show yet. */
  public ScreenRenderer(Palette palette) {
    this.palette = palette;
  }

  /** Returns the size at which a screen looks best, in pixels. */
  public static Box naturalSize(Screen screen) {
    return ScreenLayout.naturalSize(screen);
  }

  /** Returns how much of a room's width a screen needs, so that words can stand close beside it. */
  public static int neededWidth(Screen screen, int width, int height) {
    return ScreenLayout.trimmed(screen, new Box(0, 0, width, height), true).width();
  }

  /** Returns how much of a room's height a screen needs, so that words can have the rest. */
  public static int neededHeight(Screen screen, int width, int height) {
    return ScreenLayout.trimmed(screen, new Box(0, 0, width, height), false).height();
  }

  /**
   * Shows words, such as a refusal, in a bubble at the cursor from the next frame on. Empty ones
   * take it away.
   */
  public void say(String words) {
    remark = words;
  }

  /** Starts the short flourish of a win, unless motion is off. */
  public void celebrate(long time) {
    if (glides) {
      flourishEnds = time + Confetti.MILLIS;
    }
  }

  /** Says whether parts glide to their places from now on, as they do at first, or jump. */
  public void setMotion(boolean on) {
    glides = on;
  }

  /** Takes the screen to show in a room of some size, and returns the pixels that changed. */
  public Box show(Screen next, int width, int height, long time) {
    Box nextRoom = new Box(0, 0, width, height);
    if (next.equals(screen) && nextRoom.equals(room)) {
      return advance(time);
    }
    List<Viewport> before = viewports;
    viewports = ScreenLayout.of(next, nextRoom);
    boolean stays = nextRoom.equals(room) && Viewport.arePlacedAlike(before, viewports);
    Optional<Cursor> pointed = screen == null ? Optional.empty() : screen.cursor();
    if (screen != null && !screen.notice().isEmpty() && next.notice().isEmpty()) {
      // Play has begun again. The frame at this time wipes the last scraps.
      flourishEnds = Math.min(flourishEnds, Math.max(time, now + 1));
    }
    screen = next;
    room = nextRoom;
    goals = Viewport.partsOf(viewports, room);
    if (stays && glides) {
      motion.glideTo(goals, time);
    } else {
      motion.jumpTo(goals);
    }
    Box changed = advance(time).plus(marksMoved(pointed, next.cursor()));
    for (int index = 0; index < viewports.size(); index++) {
      changed =
          changed.plus(stays ? viewports.get(index).changesFrom(before.get(index), room) : room);
    }
    return changed;
  }

  /** Lets time pass, and returns the pixels that changed. */
  public Box advance(long time) {
    List<PlacedPart> before = parts;
    boolean flourishes = now < flourishEnds;
    now = time;
    parts = motion.at(time);
    Bounds changed = Bounds.NONE;
    for (int index = 0; index < Math.max(before.size(), parts.size()); index++) {
      List<PlacedPart> was = only(before, index);
      List<PlacedPart> is = only(parts, index);
      if (!was.equals(is)) {
        changed = changed.plus(boundsOf(was)).plus(boundsOf(is));
      }
    }
    Box said = placeCallout();
    return flourishes ? room : changed.grown(SPILL).partOf(room).plus(said);
  }

  /** Returns whether anything is still on its way, so that more frames are needed. */
  public boolean isMoving() {
    return now < Math.max(motion.end(), flourishEnds);
  }

  /** Returns all the pixels. */
  public Box room() {
    return room;
  }

  /** Paints at least what lies in a box, backdrop and all. */
  public void paint(Canvas canvas, Box clip) {
    canvas.fill(clip, 0, palette.backdrop());
    for (Viewport viewport : viewports) {
      viewport.paintGround(canvas, palette);
      viewport.forEachCellIn(
          clip,
          cell ->
              TileRenderer.paint(
                  canvas, palette, viewport.tileAt(cell), viewport.style(), viewport.boxOf(cell)));
      viewport.paintLines(canvas, palette, clip);
    }
    PartRenderer renderer = new PartRenderer(canvas, palette);
    for (PlacedPart part : parts) {
      if (!part.part().bounds().grown(SPILL).partOf(clip).isEmpty()) {
        renderer.paint(part);
      }
    }
    hovered.ifPresent(cursor -> renderer.paintHover(parts, cursor));
    viewports.forEach(viewport -> viewport.paintOverlay(canvas, palette, parts));
    viewports.forEach(viewport -> viewport.paintSigns(canvas, palette, clip));
    callout.ifPresent(bubble -> bubble.paint(canvas, palette));
    if (now < flourishEnds) {
      Confetti.paint(canvas, room, now - flourishEnds + Confetti.MILLIS);
    }
  }

  /**
   * Returns the cell at a pixel. A gliding part is found where it is going, so that motion never
   * changes what a click does.
   */
  public Optional<Cursor> cursorAt(int x, int y) {
    for (Viewport viewport : viewports) {
      Optional<Cell> cell = viewport.cellAt(x, y);
      if (cell.isPresent()) {
        return Optional.of(new Cursor(viewport.index(), cell.get()));
      }
    }
    return partAt(x, y);
  }

  /** Returns an event of a mouse or a finger at a pixel, to be passed to the controller. */
  public Pointer pointer(Pointer.Kind kind, int x, int y) {
    Optional<Cursor> cursor = cursorAt(x, y);
    int cellSize =
        cursor
            .map(at -> viewports.get(at.panel()))
            .or(
                () ->
                    viewports.stream()
                        .max(
                            Comparator.comparingInt(
                                each -> each.area().width() * each.area().height())))
            .map(viewport -> viewport.boxOf(new Cell(0, 0)).height())
            .orElse(0);
    return new Pointer(kind, cursor, x, y, Math.max(cellSize, 1));
  }

  /** Takes the pointer's place, which may be outside, and returns the pixels that changed. */
  public Box hover(int x, int y) {
    Optional<Cursor> before = hovered;
    hovered = screen != null && screen.cursor().isPresent() ? partAt(x, y) : Optional.empty();
    return marksMoved(before, hovered);
  }

  /** Returns whether the pointer is on a part of a picture that can be clicked. */
  public boolean isOverPart() {
    return hovered.isPresent();
  }

  /** Returns the printable name of what is at a pixel, unless it is written there already. */
  public Optional<String> tipAt(int x, int y) {
    return cursorAt(x, y)
        .filter(cursor -> !viewports.get(cursor.panel()).showsLabels())
        .map(cursor -> viewports.get(cursor.panel()).panel().tiles().get(cursor.cell()).label())
        .filter(label -> !label.isEmpty())
        .map(Printable::of);
  }

  /** Returns what is under the cursor in words, for a screen reader, or else nothing. */
  public String description() {
    return viewports.stream().map(Viewport::description).collect(Collectors.joining());
  }

  /** Puts the remark at the cursor, and returns the pixels that this changes. */
  private Box placeCallout() {
    Optional<Callout> before = callout;
    callout =
        Optional.ofNullable(remark.isEmpty() ? null : screen)
            .flatMap(Screen::cursor)
            .map(at -> Callout.at(placeOf(at), remark, room));
    return before.equals(callout) ? Box.EMPTY : room;
  }

  private Box placeOf(Cursor at) {
    Viewport viewport = viewports.get(at.panel());
    return viewport.picture().isEmpty()
        ? viewport.boxOf(at.cell())
        : boundsOf(goals.stream().filter(part -> part.cursor().equals(Optional.of(at))).toList())
            .partOf(room);
  }

  /** Returns the pixels that change when a ring goes from the parts of one cell to another's. */
  private Box marksMoved(Optional<Cursor> from, Optional<Cursor> to) {
    if (from.equals(to)) {
      return Box.EMPTY;
    }
    List<PlacedPart> touched =
        parts.stream()
            .filter(part -> part.cursor().isPresent())
            .filter(part -> part.cursor().equals(from) || part.cursor().equals(to))
            .toList();
    return boundsOf(touched).grown(SPILL).partOf(room);
  }

  private Optional<Cursor> partAt(int x, int y) {
    Vector point = new Vector(x + 0.5, y + 0.5);
    for (int index = goals.size() - 1; index >= 0; index--) {
      PlacedPart placed = goals.get(index);
      if (placed.part().cell() != null
          && viewports.get(placed.panel()).picture().isPresent()
          && Bounds.of(placed.clip()).contains(point)
          && placed.part().covers(point)) {
        return placed.cursor();
      }
    }
    return Optional.empty();
  }

  private static List<PlacedPart> only(List<PlacedPart> parts, int index) {
    return index < parts.size() ? parts.subList(index, index + 1) : List.of();
  }

  private static Bounds boundsOf(List<PlacedPart> parts) {
    return parts.stream().map(each -> each.part().bounds()).reduce(Bounds.NONE, Bounds::plus);
  }
}
