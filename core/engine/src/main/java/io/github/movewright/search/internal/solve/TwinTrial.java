package io.github.movewright.search.internal.solve;

import static io.github.movewright.search.internal.solve.Differences.SYMMETRY;
import static io.github.movewright.search.internal.solve.Differences.partsOf;
import static io.github.movewright.search.internal.solve.StateSpace.NONE;

import io.github.movewright.game.RuleException;
import io.github.movewright.internal.values.ValueMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays on from twins after a search, and throws if one has another future than the state that was
 * kept. A test asks the rules about the twin, and compares that with its node's signature.
 *
 * <p>What a key leaves out may matter in one place only: a player who holds a door's key moves like
 * one who does not, until they come to the door. So each sort of omission is followed through the
 * keys that the search met, and before a proof through all of them. A false symmetry mostly shows
 * all over, so mirror images are sampled.
 */
final class TwinTrial<S, M> {
  /** Up to this many keys, each can be tested for an omission. */
  static final int MIDDLE_SIZE = 32_768;

  /** Up to this many keys, each can be tested against a mirror image. */
  static final int SMALL_SIZE = 400;

  private static final int KEYS_FOR_A_TEST = 2048;

  // These end the tests where there is no end of twins.
  private static final int MOST_TESTS_A_KEY = 16;
  private static final int LEAST_TESTS = 4096;

  private final ObjectStateSpace<S, M> space;
  private final KeyWatch<S, M> watch;
  private final boolean isSparse;
  private final Differences differences = new Differences();
  private final Successors<S, M> ofKept;
  private final Successors<S, M> ofTwin;

  // Omissions are followed depth first, as it takes a long walk to use up fuel.
  private final Deque<Twin<S>> omissions = new ArrayDeque<>();
  private final Deque<Twin<S>> samples = new ArrayDeque<>();
  private long testsLeft;
  private long samplesLeft;

  // Keys that the search has no node for are numbered on from its last.
  private final ValueMap<Object, Integer> nodesBeyond = new ValueMap<>();
  private final List<S> keptBeyond = new ArrayList<>();

  private @Nullable Place<S>[] places;
  private int nextNoted;
  private int nextSwept;

  /** A node that twins have come to. */
  private static final class Place<S> {
    final int node;
    final S kept;
    final @Nullable Object[] parts;
    long signature;
    boolean hasSample;
    @Nullable Twin<S> last;

    Place(int node, S kept, long signature) {
      this.node = node;
      this.kept = kept;
      this.parts = partsOf(kept);
      this.signature = signature;
    }
  }

  /**
   * One in a place's list of twins.
   *
   * @param differing the parts in which it is unlike the state that was kept
   * @param omitted those of them that are not put down to a symmetry
   */
  private record Twin<S>(
      S state, Place<S> place, int sort, long differing, long omitted, @Nullable Twin<S> before) {}

  /**
   * Prepares a trial.
   *
   * @param isSparse whether the search gave few of its states a node, so that tests go beyond those
   */
  @SuppressWarnings("unchecked") // an array of a generic type
  TwinTrial(
      ObjectStateSpace<S, M> space,
      KeyWatch<S, M> watch,
      long keys,
      boolean isSparse,
      boolean isProof) {
    this.space = space;
    this.watch = watch;
    this.isSparse = isSparse;
    this.ofKept = new Successors<>(space, this::nodeOf);
    this.ofTwin = new Successors<>(space, this::nodeOf);
    this.places = (Place<S>[]) new Place<?>[space.size()];
    int table = IterativeDeepeningAStar.TablePolicy.USUAL.size();
    long all = LEAST_TESTS + (isSparse ? Math.min(keys, table) : MOST_TESTS_A_KEY * keys);
    testsLeft = isProof ? all : Math.min(all, allowance(MIDDLE_SIZE, keys));
    samplesLeft = allowance(SMALL_SIZE, keys);
  }

  /**
   * Returns how many tests a search gets: a small share of its keys, and enough for all of them up
   * to a size. Beyond that these could reach only a few of the keys, so they dwindle.
   */
  static long allowance(long size, long keys) {
    return keys / KEYS_FOR_A_TEST + Math.min(size, size * size / keys);
  }

  /** Throws if a twin is unlike its node. Returns whether the allowance was enough for all. */
  boolean run() {
    for (boolean more = true; more && space.budget.proceed(); ) {
      try {
        more = step();
      } catch (RuleException beyondTheSearch) {
        // The search did without this state, so its fault must not spoil the answer.
      }
    }
    return testsLeft > 0 && samplesLeft > 0 && !space.budget.isExhausted();
  }

  private boolean step() {
    boolean sweepsForOmissions = testsLeft > 0 && differences.areAllOmissions();
    if (testsLeft > 0 && !omissions.isEmpty()) {
      testOmission(omissions.removeLast());
    } else if (nextNoted < watch.twins.size()) {
      S noted = watch.twins.get(nextNoted++);
      offer(noted, nodeOf(noted), 0);
    } else if (nextSwept < space.size()
        && (sweepsForOmissions
            || (samplesLeft > 0 && samples.isEmpty() && !differences.areAllOmissions()))) {
      sweep(nextSwept++, sweepsForOmissions);
    } else if (samplesLeft > 0 && !samples.isEmpty()) {
      samplesLeft--;
      test(samples.removeFirst());
    } else {
      return false;
    }
    return true;
  }

