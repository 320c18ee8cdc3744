package io.github.movewright.web.internal.jdk.regex;

import io.github.movewright.web.internal.jdk.regex.Automaton.Node;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Backtracks through an automaton. It keeps its own stack, since a page cannot catch an overflow.
 */
final class PatternSearch {
  static final int FAILED = -1;
  static final int ANYWHERE = -1;

  private static final int ENTRY = 3;

  final int[] registers;

  private final Automaton automaton;
  private final Region region;

  /**
   * Holds choices and undoings. A choice is a node, the place at which to try it, and the lowest
   * place for later tries. An undoing is a register's complement and its old value.
   */
  private int[] stack = new int[8 * ENTRY];

  private int size;

  PatternSearch(Automaton automaton, Region region) {
    this.automaton = automaton;
    this.region = region;
    registers = new int[automaton.registers];
    Arrays.fill(registers, -1);
  }

  /**
   * Matches from a place to a goal, or to {@link #ANYWHERE}, and leaves the groups in registers.
   */
  boolean matchesAt(int from, int goal) {
    undoAll();
    int end = run(automaton.start, from, region.end, goal);
    if (end != FAILED) {
      set(0, from);
      set(1, end);
    }
    return end != FAILED;
  }

  /** Returns where the first match ends. Its choices are dropped, and its undoings stay. */
  private int run(int first, int from, int limit, int goal) {
    int base = size;
    push(first, from, from);
    while (size > base) {
      size -= ENTRY;
      int node = stack[size];
      int at = stack[size + 1];
      int lowest = stack[size + 2];
      if (node < 0) {
        registers[~node] = at;
        continue;
      }
      if (at > lowest) {
        push(node, Math.max(lowest, before(at)), lowest);
      }
      int end = follow(node, at, limit);
      if (end != FAILED && (goal == ANYWHERE || end == goal)) {
        dropChoices(base);
        return end;
      }
    }
    return FAILED;
  }

  /** Takes the first choice at each node, until the automaton accepts or a test fails. */
  private int follow(int first, int from, int limit) {
    int at = from;
    int index = first;
    while (at != FAILED && index != Automaton.ACCEPT) {
      Node node = automaton.nodes[index];
      index = node.next();
      switch (node.kind()) {
        case FORK -> index = fork(node.inner(), node.next(), at);
        case RUN -> at = repeatOne(node, at, limit);
        case OPEN_GROUP -> set(node.register(), at);
        case CLOSE_GROUP -> {
          int group = ((Term.Capture) node.term()).group();
          set(2 * group, registers[node.register()]);
          set(2 * group + 1, at);
        }
        case ENTER_LOOP -> setLoop(node, 0, -1);
        case BEGIN_ROUND -> setLoop(node, registers[node.register()] + 1, at);
        case LOOP -> index = loop(node, at);
        default -> at = test(node, at, limit);
      }
    }
    return at;
  }

  private int loop(Node node, int at) {
    Term.Repeat repeat = (Term.Repeat) node.term();
    int rounds = registers[node.register()];
    boolean wasEmpty = registers[node.register() + 1] == at;
    if (wasEmpty || rounds >= repeat.most()) {
      return node.next();
    } else if (rounds < repeat.least()) {
      return node.inner();
    }
    return repeat.isGreedy()
        ? fork(node.inner(), node.next(), at)
        : fork(node.next(), node.inner(), at);
  }

  private int repeatOne(Node node, int from, int limit) {
    Term.Repeat repeat = (Term.Repeat) node.term();
    IntPredicate set = ((Term.One) repeat.body()).set();
    int at = from;
    int lowest = from;
    for (int count = 0; count < repeat.most(); count++) {
      int next = after(set, at, limit);
      if (next == FAILED) {
        if (count < repeat.least()) {
          return FAILED;
        }
        break;
      }
      at = next;
      lowest = count < repeat.least() ? at : lowest;
    }
    if (at > lowest) {
      push(node.next(), Math.max(lowest, before(at)), lowest);
    }
    return at;
  }

  private int test(Node node, int at, int limit) {
    Term term = node.term();
    if (term instanceof Term.One one) {
      return after(one.set(), at, limit);
    } else if (term instanceof Term.Anchor anchor) {
      return region.holds(anchor, at) ? at : FAILED;
    } else if (term instanceof Term.BackReference reference) {
      return afterCopy(reference, at, limit);
    } else if (term instanceof Term.Lookaround look) {
      return sees(look, node.inner(), at) != look.isNegated() ? at : FAILED;
    }
    return run(node.inner(), at, limit, ANYWHERE);
  }

  private boolean sees(Term.Lookaround look, int body, int at) {
    if (!look.isBehind()) {
      return run(body, at, region.visibleEnd(), ANYWHERE) != FAILED;
    }
    int from = at;
    for (int left = Term.longest(look.body()); ; left--) {
      if (run(body, from, region.visibleEnd(), at) != FAILED) {
        return true;
      } else if (left == 0 || from <= region.visibleStart()) {
        return false;
      }
      from = before(from);
    }
  }

  private int afterCopy(Term.BackReference reference, int from, int limit) {
    int start = reference.group() <= automaton.groups ? registers[2 * reference.group()] : -1;
    int length = start < 0 ? 0 : registers[2 * reference.group() + 1] - start;
    if (start < 0 || from + length > limit) {
      return FAILED;
    }
    for (int i = 0; i < length; i++) {
      if (CharacterClasses.fold(region.text.charAt(start + i), reference.flags())
          != CharacterClasses.fold(region.text.charAt(from + i), reference.flags())) {
        return FAILED;
      }
    }
    return from + length;
  }

  private int after(IntPredicate set, int at, int limit) {
    if (at >= limit) {
      return FAILED;
    }
    int c = Character.codePointAt(region.text, at);
    int end = at + Character.charCount(c);
    return end <= limit && set.test(c) ? end : FAILED;
  }

  private int before(int at) {
    return at - Character.charCount(Character.codePointBefore(region.text, at));
  }

  private int fork(int now, int later, int at) {
    push(later, at, at);
    return now;
  }

  private void setLoop(Node node, int rounds, int began) {
    set(node.register(), rounds);
    set(node.register() + 1, began);
  }

  private void set(int register, int value) {
    push(~register, registers[register], 0);
    registers[register] = value;
  }

  private void push(int first, int second, int third) {
    if (size == stack.length) {
      stack = Arrays.copyOf(stack, 2 * size);
    }
    stack[size++] = first;
    stack[size++] = second;
    stack[size++] = third;
  }

  private void dropChoices(int base) {
    int kept = base;
    for (int entry = base; entry < size; entry += ENTRY) {
      if (stack[entry] < 0) {
        stack[kept] = stack[entry];
        stack[kept + 1] = stack[entry + 1];
        kept += ENTRY;
      }
    }
    size = kept;
  }

  private void undoAll() {
    while (size > 0) {
      size -= ENTRY;
      registers[~stack[size]] = stack[size + 1];
    }
  }
}
