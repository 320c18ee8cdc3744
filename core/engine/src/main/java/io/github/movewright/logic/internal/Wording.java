package io.github.movewright.logic.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Puts facts into sentences, with no words of its own for any one puzzle. */
public final class Wording {
  private static final int MOST_LISTED = 6;

  /** Once a hint is this long, only the results of its further suppositions are told. */
  private static final int LONG_ENOUGH = 180;

  private final Network network;
  private final Explainer explainer;
  private final Vocabulary names;

  Wording(Network network, Explainer explainer, Vocabulary names) {
    this.network = network;
    this.explainer = explainer;
    this.names = names;
  }

  /** Says why a spot has its value: first each refutation that is needed, then the step itself. */
  String step(int spot, int known, List<Fact> roots) {
    StringBuilder words = new StringBuilder(refutations(roots));
    String claim = names.spot(spot) + " is " + names.value(known);
    List<Fact> direct = direct(roots);
    Set<Integer> rules = explainer.rulesOf(direct);
    if (rules.isEmpty() || roots.get(0).cause == Fact.REFUTED) {
      return words + "So " + claim + ".";
    }
    words.append(words.length() == 0 ? capital(claim) : "Then " + claim);
    Fact last = roots.get(0);
    if (roots.size() > 1 && explainer.rulesOf(roots).size() > 1) {
      return words + ", as nothing else is left for it: " + rules(rules) + ".";
    }
    Set<Integer> main = explainer.rulesOf(roots);
    rules.removeAll(main);
    words.append(", because ").append(rules(main));
    if (!rules.isEmpty()) {
      words.append(needs(last) == known ? ", and other places are ruled out: " : ", and also ");
      words.append(rules(rules));
    }
    return words + ".";
  }

  private String refutations(List<Fact> roots) {
    List<Fact> all =
        inOrder(explainer.support(roots)).stream().filter(f -> f.cause == Fact.REFUTED).toList();
    StringBuilder words = new StringBuilder();
    List<String> others = new ArrayList<>();
    for (Fact fact : all) {
      String result = names.spot(fact.spot) + " is not " + names.value(Bits.first(~fact.keep));
      if (words.length() >= LONG_ENOUGH) {
        others.add(result);
      } else {
        words.append(supposition(explainer.reasons(fact))).append(' ');
        words.append(fact.equals(roots.get(0)) ? "" : "So " + result + ". ");
      }
    }
    return others.isEmpty()
        ? words.toString()
        : words + "By the same kind of argument, " + listed(others, MOST_LISTED) + ". ";
  }

  /** Says why an entry is wrong, from the facts that end the chain of its consequences. */
  String mistake(int spot, List<Fact> ends) {
    return capital(names.spot(spot)) + " is wrong. " + supposition(ends);
  }

  /** Says that an entry is wrong for reasons that are too many to tell. */
  String distantMistake(int spot) {
    return capital(names.spot(spot))
        + " is wrong. It breaks no rule yet, but several steps from now it will be ruled out.";
  }

  /** Says that an entry breaks a rule as it stands. */
  String breach(int spot, int value, int rule) {
    return capital(names.spot(spot))
        + " is wrong: as "
        + names.value(value)
        + " it breaks "
        + quoted(names.rule(rule))
        + ".";
  }

  /** Says what only a search could show. */
  String bySearch(int spot, int value, boolean mistake, Collection<Integer> rules) {
    return capital(names.spot(spot))
        + (mistake ? " is wrong" : " is " + names.value(value))
        + ". No single chain shows it, but every way of going on with "
        + (mistake ? names.value(value) : "anything else")
        + " there breaks "
        + (rules.size() > MOST_LISTED ? "a rule" : "one of these: " + rules(rules))
        + ".";
  }

  /** Returns the facts that lead to the roots without passing through a refutation. */
  private List<Fact> direct(List<Fact> roots) {
    List<Fact> facts = new ArrayList<>(roots);
    Set<Fact> seen = new HashSet<>(roots);
    for (int i = 0; i < facts.size(); i++) {
      if (facts.get(i).cause != Fact.REFUTED) {
        explainer.reasons(facts.get(i)).stream().filter(seen::add).forEach(facts::add);
      }
    }
    return facts;
  }

