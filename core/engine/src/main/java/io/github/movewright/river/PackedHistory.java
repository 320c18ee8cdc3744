package io.github.movewright.river;

import io.github.movewright.game.Packing;
import io.github.movewright.game.Step;
import io.github.movewright.game.internal.FirstAnswers;
import io.github.movewright.internal.CachingPacking;
import io.github.movewright.internal.InterningPacking;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/**
 * A river with history rules in a {@code long}. The low half is the {@link PackedRiver}'s
 * arrangement. The high half numbers what is remembered, in the order that it is met, so no value
 * is ever taken for another however many there are.
 */
final class PackedHistory<T>
    implements Packing<Banks<T>, Crossing<T>>, InterningPacking, CachingPacking {
  static final int ARRANGEMENT_BITS = Integer.SIZE;

  private static final int REFUSED = -1;
  private static final int SLOTS_PER_CREW = 32;
  private static final int MOST_SLOTS = 1 << 16;

  private final PlainRiver<T> river;
  private final PackedRiver<T> arrangements;
  private final List<List<Banks.Memory>> memories = new ArrayList<>();
  private final Map<List<Banks.Memory>, Integer> numbers = new HashMap<>();
  private final List<FirstAnswers<Group<T>>> first = new ArrayList<>();
  private Consumer<Object> listener = kept -> {};
  private long asked;

  // The rules' latest answers. The cache is direct-mapped, as there may be no end of questions.
  private final long[] questions;
  private final int[] answers;

  PackedHistory(PlainRiver<T> river, PackedRiver<T> arrangements, int crews) {
    this.river = river;
    this.arrangements = arrangements;
    questions = new long[Math.min(Integer.highestOneBit(crews + 1) * SLOTS_PER_CREW, MOST_SLOTS)];
    answers = new int[questions.length];
  }

  @Override
  public void onKeep(Consumer<Object> listener) {
    this.listener = listener;
  }

  @Override
  public void requireSameAnswers(boolean isProof) {
    arrangements.requireSameAnswers(isProof);
    first.forEach(ofRule -> ofRule.requireSame(isProof));
  }

  @Override
  public long pack(Banks<T> state) {
    return join(arrangements.pack(state), numberOf(river.rules.recall(state.memories())));
  }

  @Override
  public Banks<T> unpack(long state) {
    return arrangements.unpack(arrangementOf(state)).remembering(memories.get(memoryOf(state)));
  }

  @Override
  public void successors(long state, ObjLongConsumer<Crossing<T>> next) {
    if (isSolved(state)) {
      return;
    }
    long before = arrangementOf(state);
    arrangements.generate(
        before,
        PackedVisitedSet.NONE,
        (crossing, after) -> {
          int memory = memoryAfter(memoryOf(state), crossing.crew(), before, after);
          if (memory != REFUSED) {
            next.accept(crossing, join(after, memory));
          }
        });
  }

  @Override
  public boolean isSolved(long state) {
    return river.definition.goal() == null
        ? arrangements.isSolved(arrangementOf(state))
        : river.isSolved(unpack(state));
  }

  private int memoryAfter(int memory, Group<T> crew, long before, long after) {
    // The change of arrangement tells the crew and both banks, and is never 0 as an empty slot is.
    long question = ((after - before) << (Integer.SIZE - 1)) | memory;
    int slot = PackedGroupMap.spread(question, questions.length);
    if (questions[slot] != question) {
      Bank from = PackedRiver.boatOf(before);
      Bank to = PackedRiver.boatOf(after);
      // Testing the 1st, 2nd, 4th, 8th... question costs next to nothing.
      if (Long.bitCount(++asked) == 1) {
        river.rules.requireValues(memories.get(memory), crew, from, to, first);
      }
      Step<List<Banks.Memory>> step = river.rules.remember(memories.get(memory), crew, from, to);
      answers[slot] = step.isAccepted() ? numberOf(step.orElseThrow()) : REFUSED;
      questions[slot] = question;
    }
    return answers[slot];
  }

  private int numberOf(List<Banks.Memory> remembered) {
    Integer known = numbers.putIfAbsent(remembered, memories.size());
    if (known != null) {
      return known;
    }
    memories.add(remembered);
    listener.accept(remembered);
    return memories.size() - 1;
  }

  private static long join(long arrangement, int memory) {
    return ((long) memory << ARRANGEMENT_BITS) | arrangement;
  }

  private static long arrangementOf(long state) {
    return state & ((1L << ARRANGEMENT_BITS) - 1);
  }

  private static int memoryOf(long state) {
    return (int) (state >>> ARRANGEMENT_BITS);
  }
}
