package io.github.movewright.web.internal.jdk.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Stands in for {@code Pattern}. */
public final class WebPattern {
  final Automaton automaton;

  private final String pattern;
  private final int flags;
  private final Map<String, Integer> names;

  private WebPattern(String pattern, int flags) {
    this.pattern = pattern;
    this.flags = PatternParser.withImplied(flags);
    PatternParser parser = new PatternParser(pattern, this.flags);
    Term whole = parser.parse();
    automaton = new Automaton(whole, parser.groups);
    names = Collections.unmodifiableMap(parser.names);
  }

  /** Compiles a pattern. */
  public static WebPattern compile(String pattern) {
    return new WebPattern(pattern, 0);
  }

  /** Compiles a pattern with flags. */
  public static WebPattern compile(String pattern, int flags) {
    if ((flags & Pattern.CANON_EQ) != 0) {
      throw new IllegalArgumentException("a page has no CANON_EQ; use Normalizer on the text");
    }
    return new WebPattern(pattern, flags);
  }

  /** Returns whether a whole text matches. */
  public static boolean matches(String pattern, CharSequence text) {
    return compile(pattern).matcher(text).matches();
  }

  /** Returns the pattern that matches only a text. */
  public static String quote(String text) {
    return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
  }

  /** Returns a matcher at the start of a text. */
  public WebMatcher matcher(CharSequence text) {
    return new WebMatcher(this, text);
  }

  /** Splits a text, leaving out empty parts at its end. */
  public String[] split(CharSequence text) {
    return split(text, 0);
  }

  /** Splits a text. An empty match at its start makes no empty part. */
  public String[] split(CharSequence text, int limit) {
    List<String> parts = new ArrayList<>();
    WebMatcher matcher = matcher(text);
    int from = 0;
    while ((limit <= 0 || parts.size() < limit - 1) && matcher.find()) {
      if (matcher.end() > 0) {
        parts.add(text.subSequence(from, matcher.start()).toString());
        from = matcher.end();
      }
    }
    parts.add(text.subSequence(from, text.length()).toString());
    while (limit == 0 && from > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) {
      parts.remove(parts.size() - 1);
    }
    return parts.toArray(new String[0]);
  }

  /** Splits a text, leaving out empty parts at its end. */
  public Stream<String> splitAsStream(CharSequence text) {
    return Arrays.stream(split(text));
  }

  /** Returns the test whether a text holds a match. */
  public Predicate<String> asPredicate() {
    return text -> matcher(text).find();
  }

  /** Returns the test whether a whole text matches. */
  public Predicate<String> asMatchPredicate() {
    return text -> matcher(text).matches();
  }

  /** Returns the number of each group that has a name. */
  public Map<String, Integer> namedGroups() {
    return names;
  }

  /** Returns the pattern as it was given. */
  public String pattern() {
    return pattern;
  }

  /** Returns the flags. */
  public int flags() {
    return flags;
  }

  @Override
  public String toString() {
    return pattern;
  }
}