  private String supposition(List<Fact> ends) {
    Fact end = ends.get(0);
    List<Fact> chain = new ArrayList<>();
    Set<Fact> supposed = new HashSet<>();
    for (Fact fact : inOrder(direct(ends))) {
      if (fact.cause == Fact.SUPPOSED
          || (fact.cause >= 0 && explainer.reasons(fact).stream().anyMatch(supposed::contains))) {
        supposed.add(fact);
        chain.add(fact);
      }
    }
    Fact start = chain.remove(0);
    chain.removeIf(fact -> fact.spot == end.spot && ends.contains(fact));
    String opening =
        "If " + names.spot(start.spot) + " were " + names.value(Bits.first(start.keep)) + ", ";
    List<String> results = consequences(chain, explainer.support(ends), end);
    if (end.spot != Fact.NO_SPOT) {
      results.add(deadEnd(ends));
      return opening + "then " + listed(results, results.size()) + ".";
    }
    String broken = quoted(names.rule(network.ruleOf[end.cause]));
    if (needs(end) >= 0 && network.statements.get(network.ruleOf[end.cause]).isDifferent()) {
      broken += ", as it has no place left for " + names.value(needs(end));
    }
    if (!results.isEmpty()) {
      return opening + "then " + listed(results, results.size()) + ", which breaks " + broken + ".";
    }
    Set<Integer> others = explainer.rulesOf(direct(ends));
    others.remove(network.ruleOf[end.cause]);
    return opening
        + "that would break "
        + broken
        + (others.isEmpty() ? "" : ", since " + rules(others))
        + ".";
  }

  private String deadEnd(List<Fact> ends) {
    String spot = names.spot(ends.get(0).spot);
    List<String> demands = new ArrayList<>();
    for (Fact fact : ends) {
      long keep = fact.keep & fact.log.full;
      if (Bits.isSingle(keep) && fact.cause >= 0) {
        demands.add(
            names.value(Bits.first(keep)) + " (" + rules(explainer.rulesOf(List.of(fact))) + ")");
      }
    }
    return demands.size() == 2
        ? spot + " would have to be both " + listed(demands, 2)
        : "nothing would be left for " + spot + " (" + rules(explainer.rulesOf(ends)) + ")";
  }

  /**
   * Describes a chain, joining the spots of which one rule says the same. A value that is crossed
   * out is told only if the end rests on it, or nothing else would be.
   */
  private List<String> consequences(List<Fact> chain, Set<Fact> support, Fact end) {
    Predicate<Fact> fills =
        fact -> Bits.isSingle(fact.left) && support.containsAll(Explainer.needed(fact));
    boolean anyFills = chain.stream().anyMatch(fills);
    Map<String, List<String>> spots = new LinkedHashMap<>();
    for (Fact fact : chain) {
      boolean single = fills.test(fact);
      if (single || !anyFills || explainer.reasons(end).contains(fact)) {
        String says =
            (single ? " would be " : " could not be ")
                + names.value(Bits.first(single ? fact.left : ~fact.keep))
                + " ("
                + names.rule(network.ruleOf[fact.cause])
                + ")";
        spots.computeIfAbsent(says, key -> new ArrayList<>()).add(names.spot(fact.spot));
      }
    }
    List<String> results = new ArrayList<>();
    spots.forEach((says, where) -> results.add(listed(where, MOST_LISTED) + says));
    return results;
  }

  /** Returns the value for which a counting rule is short of places, or -1. */
  private int needs(Fact fact) {
    return fact.cause >= 0
            && network.constraints[fact.cause] instanceof CountConstraint count
            && count.least > 0
            && (fact.spot == Fact.NO_SPOT || fact.keep == 1L << count.value)
            && explainer.reasons(fact).stream().noneMatch(r -> r.left == 1L << count.value)
        ? count.value
        : -1;
  }

  private String rules(Collection<Integer> rules) {
    return listed(rules.stream().map(names::rule).distinct().toList(), MOST_LISTED);
  }

  private static List<Fact> inOrder(Collection<Fact> facts) {
    return facts.stream().sorted(Comparator.comparingInt(fact -> fact.number)).toList();
  }

  /** Returns "a, b and c", or past so many items "a, b and 5 more". */
  public static String listed(List<String> items, int most) {
    int last = items.size() > most ? most - 1 : items.size() - 1;
    if (last <= 0) {
      return String.join("", items);
    }
    return String.join(", ", items.subList(0, last))
        + " and "
        + (items.size() > most ? (items.size() - last) + " more" : items.get(last));
  }

  /** Returns the text in quotation marks. */
  public static String quoted(String text) {
    return '"' + text + '"';
  }

  private static String capital(String text) {
    // A name such as "a1" or "x" is a symbol, which a capital would change.
    boolean word = text.length() > 2 && Character.isLetter(text.charAt(1));
    return word ? Character.toUpperCase(text.charAt(0)) + text.substring(1) : text;
  }
}
