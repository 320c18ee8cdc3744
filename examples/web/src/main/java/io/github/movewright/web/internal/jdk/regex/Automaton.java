package io.github.movewright.web.internal.jdk.regex;

import java.util.ArrayList;
import java.util.List;

/**
 * A pattern as numbered nodes, for {@link PatternSearch} to walk. Its registers begin with the
 * start and end of each group.
 */
final class Automaton {
  /** The node at which a whole pattern, or a part that is matched apart, has matched. */
  static final int ACCEPT = 0;

  enum Kind {
    ACCEPT,
    /** Matches a term that leaves no choice behind; one with a body has that at {@code inner}. */
    TEST,
    /** Goes to {@code inner}, and on failure to {@code next}. */
    FORK,
    /** A greedy repeat of one code point, which gives back one at a time. */
    RUN,
    OPEN_GROUP,
    CLOSE_GROUP,
    ENTER_LOOP,
    /** Chooses between another round at {@code inner} and leaving. */
    LOOP,
    BEGIN_ROUND
  }

  /** A loop has two registers: its count of rounds, and where the last one began. */
  record Node(Kind kind, Term term, int next, int inner, int register) {}

  final Node[] nodes;
  final int start;
  final int groups;
  int registers;

  private final List<Node> made = new ArrayList<>();

  Automaton(Term whole, int groups) {
    this.groups = groups;
    registers = 2 * (groups + 1);
    start = compile(whole, add(Kind.ACCEPT, whole, 0, 0, 0));
    nodes = made.toArray(new Node[0]);
  }

  /** Returns the first node of a term, given the node that follows it. */
  private int compile(Term term, int next) {
    if (term instanceof Term.Sequence sequence) {
      int first = next;
      for (int i = sequence.parts().size() - 1; i >= 0; i--) {
        first = compile(sequence.parts().get(i), first);
      }
      return first;
    } else if (term instanceof Term.Either either) {
      return add(Kind.FORK, term, compile(either.second(), next), compile(either.first(), next), 0);
    } else if (term instanceof Term.Capture capture) {
      int opened = registers++;
      int body = compile(capture.body(), add(Kind.CLOSE_GROUP, term, next, 0, opened));
      return add(Kind.OPEN_GROUP, term, body, 0, opened);
    } else if (term instanceof Term.Repeat repeat) {
      boolean isRun = repeat.isGreedy() && repeat.body() instanceof Term.One;
      return isRun ? add(Kind.RUN, term, next, 0, 0) : loop(repeat, next);
    } else if (term instanceof Term.Atomic atomic) {
      return add(Kind.TEST, term, next, compile(atomic.body(), ACCEPT), 0);
    } else if (term instanceof Term.Lookaround look) {
      return add(Kind.TEST, term, next, compile(look.body(), ACCEPT), 0);
    }
    return add(Kind.TEST, term, next, 0, 0);
  }

  private int loop(Term.Repeat repeat, int next) {
    int count = registers;
    registers += 2;
    int head = add(Kind.LOOP, repeat, next, 0, count);
    int round = add(Kind.BEGIN_ROUND, repeat, compile(repeat.body(), head), 0, count);
    made.set(head, new Node(Kind.LOOP, repeat, next, round, count));
    return add(Kind.ENTER_LOOP, repeat, head, 0, count);
  }

  private int add(Kind kind, Term term, int next, int inner, int register) {
    made.add(new Node(kind, term, next, inner, register));
    return made.size() - 1;
  }
}
