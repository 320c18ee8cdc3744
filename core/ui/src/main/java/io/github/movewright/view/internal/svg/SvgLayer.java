package io.github.movewright.view.internal.svg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Elements that come and go over the frames of an animation. Each is written once for each run of
 * frames in which it is seen, so the size follows what changes and not the number of frames.
 */
final class SvgLayer {
  /** Markup that can be written once the times of all frames are known. Equal ones look alike. */
  interface Markup {
    String write(SvgClock clock);
  }

  /** Markup that does not move. */
  record Still(String text) implements Markup {
    @Override
    public String write(SvgClock clock) {
      return text;
    }
  }

  /** The frames from {@code first} up to, but not including, {@code end}. */
  private record Frames(int first, int end) {}

  private static final class Run {
    final Markup markup;
    final int first;
    int end;

    Run(Markup markup, int first) {
      this.markup = markup;
      this.first = first;
      this.end = first + 1;
    }
  }

  private final boolean overlaps;
  private List<Run> runs = new ArrayList<>();
  private Map<Markup, Run> shown = Map.of();

  /** Starts a layer. If its elements never overlap, their order is free, which saves space. */
  SvgLayer(boolean overlaps) {
    this.overlaps = overlaps;
  }

  /** Adds a frame, with its elements from the bottom up. */
  void show(List<Markup> elements, int frame) {
    Map<Run, Integer> positions = new HashMap<>();
    List<Run> earlier = overlaps ? runs : List.of();
    earlier.forEach(run -> positions.put(run, positions.size()));
    runs = overlaps ? new ArrayList<>() : runs;
    Map<Markup, Run> next = new HashMap<>();
    int copied = 0;
    for (Markup element : elements) {
      Run run = shown.get(element);
      int position = positions.getOrDefault(run, copied - 1);
      if (run != null && run.end == frame && (!overlaps || position >= copied)) {
        runs.addAll(earlier.subList(copied, position + 1));
        copied = position + 1;
        run.end++;
      } else {
        run = new Run(element, frame);
        runs.add(run);
      }
      next.put(element, run);
    }
    runs.addAll(earlier.subList(copied, earlier.size()));
    shown = next;
  }

  /** Writes the elements, in groups that are seen in the same frames. */
  void writeTo(StringBuilder svg, SvgClock clock) {
    Map<Frames, StringBuilder> groups = new LinkedHashMap<>();
    for (Run run : runs) {
      Frames frames = new Frames(run.first, run.end);
      if (overlaps && !groups.containsKey(frames)) {
        flush(groups, svg, clock);
      }
      groups.computeIfAbsent(frames, first -> new StringBuilder()).append(run.markup.write(clock));
    }
    flush(groups, svg, clock);
  }

  private static void flush(Map<Frames, StringBuilder> groups, StringBuilder svg, SvgClock clock) {
    groups.forEach(
        (frames, markup) ->
            svg.append(clock.opening(frames.first, frames.end)).append(markup).append("</g>\n"));
    groups.clear();
  }
}
