package io.github.movewright.river;

import io.github.movewright.game.Printable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Crews as text, such as {@code farmer, 2 goat > island}. A member's name is its {@code toString},
 * in quotes unless it is plain words. Saved games hold this text, so it never changes.
 */
final class CrewNotation<T> {
  private static final int LONGEST_IDENTITY = 200;
  private static final String WORD = "[A-Za-z0-9_'-]++";
  private static final String PLAIN = "(?=[A-Za-z])" + WORD + "(?: " + WORD + ")*+";
  private static final Pattern PLAIN_NAME = Pattern.compile(PLAIN);
  private static final Pattern MEMBER =
      Pattern.compile(
          "\\s*(?:([0-9]{1,10})\\s+)?(" + PLAIN + "|\"(?:[^\"]++|\"\")*+\")\\s*(,|(?=>)|\\z)");
  private static final Pattern DESTINATION = Pattern.compile("\\s*(?:>\\s*(near|island|far)\\s*)?");

  private final Group<T> cast;
  private final List<String> names = new ArrayList<>();
  private final Map<String, T> members = new HashMap<>();

  CrewNotation(Group<T> cast) {
    this.cast = cast;
    Map<String, Integer> uses = new HashMap<>();
    for (T member : cast.distinct()) {
      String label = labelOf(member);
      String name;
      do {
        int use = uses.merge(label, 1, Integer::sum);
        name = quoted(use == 1 ? label : label + " " + use);
      } while (members.putIfAbsent(name, member) != null);
      names.add(name);
    }
  }

  static String formatDestination(Optional<Bank> destination) {
    return destination.map(bank -> " > " + bank.name().toLowerCase(Locale.ROOT)).orElse("");
  }

  static Optional<Bank> parseDestination(String text) {
    Matcher matcher = DESTINATION.matcher(text);
    if (!matcher.matches()) {
      throw new IllegalArgumentException(
          "expected > near, > island or > far, but got " + Printable.quoted(text));
    }
    return Optional.ofNullable(matcher.group(1))
        .map(name -> Bank.valueOf(name.toUpperCase(Locale.ROOT)));
  }

  String format(Group<T> crew) {
    return entries(crew).collect(Collectors.joining(", "));
  }

  /** Returns a text that tells the cast from others, whatever its order. A long one is hashed. */
  String identify() {
    String text = entries(cast).sorted().collect(Collectors.joining(", "));
    return text.length() <= LONGEST_IDENTITY
        ? text
        : cast.size() + " members, hash " + Integer.toHexString(text.hashCode());
  }

  Crossing<T> parse(String text) {
    Group<T> crew = Group.<T>empty().orderedAs(cast);
    Matcher matcher = MEMBER.matcher(text);
    boolean more = !text.isBlank() && !text.strip().startsWith(">");
    int position = 0;
    while (more) {
      if (!matcher.region(position, text.length()).lookingAt()) {
        throw new IllegalArgumentException(
            "expected a crew such as 2 " + names.get(0) + ", but got " + Printable.quoted(text));
      }
      long count = matcher.group(1) == null ? 1 : Long.parseLong(matcher.group(1));
      crew = crew.plus(memberNamed(matcher.group(2)), (int) Math.min(count, Integer.MAX_VALUE));
      more = matcher.group(3).equals(",");
      position = matcher.end();
    }
    Crossing<T> crossing = Crossing.of(crew);
    return parseDestination(text.substring(position)).map(crossing::to).orElse(crossing);
  }

  private Stream<String> entries(Group<T> crew) {
    return crew.orderedAs(cast).distinct().stream()
        .map(member -> (crew.count(member) > 1 ? crew.count(member) + " " : "") + nameOf(member));
  }

  private String nameOf(T member) {
    int kind = cast.kinds.indexOf(member);
    return kind == KindIndex.ABSENT ? quoted(labelOf(member)) : names.get(kind);
  }

  private T memberNamed(String name) {
    T member = members.get(name);
    if (member == null) {
      throw new IllegalArgumentException(
          Printable.quoted(name) + " is not in the cast " + Printable.quoted(format(cast)));
    }
    return member;
  }

  // Object's own toString holds an address, which differs from run to run.
  private static String labelOf(Object member) {
    String label = member.toString();
    return label.startsWith(member.getClass().getName() + "@") ? "member" : label;
  }

  private static String quoted(String label) {
    return PLAIN_NAME.matcher(label).matches() ? label : '"' + label.replace("\"", "\"\"") + '"';
  }
}
