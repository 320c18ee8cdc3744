package io.github.movewright.web.internal.jdk;

import java.util.ArrayList;
import java.util.List;

/** Stands in for {@code StringJoiner}. */
public final class WebStringJoiner {
  private final List<String> parts = new ArrayList<>();
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private String whenEmpty;

  /** Joins with a delimiter. */
  public WebStringJoiner(CharSequence delimiter) {
    this(delimiter, "", "");
  }

  /** Joins with a delimiter, between a prefix and a suffix. */
  public WebStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    this.delimiter = delimiter.toString();
    this.prefix = prefix.toString();
    this.suffix = suffix.toString();
    whenEmpty = this.prefix + this.suffix;
  }

  /** Sets the text of a joiner without parts. */
  public WebStringJoiner setEmptyValue(CharSequence text) {
    whenEmpty = text.toString();
    return this;
  }

  /** Adds a part. */
  public WebStringJoiner add(CharSequence part) {
    parts.add(String.valueOf(part));
    return this;
  }

  /** Adds all the parts of another joiner as one. */
  public WebStringJoiner merge(WebStringJoiner other) {
    return other.parts.isEmpty() ? this : add(String.join(other.delimiter, other.parts));
  }

  /** Returns the length of the text. */
  public int length() {
    return toString().length();
  }

  @Override
  public String toString() {
    return parts.isEmpty() ? whenEmpty : prefix + String.join(delimiter, parts) + suffix;
  }
}
