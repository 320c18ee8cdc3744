package io.github.movewright.search.internal.solve;

import static io.github.movewright.search.internal.solve.Differences.SYMMETRY;
import static io.github.movewright.search.internal.solve.Differences.hashesOf;

import io.github.movewright.game.RuleException;
import io.github.movewright.internal.values.ValueMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays on from twins after a search, and throws if two of them have different futures.
 *
 * <p>What a key leaves out may matter in one place only: a player who holds a door's key moves like
 * one who does not, until they come to the door. So each sort of omission is followed through the
 * keys that the search met, and before a proof through all of them. A false symmetry mostly shows
 * all over, so mirror images are sampled.
 */
final class TwinTrial<S, M> {
  private static final int TESTS_A_KEY = 16;
  private static final int SPARE_TESTS = 4096;
  private static final int KEYS_A_SAMPLE = 2048;

  // Beyond this many tests, a search that has found a solution gives them only a small share.
  private static final int AMPLE_TESTS = 16_384;
  private static final int KEYS_A_FURTHER_TEST = 256;

  // A small search is over in a blink, so it can afford more samples than its share.
  private static final int KEYS_TIMES_SPARE_SAMPLES = 1 << 17;
  private static final int MOST_SPARE_SAMPLES = 512;

  private final ObjectStateSpace<S, M> space;
  private final boolean isSparse;
  private final Differences differences = new Differences();
  private final ValueMap<Object, Place<S>> places = new ValueMap<>();

  // Omissions are followed depth first, as it takes a long walk to use up fuel.
  private final Deque<Test<S>> omissions = new ArrayDeque<>();
  private final Deque<Test<S>> samples = new ArrayDeque<>();
  private long testsLeft;
  private long samplesLeft;

  /** The state that a search kept for a key, and another that it took for the same. */
  record Twins<S>(Object key, S kept, S dropped) {}

  @SuppressWarnings("ArrayRecordComponent") // tests are never compared
  private record Test<S>(Place<S> place, S one, int[] ofOne, S other, int[] ofOther) {}

  /** The state that stands for a key, and the sorts of twin that have come there. */
  private static final class Place<S> {
    final S state;
    final int[] hashes;
    int[] sorts = {};

    Place(S state) {
      this.state = state;
      this.hashes = hashesOf(state);
    }

    boolean add(int sort) {
      for (int known : sorts) {
        if (known == sort) {
          return false;
        }
      }
      sorts = Arrays.copyOf(sorts, sorts.length + 1);
      sorts[sorts.length - 1] = sort;
      return true;
    }
  }

  TwinTrial(ObjectStateSpace<S, M> space, long keys, boolean isSparse, boolean isProof) {
    this.space = space;
    this.isSparse = isSparse;
    int table = IterativeDeepeningAStar.TablePolicy.USUAL.size();
    long thorough = SPARE_TESTS + (isSparse ? Math.min(keys, table) : TESTS_A_KEY * keys);
    testsLeft = isProof ? thorough : Math.min(thorough, AMPLE_TESTS + keys / KEYS_A_FURTHER_TEST);
    samplesLeft =
        keys / KEYS_A_SAMPLE + Math.min(MOST_SPARE_SAMPLES, KEYS_TIMES_SPARE_SAMPLES / keys);
  }

  void run(List<Twins<S>> merges) {
    for (Twins<S> twins : merges) {
      follow(() -> offer(twins.key, twins.kept, twins.dropped));
    }
    // Where moves go one way only, the twins that were kept need not lead to all the others.
    boolean sweeps = differences.areAllOmissions();
    for (int node = 0; sweeps && node < space.size() && mayGoOn(); node++) {
      if (!places.containsKey(space.keyAt(node))) {
        S state = space.state(node);
        follow(() -> offerSuccessors(state));
      }
    }
    while (!samples.isEmpty() && mayGoOn()) {
      follow(() -> test(samples.removeFirst()));
    }
  }

  private boolean mayGoOn() {
    return testsLeft > 0 && space.budget.proceed();
  }

  /** Takes a step, and then tests all the omissions that it leads to. */
  private void follow(Runnable first) {
    Runnable rest = () -> testUnlessMirrored(omissions.removeLast());
    for (Runnable step = first; mayGoOn() && (step == first || !omissions.isEmpty()); step = rest) {
      try {
        step.run();
      } catch (RuleException beyondTheSearch) {
        // The search did without this state, so its fault must not spoil the answer.
      }
    }
  }

  private void offerSuccessors(S state) {
    Outlook<S> outlook = Outlook.of(state, space);
    for (int move = 0; move < outlook.next().size(); move++) {
      offer(outlook.keys().get(move), outlook.next().get(move), outlook.next().get(move));
    }
  }

  // A pair may have been queued before its symmetry was known.
  private void testUnlessMirrored(Test<S> test) {
    if (differences.sortOf(test.ofOne, test.ofOther) == SYMMETRY) {
      sample(test);
    } else {
      differences.learn(test.ofOne, test.ofOther, test(test));
      // Both states of this pair may gain something that the key omits. That shows only against
      // the state that the search kept, so its successors are offered too.
      if (!test.one.equals(test.place.state)) {
        offerSuccessors(test.place.state);
      }
    }
  }

  /** Returns the pairs that the moves lead to, or none if they come in the same order. */
  private List<List<S>> test(Test<S> test) {
    testsLeft--;
    Outlook<S> one = Outlook.of(test.one, space);
    Outlook<S> other = Outlook.of(test.other, space);
    List<S> matched = one.requireLike(other, space);
    boolean isReordered = !one.keys().equals(other.keys());
    List<List<S>> reordered = new ArrayList<>();
    for (int move = 0; move < other.next().size() && !space.budget.isExhausted(); move++) {
      offer(other.keys().get(move), matched.get(move), other.next().get(move));
      if (isReordered) {
        reordered.add(List.of(matched.get(move), other.next().get(move)));
      }
    }
    return reordered;
  }

  /**
   * Queues a state to be compared with the one that was kept for its key or, if those are mirror
   * images, with its peer: the state that its twin reached by the matching move.
   */
  private void offer(Object key, S peer, S state) {
    Place<S> place = placeOf(key, peer, state);
    if (place == null
        || (state.equals(place.state) && state.equals(peer))
        || space.problem.isPruned(state)) {
      return;
    }
    int[] hashes = hashesOf(state);
    Test<S> test = new Test<>(place, place.state, place.hashes, state, hashes);
    int sort = differences.sortOf(place.hashes, hashes);
    if (sort == SYMMETRY) {
      if (!state.equals(place.state)) {
        sample(test);
      }
      // An omission must not get lost where the search has kept the mirror image.
      test = new Test<>(place, peer, hashesOf(peer), state, hashes);
      sort = differences.sortOf(test.ofOne, hashes);
    }
    if (sort != SYMMETRY && place.add(sort)) {
      omissions.addLast(test);
    }
  }

  private void sample(Test<S> test) {
    if (samplesLeft > 0 && test.place.add(SYMMETRY)) {
      samplesLeft--;
      samples.addLast(test);
    }
  }

  /** Returns null beyond the search, and for a state that is merely the one that was kept. */
  private @Nullable Place<S> placeOf(Object key, S peer, S state) {
    Place<S> place = places.get(key);
    if (place == null) {
      int node = space.nodeOfKey(key);
      S kept = node == StateSpace.NONE ? peer : space.state(node);
      if ((node == StateSpace.NONE && !isSparse) || kept.equals(state)) {
        return null;
      }
      place = new Place<>(kept);
      places.put(key, place);
      space.budget.keep(new Object[] {state, key});
    }
    return place;
  }
}
