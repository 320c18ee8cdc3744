package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Regular expressions. */
final class PatternProbes {
  private static final List<String> PATTERNS =
      List.of(
          "",
          ",",
          "\\s+",
          "\\s*,\\s*",
          "\\|",
          ".",
          "\\R",
          "\\h+",
          "(\\d)+",
          "(?<x>-?\\d+),(?<y>-?\\d+)",
          "(?<=\\G\\w\\w)",
          "(?=[A-Z])",
          "(?<=,)",
          "(?U)\\b",
          "^|$",
          "(?m)^.*$",
          "(?i)[a-c]+",
          "(?iu)É",
          "(?x) a # comment",
          "(.)\\1+",
          "\\Q#.\\E",
          "[^\\p{Alpha}&&[^,]]",
          "\\p{N}",
          "\\p{L}\\p{M}*",
          "\\p{Punct}",
          "\\p{IsLatin}+",
          "\\p{IsAlphabetic}",
          "\\p{InCombiningDiacriticalMarks}",
          "(?U)\\w+",
          "\\x{1F410}",
          "[\\uD83D\\uDC10]",
          "a{2}+",
          "(",
          "[a",
          "*",
          "a{2,1}",
          "\\y",
          "\\p{Nope}");
  private static final List<String> TEXTS =
      List.of(
          "",
          "#.#",
          ",a,,b,,",
          "12,-3 , 4",
          "a|b\r\nc\n",
          "aaBbÉé\u0301\u00a0½",
          " oneTwo ",
          "\uD83D\uDC10a");
  private static final List<String> ATOMS =
      List.of("a", "b", "a", "b", ".", "[ab]", "[^a]", "\\w", "\\s", "\\d", "B");
  private static final List<String> ANCHORS =
      List.of("^", "$", "\\b", "\\B", "\\Z", "(?<=a)", "(?<!ab|b)", "(?i)", "(?m)", "(?s)");
  private static final List<String> REPEATS =
      List.of("", "", "", "?", "*", "+", "{2}", "{1,2}", "*?", "+?", "??", "*+");

  private PatternProbes() {}

  static void run(Probes p) {
    p.pairs("find", PATTERNS, TEXTS, PatternProbes::matches);
    p.pairs(
        "split",
        PATTERNS,
        TEXTS,
        (pattern, text) ->
            all(
                text.split(pattern),
                text.split(pattern, -1),
                text.split(pattern, 2),
                Pattern.compile(pattern).splitAsStream(text).toList()));
    p.pairs(
        "replaceAll",
        PATTERNS,
        TEXTS,
        (pattern, text) ->
            all(
                text.replaceAll(pattern, "<$0>"),
                text.replaceFirst(pattern, "\\$"),
                text.matches(pattern)));
    p.each(
        "replacement",
        List.of(
            "$2$1", "${y}", "$12", "$3", "${z}", "$", "\\", "$x", Matcher.quoteReplacement("$\\")),
        with -> "1,2 3,4".replaceAll("(?<x>\\d),(?<y>\\d)", with));
    p.each("quote", TEXTS, text -> (text + "\\E").matches(Pattern.quote(text + "\\E")));
    p.each(
        "flags",
        List.of(
            0,
            Pattern.CASE_INSENSITIVE,
            Pattern.MULTILINE,
            Pattern.DOTALL,
            Pattern.LITERAL,
            Pattern.UNIX_LINES),
        flags ->
            Pattern.compile("^a.", flags)
                .matcher("A1\na\r^a.")
                .replaceAll(match -> match.start() + ""));
    p.each(
        "matcher",
        TEXTS,
        text -> {
          Matcher matcher = Pattern.compile("(?<first>\\w)(x)?").matcher(text);
          return all(
              attempt(matcher::group),
              matcher.lookingAt(),
              attempt(() -> matcher.find(2)),
              attempt(() -> matcher.group("first")),
              attempt(() -> matcher.start(2)),
              attempt(() -> matcher.group(3)),
              attempt(() -> matcher.region(1, 2).matches()),
              matcher.reset("z").matches(),
              matcher.pattern().asPredicate().test(text));
        });
    for (int i = 0; i < 400; i++) {
      String pattern = drawPattern(p, 2);
      p.pairs("drawn", List.of(pattern), List.of(drawText(p), drawText(p)), PatternProbes::matches);
    }
    p.of("long text", () -> "ab".repeat(100_000).replaceAll("[ab]*c|[ab]+", "x"));
  }

  static String drawText(Probes p) {
    return p.text(List.of("a", "a", "b", "b", "A", "1", " ", "\n", "\r\n"), 8);
  }

  /**
   * A group that is repeated, or in a lookahead, is not captured: the JDK keeps stale ones there.
   */
  static String drawPattern(Probes p, int depth) {
    return drawPattern(p, depth, true);
  }

  private static String drawPattern(Probes p, int depth, boolean captures) {
    StringBuilder pattern = new StringBuilder();
    for (int left = 1 + p.below(3); left > 0; left--) {
      switch (p.below(depth == 0 ? 5 : 9)) {
        case 4 -> pattern.append(p.pick(ANCHORS));
        case 5 ->
            pattern
                .append(captures ? "(" : "(?:")
                .append(drawPattern(p, depth - 1, captures))
                .append(')');
        case 6 ->
            pattern
                .append(p.pick(List.of("(?=", "(?!", "(?>")))
                .append(drawPattern(p, depth - 1, false))
                .append(')');
        case 7 ->
            pattern
                .append("(?:")
                .append(drawPattern(p, depth - 1, false))
                .append(')')
                .append(p.pick(REPEATS));
        case 8 -> pattern.append('|');
        default -> pattern.append(p.pick(ATOMS)).append(p.pick(REPEATS));
      }
    }
    return pattern.toString();
  }

  static String describe(Stream<MatchResult> matches) {
    StringBuilder text = new StringBuilder();
    matches.forEach(
        match -> {
          for (int group = 0; group <= match.groupCount(); group++) {
            text.append(match.start(group)).append(':').append(match.group(group)).append(' ');
          }
        });
    return text.toString();
  }

  private static String matches(String pattern, String text) {
    return describe(Pattern.compile(pattern).matcher(text).results());
  }
}