  // It may have been queued before its symmetry was known.
  private void testOmission(Twin<S> twin) {
    if (!differences.showSymmetry(twin.omitted)) {
      testsLeft--;
      test(twin);
    } else if (!twin.place.hasSample) {
      twin.place.hasSample = true;
      samples.addLast(twin);
    }
  }

  // Where moves go one way only, the twins that were noted need not lead to all the others.
  private void sweep(int node, boolean isForOmissions) {
    if (places[node] == null
        ? watch.mayLeadToATwin(node)
        : isForOmissions && watch.leadsToARareTwin(node)) {
      if (isForOmissions) {
        testsLeft--;
      } else {
        samplesLeft--;
      }
      ofKept.playFrom(space.state(node));
      offerAll(ofKept, 0);
    }
  }

  private void test(Twin<S> twin) {
    Place<S> place = twin.place;
    boolean isSigned = place.signature != KeyWatch.UNSIGNED;
    boolean isGoal = space.rules.isGoal(twin.state);
    if (isGoal != (!isSigned && space.rules.isGoal(place.kept))) {
      Outlook.requireAlike(place.kept, twin.state, space);
    }
    if (isGoal || isOutOfReach(twin)) {
      return;
    }
    if (!isSigned) {
      place.signature = ofKept.playFrom(place.kept);
      offerAll(ofKept, 0);
    }
    long signature = ofTwin.playFrom(twin.state);
    boolean isInOrder = signature == place.signature;
    if (isInOrder) {
      differences.noteSameOrder(twin.differing);
    } else if (!KeyWatch.leadAlike(signature, place.signature)) {
      Outlook.requireAlike(place.kept, twin.state, space);
    } else if (differences.wantsLesson(twin.differing)) {
      if (isSigned) {
        ofKept.playFrom(place.kept);
      }
      differences.learn(place.kept, twin.state, ofKept.pairedWith(ofTwin));
    }
    // An omission must not get lost where the search has kept the mirror image.
    offerAll(ofTwin, isInOrder || twin.omitted != twin.differing ? twin.omitted : 0);
  }

  // A node that the search had no need to expand lies on no better way, and nor does its twin.
  private boolean isOutOfReach(Twin<S> twin) {
    return !isSparse
        && watch.isUnexpanded(twin.place.node)
        && space.estimateOf(twin.state) >= space.estimateOf(twin.place.kept);
  }

  private void offerAll(Successors<S, M> next, long omittedBefore) {
    for (int move = 0; move < next.states.size(); move++) {
      offer(next.states.get(move), next.nodeAt(move), omittedBefore);
    }
  }

  /** Queues a state to be tested, if it is a twin of a sort that its node has not had. */
  private void offer(S state, int node, long omittedBefore) {
    if (node == NONE || state.equals(keptAt(node))) {
      return;
    }
    Place<S> place = placeOf(node);
    if (place.last != null && state.equals(place.last.state)) {
      return;
    }
    @Nullable Object[] parts = partsOf(state);
    long differing = Differences.between(place.parts, parts);
    long omitted = differences.omittedOf(differing, omittedBefore);
    int sort = differences.sortOf(place.parts, parts, omitted);
    boolean isOmission = sort != SYMMETRY;
    for (Twin<S> known = place.last; known != null && isOmission; known = known.before) {
      isOmission = known.sort != sort;
    }
    boolean isSample =
        (sort == SYMMETRY || omitted != differing)
            && !place.hasSample
            && samples.size() < samplesLeft;
    if ((isOmission || isSample) && !space.problem.isPruned(state)) {
      place.last = new Twin<>(state, place, sort, differing, omitted, place.last);
      place.hasSample |= isSample;
      (isOmission ? omissions : samples).addLast(place.last);
      space.budget.keep(state);
    }
  }

  private Place<S> placeOf(int node) {
    Place<S> place = places[node];
    if (place == null) {
      // The search signs its moves without their costs.
      place =
          new Place<>(
              node, keptAt(node), space.uniform ? watch.signatureOf(node) : KeyWatch.UNSIGNED);
      places[node] = place;
      space.budget.keep(place.parts);
    }
    return place;
  }

  /** Returns the node of a state's key, new if need be, or {@link StateSpace#NONE} if pruned. */
  private int nodeOf(S state) {
    Object key = space.problem.keyOf(state);
    int node = space.nodeOfKey(key);
    return node != NONE || space.problem.isPruned(state) ? node : nodeBeyond(key, state);
  }

  private int nodeBeyond(Object key, S state) {
    int unused = space.size() + keptBeyond.size();
    int node = nodesBeyond.computeIfAbsent(key, unmet -> unused);
    if (node == unused) {
      keptBeyond.add(state);
      space.budget.keep(new Object[] {state, key});
      if (node == places.length) {
        places = Arrays.copyOf(places, node + node / 2 + 1);
      }
    }
    return node;
  }

  private S keptAt(int node) {
    return node < space.size() ? space.state(node) : keptBeyond.get(node - space.size());
  }
}
