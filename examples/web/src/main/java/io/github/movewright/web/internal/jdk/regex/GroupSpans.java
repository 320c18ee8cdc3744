package io.github.movewright.web.internal.jdk.regex;

import java.util.Map;
import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;

/** Where each group of a match lies. */
@SuppressWarnings("MissingOverride") // MatchResult has the methods for names only from Java 20
class GroupSpans implements MatchResult {
  private final int groups;
  private final Map<String, Integer> names;
  CharSequence text;

  /** Each group's start and end, or null while there is no match. */
  int @Nullable [] spans;

  GroupSpans(int groups, Map<String, Integer> names, CharSequence text, int @Nullable [] spans) {
    this.groups = groups;
    this.names = names;
    this.text = text;
    this.spans = spans;
  }

  @Override
  public int start() {
    return start(0);
  }

  @Override
  public int start(int group) {
    return span(group, 0);
  }

  public int start(String name) {
    return start(numberOf(name));
  }

  @Override
  public int end() {
    return end(0);
  }

  @Override
  public int end(int group) {
    return span(group, 1);
  }

  public int end(String name) {
    return end(numberOf(name));
  }

  @Override
  public String group() {
    return text.subSequence(start(), end()).toString();
  }

  @Override
  public @Nullable String group(int group) {
    return start(group) < 0 ? null : text.subSequence(start(group), end(group)).toString();
  }

  public @Nullable String group(String name) {
    return group(numberOf(name));
  }

  @Override
  public int groupCount() {
    return groups;
  }

  public Map<String, Integer> namedGroups() {
    return names;
  }

  public boolean hasMatch() {
    return spans != null;
  }

  private int span(int group, int side) {
    if (spans == null) {
      throw new IllegalStateException("No match found");
    } else if (group < 0 || group > groupCount()) {
      throw new IndexOutOfBoundsException("No group " + group);
    }
    return spans[2 * group + side];
  }

  private int numberOf(String name) {
    span(0, 0);
    Integer group = namedGroups().get(name);
    if (group == null) {
      throw new IllegalArgumentException("No group with name <" + name + ">");
    }
    return group;
  }
}
