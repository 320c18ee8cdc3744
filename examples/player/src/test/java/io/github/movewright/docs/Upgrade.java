package io.github.movewright.docs;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An upgrade step of the changelog, as an edit of one file of the released manual. It is a {@code
 * diff} block under a comment {@code <!-- upgrades: FILE... -->}. The text of its {@code -} lines,
 * wherever it stands in the file and however it is spaced, becomes that of its {@code +} lines.
 */
record Upgrade(String file, String before, String after) {
  private static final Pattern STEP =
      Pattern.compile("(?s)<!-- *upgrades:(.*?)-->(?:\\s*```diff\n(.*?)```)?");

  static List<Upgrade> allIn(String changelog) {
    List<Upgrade> upgrades = new ArrayList<>();
    for (MatchResult step : STEP.matcher(changelog).results().toList()) {
      String files = step.group(1).strip();
      String diff = step.group(2) == null ? "" : step.group(2);
      if (side(diff, "-").isEmpty()) {
        throw new IllegalArgumentException(
            "the upgrade of " + files + " needs a diff block with a line that starts with -");
      }
      for (String file : files.split("\\s+")) {
        upgrades.add(new Upgrade(file, side(diff, "-"), side(diff, "+")));
      }
    }
    return upgrades;
  }

  String appliedTo(String text) {
    String anySpacing =
        Stream.of(before.split("\\s+")).map(Pattern::quote).collect(joining("\\s+"));
    return text.replaceAll(anySpacing, Matcher.quoteReplacement(after));
  }

  private static String side(String diff, String sign) {
    return diff.lines()
        .map(String::strip)
        .filter(line -> line.startsWith(sign))
        .map(line -> line.substring(1).strip())
        .collect(joining("\n"));
  }
}
