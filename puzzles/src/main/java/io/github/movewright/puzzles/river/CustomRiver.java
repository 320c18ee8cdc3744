package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;
import io.github.movewright.river.HistoryRule;
import io.github.movewright.river.HistoryValidator;
import io.github.movewright.river.River;
import io.github.movewright.river.Validators;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes a river from a cast and rules in text, and words it for people. Saved games hold that text,
 * so what it means never changes.
 */
final class CustomRiver {
  static final String ID = "custom";

  private static final int MOST_ENTRIES = 100;
  private static final int MOST_ALIKE = 999;
  private static final Pattern COUNTED = Pattern.compile("([1-9][0-9]{0,8}) (.+)");
  private static final List<String> FORMS =
      List.of(
          "rowers WHO...",
          "turns WHO...",
          "apart WHO WHO",
          "apart WHO WHO unless WHO",
          "never-outnumber WHO WHO",
          "load KILOGRAMS",
          "trips WHO NUMBER",
          "rest WHO");

  private final Group<String> cast;
  private final River.Builder<String> builder;
  private final List<String> sentences = new ArrayList<>();

  /** The rule that is being read, for an error to quote. */
  private String rule = "";

  private CustomRiver(Group<String> cast) {
    this.cast = cast;
    this.builder = River.builder(cast);
    cast.distinct().forEach(member -> builder.named(member, member, plural(member)));
  }

  static River<String> parse(String castText, int seats, String rulesText) {
    CustomRiver river = new CustomRiver(parseCast(castText));
    river.sentences.add("Bring everyone to the far bank. The boat holds " + seats + ".");
    List<String> rules = entries("rules", inSingleWords(rulesText), "[;\\r\\n]");
    rules.forEach(river::add);
    return river
        .builder
        .seats(seats)
        .instructions(river.sentences.toArray(String[]::new))
        .savedAs(
            ID,
            RiverSettings.seats(seats)
                .with("cast", river.castText())
                .with("rules", String.join("; ", rules)))
        .build();
  }

  private static Group<String> parseCast(String text) {
    Group<String> cast = Group.empty();
    for (String entry : entries("cast", text, "[,\\r\\n]")) {
      Matcher counted = COUNTED.matcher(entry);
      boolean several = counted.matches();
      StockMember member = StockMember.named(several ? counted.group(2) : entry);
      if (!several && !entry.equals(member.toString())) {
        throw new IllegalArgumentException("the cast must say how many " + entry + " there are");
      }
      cast = cast.plus(member.toString(), several ? Integer.parseInt(counted.group(1)) : 1);
      if (cast.count(member.toString()) > MOST_ALIKE) {
        throw new IllegalArgumentException(
            "the cast has more than " + MOST_ALIKE + " " + member.plural);
      }
    }
    return cast;
  }

  /** People put commas in a list of rowers, and copy a plural from the cast. */
  private static String inSingleWords(String rules) {
    return rules
        .toLowerCase(Locale.ROOT)
        .replace(',', ' ')
        .replace(StockMember.CORN.plural, StockMember.CORN.toString());
  }

  private String castText() {
    return cast.distinct().stream()
        .map(member -> cast.count(member) > 1 ? cast.count(member) + " " + plural(member) : member)
        .collect(Collectors.joining(", "));
  }

