package io.github.movewright.web.internal.jdk.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Stands in for {@code Matcher}. */
@SuppressWarnings("JdkObsolete") // the JDK's methods take a StringBuffer too
public final class WebMatcher extends GroupSpans {
  private final WebPattern pattern;
  private final Region region = new Region();
  private final PatternSearch search;
  private int searchFrom;
  private int appended;

  WebMatcher(WebPattern pattern, CharSequence text) {
    super(pattern.automaton.groups, pattern.namedGroups(), text, null);
    this.pattern = pattern;
    search = new PatternSearch(pattern.automaton, region);
    reset();
  }

  /** Returns the replacement that stands only for a text. */
  public static String quoteReplacement(String text) {
    return text.replace("\\", "\\\\").replace("$", "\\$");
  }

  /** Returns the pattern. */
  public WebPattern pattern() {
    return pattern;
  }

  /** Begins again. */
  public WebMatcher reset() {
    return region(0, text.length());
  }

  /** Begins again with another text. */
  public WebMatcher reset(CharSequence other) {
    text = other;
    return reset();
  }

  /** Begins again with a part of the text. */
  public WebMatcher region(int start, int end) {
    Objects.checkFromToIndex(start, end, text.length());
    region.text = text;
    region.start = start;
    region.end = end;
    region.lastEnd = start;
    searchFrom = start;
    appended = 0;
    spans = null;
    return this;
  }

  /** Returns where the part begins. */
  public int regionStart() {
    return region.start;
  }

  /** Returns where the part ends. */
  public int regionEnd() {
    return region.end;
  }

  /** Sets whether lookarounds see beyond the part. */
  public WebMatcher useTransparentBounds(boolean isTransparent) {
    region.isTransparent = isTransparent;
    return this;
  }

  /** Sets whether anchors match at the ends of the part. */
  public WebMatcher useAnchoringBounds(boolean isAnchoring) {
    region.isAnchoring = isAnchoring;
    return this;
  }

  /** Matches the whole part. */
  public boolean matches() {
    return tryAt(region.start, region.end);
  }

  /** Matches the beginning of the part. */
  public boolean lookingAt() {
    return tryAt(region.start, PatternSearch.ANYWHERE);
  }

  /** Finds the next match. */
  public boolean find() {
    spans = null;
    int at = searchFrom;
    while (at <= region.end && !tryAt(at, PatternSearch.ANYWHERE)) {
      at += at < region.end ? Character.charCount(Character.codePointAt(text, at)) : 1;
    }
    return hasMatch();
  }

  /** Begins again, and finds the first match from a place on. */
  public boolean find(int from) {
    Objects.checkIndex(from, text.length() + 1);
    reset();
    searchFrom = from;
    region.lastEnd = from;
    return find();
  }

  /** Returns the last match, which later ones do not change. */
  public MatchResult toMatchResult() {
    return new GroupSpans(groupCount(), namedGroups(), text.toString(), spans);
  }

  /** Returns the matches that are left. */
  public Stream<MatchResult> results() {
    List<MatchResult> results = new ArrayList<>();
    while (find()) {
      results.add(toMatchResult());
    }
    return results.stream();
  }

  /** Replaces each match. */
  public String replaceAll(String replacement) {
    return replace(match -> replacement, true);
  }

  /** Replaces each match by what a function makes of it. */
  public String replaceAll(Function<MatchResult, String> replacer) {
    return replace(replacer, true);
  }

  /** Replaces the first match. */
  public String replaceFirst(String replacement) {
    return replace(match -> replacement, false);
  }

  /** Replaces the first match by what a function makes of it. */
  public String replaceFirst(Function<MatchResult, String> replacer) {
    return replace(replacer, false);
  }

  /** Appends the text before the match, and then its replacement. */
  public WebMatcher appendReplacement(StringBuilder out, String replacement) {
    String expanded = expand(replacement);
    out.append(text, appended, start()).append(expanded);
    appended = end();
    return this;
  }

  /** Appends the text before the match, and then its replacement. */
  public WebMatcher appendReplacement(StringBuffer out, String replacement) {
    StringBuilder part = new StringBuilder();
    appendReplacement(part, replacement);
    out.append(part.toString());
    return this;
  }

  /** Appends the text after the last replacement. */
  public StringBuilder appendTail(StringBuilder out) {
    return out.append(text, appended, text.length());
  }

  /** Appends the text after the last replacement. */
  public StringBuffer appendTail(StringBuffer out) {
    return out.append(text, appended, text.length());
  }

  private boolean tryAt(int at, int goal) {
    spans = search.matchesAt(at, goal) ? search.registers.clone() : null;
    if (spans != null) {
      region.lastEnd = end();
      searchFrom = end() == at ? at + 1 : end();
    }
    return hasMatch();
  }

  private String replace(Function<MatchResult, String> replacer, boolean all) {
    reset();
    StringBuilder out = new StringBuilder();
    boolean more = true;
    while (more && find()) {
      appendReplacement(out, replacer.apply(this));
      more = all;
    }
    return appendTail(out).toString();
  }

  private String expand(String replacement) {
    StringBuilder out = new StringBuilder();
    int at = 0;
    while (at < replacement.length()) {
      char c = replacement.charAt(at++);
      if (c != '\\' && c != '$') {
        out.append(c);
      } else if (c == '\\' && at < replacement.length()) {
        out.append(replacement.charAt(at++));
      } else if (replacement.startsWith("{", at) && replacement.indexOf('}', at) > 0) {
        int close = replacement.indexOf('}', at);
        out.append(Objects.toString(group(replacement.substring(at + 1, close)), ""));
        at = close + 1;
      } else if (digitAt(replacement, at) >= 0) {
        int group = digitAt(replacement, at++);
        while (digitAt(replacement, at) >= 0
            && group * 10 + digitAt(replacement, at) <= groupCount()) {
          group = group * 10 + digitAt(replacement, at++);
        }
        out.append(Objects.toString(group(group), ""));
      } else {
        throw new IllegalArgumentException("Illegal group reference or escape in " + replacement);
      }
    }
    return out.toString();
  }

  private static int digitAt(String text, int at) {
    return at < text.length() ? "0123456789".indexOf(text.charAt(at)) : -1;
  }
}
