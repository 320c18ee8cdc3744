package io.github.movewright.view.internal.text;

import io.github.movewright.view.Cursor;
import io.github.movewright.view.draw.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A line of text under construction, which knows its width in columns. */
final class TextLine {
  private record Span(String text, AnsiStyle style, int width, @Nullable Cursor cursor) {}

  private final List<Span> spans = new ArrayList<>();
  private int width;

  int width() {
    return width;
  }

  TextLine add(String text, AnsiStyle style) {
    Span span = new Span(text, style, Columns.width(text), null);
    spans.add(span);
    width += span.width();
    return this;
  }

  TextLine add(TextLine other) {
    spans.addAll(other.spans);
    width += other.width;
    return this;
  }

  /** Adds the text of a cell, on which a click will find that cell. */
  TextLine add(TextLine other, Cursor cursor) {
    other.spans.forEach(span -> spans.add(new Span(span.text, span.style, span.width, cursor)));
    width += other.width;
    return this;
  }

  Optional<Cursor> cursorAt(int column) {
    int right = 0;
    for (Span span : spans) {
      right += span.width;
      if (column < right) {
        return Optional.ofNullable(span.cursor);
      }
    }
    return Optional.empty();
  }

  TextLine padTo(int column) {
    return column > width ? add(" ".repeat(column - width), AnsiStyle.PLAIN) : this;
  }

  String render(ColourDepth depth, int columns) {
    StringBuilder text = new StringBuilder();
    String current = "";
    int left = columns;
    for (Span span : spans) {
      String codes = span.style().codes(depth);
      if (!codes.equals(current) && span.width() > 0) {
        text.append("\033[0").append(codes).append('m');
        current = codes;
      }
      text.append(span.width() <= left ? span.text() : Columns.cut(span.text(), left));
      left -= span.width();
      if (left <= 0) {
        break;
      }
    }
    return current.isEmpty() ? text.toString().stripTrailing() : text + "\033[0m";
  }
}
