package io.github.movewright.web.internal.jdk.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the structure of a pattern, by recursive descent. */
final class PatternParser {
  /** The letters of the inline flags, each at the place of its bit. */
  private static final String FLAGS = "dixm?su?U";

  final Map<String, Integer> names = new HashMap<>();
  int groups;

  private final PatternText text;

  PatternParser(String pattern, int flags) {
    text = new PatternText(pattern, flags);
  }

  static int withImplied(int flags) {
    return (flags & Pattern.UNICODE_CHARACTER_CLASS) == 0 ? flags : flags | Pattern.UNICODE_CASE;
  }

  Term parse() {
    Term whole = alternatives();
    if (text.peek() != PatternText.END) {
      throw text.fault("Unmatched closing ')'");
    }
    return whole;
  }

  private Term alternatives() {
    List<Term> choices = new ArrayList<>();
    do {
      List<Term> parts = new ArrayList<>();
      while (text.peek() != PatternText.END && text.peek() != '|' && text.peek() != ')') {
        parts.add(quantified(atom()));
      }
      choices.add(parts.size() == 1 ? parts.get(0) : new Term.Sequence(parts));
    } while (text.take("|"));
    return anyOf(choices);
  }

  /** Halves the list, so that a pattern of thousands of words makes a shallow tree. */
  private static Term anyOf(List<Term> choices) {
    int half = choices.size() / 2;
    return half == 0
        ? choices.get(0)
        : new Term.Either(
            anyOf(choices.subList(0, half)), anyOf(choices.subList(half, choices.size())));
  }

  private Term quantified(Term atom) {
    int least = 0;
    int most = Term.UNBOUNDED;
    if (text.take("+")) {
      least = 1;
    } else if (text.take("?")) {
      most = 1;
    } else if (text.take("{")) {
      least = text.digits(10, 1, 11);
      if (!text.take(",")) {
        most = least;
      } else if (text.peek() != '}') {
        most = text.digits(10, 1, 11);
      }
      if (!text.take("}") || most < least) {
        throw text.fault("Illegal repetition");
      }
    } else if (!text.take("*")) {
      return atom;
    }
    if (text.take("+")) {
      Term each = atom instanceof Term.One ? atom : new Term.Atomic(atom);
      return new Term.Atomic(new Term.Repeat(each, least, most, true));
    }
    return new Term.Repeat(atom, least, most, !text.take("?"));
  }

  private Term atom() {
    int flags = text.flags;
    int c = text.peek();
    if (c == '*' || c == '+' || c == '?') {
      throw text.fault("Dangling meta character '" + (char) c + "'");
    } else if (c == '{') {
      return new Term.Sequence(List.of());
    } else if (c == '^' || c == '$') {
      return new Term.Anchor((char) text.next(), flags);
    } else if (text.take(".")) {
      boolean any = (flags & Pattern.DOTALL) != 0;
      return new Term.One(each -> any || !CharacterClasses.endsLine(each, flags));
    } else if (text.take("(")) {
      return group();
    } else if (text.take("\\R")) {
      return new PatternParser("\r\n|\\v", 0).parse();
    } else if (text.take("\\k<")) {
      Integer group = names.get(text.until('>'));
      if (group == null) {
        throw text.fault("No earlier group has this name");
      }
      return new Term.BackReference(group, flags);
    }
    int escaped = text.peekEscaped();
    if (escaped >= '1' && escaped <= '9' && text.take("\\")) {
      return backReference();
    } else if (escaped > 0 && "AZzbBG".indexOf(escaped) >= 0 && text.take("\\")) {
      return new Term.Anchor((char) text.next(), flags);
    }
    return new Term.One(text.set());
  }

  /** Further digits belong to the number only as long as there is such a group. */
  private Term backReference() {
    int group = text.next() - '0';
    while (text.peek() >= '0' && text.peek() <= '9' && group * 10 + text.peek() - '0' <= groups) {
      group = group * 10 + text.next() - '0';
    }
    return new Term.BackReference(group, text.flags);
  }

  private Term group() {
    int outer = text.flags;
    if (!text.take("?")) {
      return capture();
    } else if (text.take(">")) {
      return new Term.Atomic(rest(outer));
    }
    boolean isBehind = text.take("<");
    if (text.peek() == '=' || text.peek() == '!') {
      boolean isNegated = text.next() == '!';
      return new Term.Lookaround(rest(outer), isBehind, isNegated);
    } else if (isBehind) {
      String name = text.until('>');
      if (!isName(name) || names.put(name, groups + 1) != null) {
        throw text.fault("A group's name must be new, and of Latin letters and digits");
      }
      return capture();
    }
    readFlags();
    if (text.take(")")) {
      return new Term.Sequence(List.of());
    } else if (!text.take(":")) {
      throw text.fault("Unknown inline modifier");
    }
    return rest(outer);
  }

  private Term capture() {
    int group = ++groups;
    return new Term.Capture(rest(text.flags), group);
  }

  /** Reads what is left of a group, after which the outer flags hold again. */
  private Term rest(int outer) {
    Term body = alternatives();
    if (!text.take(")")) {
      throw text.fault("Unclosed group");
    }
    text.flags = outer;
    return body;
  }

  private void readFlags() {
    boolean on = true;
    while (text.peek() == '-' || (text.peek() > '?' && FLAGS.indexOf(text.peek()) >= 0)) {
      int letter = text.next();
      if (letter == '-') {
        on = false;
      } else {
        int bits = withImplied(1 << FLAGS.indexOf(letter));
        text.flags = on ? text.flags | bits : text.flags & ~bits;
      }
    }
  }

  private static boolean isName(String name) {
    return !name.isEmpty()
        && name.charAt(0) > '9'
        && name.chars().allMatch(c -> c < 128 && Character.isLetterOrDigit(c));
  }
}
