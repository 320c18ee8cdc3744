package io.github.movewright.web.internal.jdk.regex;

import java.util.List;
import java.util.function.IntPredicate;

/** A part of a parsed pattern. */
sealed interface Term {
  int UNBOUNDED = Integer.MAX_VALUE;

  /** One code point of a set. */
  record One(IntPredicate set) implements Term {}

  record Sequence(List<Term> parts) implements Term {}

  /** The first of two terms, or failing that the second. */
  record Either(Term first, Term second) implements Term {}

  record Repeat(Term body, int least, int most, boolean isGreedy) implements Term {}

  record Capture(Term body, int group) implements Term {}

  /** A term whose first match is final, as in {@code (?>...)} and after a possessive quantifier. */
  record Atomic(Term body) implements Term {}

  record Lookaround(Term body, boolean isBehind, boolean isNegated) implements Term {}

  record BackReference(int group, int flags) implements Term {}

  /** A condition on the place, named as in the pattern: one of {@code ^$AZzbBG}. */
  record Anchor(char kind, int flags) implements Term {}

  /** Returns the most code points that a term can match. */
  static int longest(Term term) {
    long most = 0;
    if (term instanceof One) {
      most = 1;
    } else if (term instanceof Sequence sequence) {
      for (Term part : sequence.parts()) {
        most += longest(part);
      }
    } else if (term instanceof Either either) {
      most = Math.max(longest(either.first()), longest(either.second()));
    } else if (term instanceof Repeat repeat) {
      most = (long) longest(repeat.body()) * repeat.most();
    } else if (term instanceof Capture capture) {
      most = longest(capture.body());
    } else if (term instanceof Atomic atomic) {
      most = longest(atomic.body());
    } else if (term instanceof BackReference) {
      most = UNBOUNDED;
    }
    return (int) Math.min(most, UNBOUNDED);
  }
}