  /** Returns the parts of a list, in lower case and with single spaces. */
  private static List<String> entries(String setting, String text, String separator) {
    List<String> entries =
        Pattern.compile(separator)
            .splitAsStream(text)
            .map(entry -> entry.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " "))
            .filter(entry -> !entry.isEmpty())
            .limit(MOST_ENTRIES + 1L)
            .toList();
    if (entries.size() > MOST_ENTRIES) {
      throw new IllegalArgumentException(setting + " has more than " + MOST_ENTRIES + " entries");
    }
    return entries;
  }

  private void add(String rule) {
    this.rule = rule;
    List<String> words = List.of(rule.split(" ", MOST_ENTRIES));
    if (FORMS.stream().noneMatch(form -> fits(rule, form))) {
      throw new IllegalArgumentException(
          "the rules cannot have \"" + rule + "\"; write one of: " + String.join("; ", FORMS));
    }
    List<String> given = words.subList(1, words.size());
    switch (words.get(0)) {
      case "rowers" -> rowers(given.stream().map(this::member).distinct().toArray(String[]::new));
      case "turns" -> turns(given.stream().map(this::onlyOne).distinct().toArray(String[]::new));
      case "apart" -> apart(given);
      case "never-outnumber" -> neverOutnumber(member(given.get(0)), member(given.get(1)));
      case "load" -> load(Integer.parseInt(given.get(0)));
      case "trips" -> trips(onlyOne(given.get(0)), Integer.parseInt(given.get(1)));
      default -> rest(onlyOne(given.get(0)));
    }
  }

  private static boolean fits(String rule, String form) {
    return rule.matches(
        form.replace("WHO...", ".+")
            .replace("WHO", "[^ ]+")
            .replaceAll("KILOGRAMS|NUMBER", "[0-9]{1,9}"));
  }

  private void rowers(String[] rowers) {
    String listed = Stream.of(rowers).map(this::the).collect(Collectors.joining(", "));
    String who = listed.replaceFirst(", ([^,]*)$", " or $1");
    builder.crossing(stated("only " + who + " can row"), Validators.rowedBy(rowers));
  }

  // Two rules, so that a refusal says which is broken: the second lets a boat with no rower pass.
  private void turns(String[] rowers) {
    rowers(rowers);
    HistoryRule<String, Group<String>> turns = Validators.nobodyRowsTwiceInARow(rowers);
    HistoryValidator<String, Group<String>> ofRowers =
        (last, crew, from, to) ->
            crew.hasAny(rowers)
                ? turns.validator().after(last, crew, from, to)
                : Optional.of(turns.start());
    sentences.add("Each trip needs a rower aboard who did not row the one before.");
    builder.history(
        "nobody can row twice in a row",
        HistoryRule.of(turns.start(), ofRowers)
            .withWords(last -> last.isEmpty() ? "any rower may row" : last + " rowed last"));
  }

  private void apart(List<String> words) {
    String one = member(words.get(0));
    String other = member(words.get(1));
    String victim = one.equals(other) ? "another " + other : the(other);
    String harm = the(one) + " would " + StockMember.named(one).harm + " " + victim;
    if (words.size() == 2) {
      builder.bank(harm, Validators.neverTogether(one, other));
      sentences.add("On the same bank, " + harm + ".");
    } else {
      String guard = member(words.get(3));
      builder.bank(harm, Validators.neverTogether(one, other).unless(guard));
      sentences.add("On a bank without " + the(guard) + ", " + harm + ".");
    }
  }

  private void neverOutnumber(String many, String few) {
    builder.bank(
        plural(many) + " would outnumber " + plural(few), Validators.neverOutnumbered(few, many));
    sentences.add(
        "On a bank with " + plural(few) + ", " + plural(many) + " must never outnumber them.");
  }

  private void load(int kilograms) {
    builder.boat("the boat would sink", Validators.weighsAtMost(kilograms, CustomRiver::weight));
    sentences.add(
        cast.distinct().stream()
            .map(member -> member + " " + weight(member))
            .collect(Collectors.joining(", ", "The boat carries " + kilograms + " kg: ", ".")));
  }

  private void trips(String member, int most) {
    String times = most == 1 ? "once" : most + " times";
    builder.history(
        stated(the(member) + " can cross only " + times), Validators.crossesAtMost(member, most));
  }

  private void rest(String member) {
    builder.history(
        stated(the(member) + " cannot cross twice in a row"),
        Validators.neverCrossesTwiceInARow(member));
  }

  /** Returns a rule's name, which also serves as its sentence in the instructions. */
  private String stated(String name) {
    sentences.add(name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + ".");
    return name;
  }

  private String member(String word) {
    return cast.distinct().stream()
        .filter(member -> word.equals(member) || word.equals(plural(member)))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the rules name \"" + word + "\", who is not in the cast, in: " + rule));
  }

  // Equal members cannot be told apart, so neither can their trips.
  private String onlyOne(String word) {
    String member = member(word);
    if (cast.count(member) > 1) {
      throw new IllegalArgumentException(
          "the rules cannot follow the trips of one " + member + " among " + cast.count(member));
    }
    return member;
  }

  private String the(String member) {
    return (cast.count(member) > 1 ? "a " : "the ") + member;
  }

  private static String plural(String member) {
    return StockMember.named(member).plural;
  }

  private static int weight(String member) {
    return StockMember.named(member).kilograms;
  }
}
