package io.github.movewright.search.internal.solve;

import io.github.movewright.game.internal.RuleFaults;
import io.github.movewright.internal.values.AdaptiveHash;
import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.search.Budget;
import io.github.movewright.search.Solution;
import io.github.movewright.search.internal.tables.IntPages;
import io.github.movewright.search.internal.tables.NodeIndex;
import io.github.movewright.search.internal.tables.ObjectPages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A space of the user's own state objects. Of states with equal keys it keeps the first. */
final class ObjectStateSpace<S, M> extends StateSpace<S, M> {
  // Testing a state costs about as much as expanding four, so it is done ever more seldom.
  private static final int FIRST_TESTED_EXPANSION = 512;
  private static final int MOST_EXPANSIONS_UNTESTED = 8192;
  private static final int NODES_FOR_EACH_ONE_AUDITED = 512;
  private static final int NODES_AUDITED_FOR_A_PROOF = 128;

  // One state may have billions of candidates, so refusals count against a limit on states too.
  private static final int REFUSALS_FOR_A_STATE = 10_000;

  final PuzzleRules<S, M> rules;
  private final BooleanSupplier proceed;
  private final ValueCheck<S, M> values;
  private final int fingerprintOfStart;
  private final @Nullable Function<? super S, ?> key;
  private final ToLongFunction<? super S> estimate;
  private final IntPages hashes;
  private final ObjectPages<S> states;
  private final ObjectPages<Object> keys;
  private final AdaptiveHash hashing = new AdaptiveHash();
  private @Nullable KeyWatch<S> watch;
  private int mostKept;
  private int refusals;
  private long played;
  private int lastStuck;
  private boolean isSparse;
  private int betweenTests = FIRST_TESTED_EXPANSION;
  private int untilTest = FIRST_TESTED_EXPANSION;

  ObjectStateSpace(SearchProblem<S, M> problem, PuzzleRules<S, M> rules, Budget budget) {
    super(problem, budget);
    this.rules = rules;
    this.hashes = new IntPages(budget);
    this.states = new ObjectPages<>(budget);
    this.keys = new ObjectPages<>(budget);
    this.key = problem.key;
    this.estimate = problem.heuristic.forStates(problem.rules);
    this.proceed = () -> ++refusals % REFUSALS_FOR_A_STATE == 0 ? budget.spend() : budget.proceed();
    this.values = new ValueCheck<>(problem, rules, budget);
    this.watch = key == null ? null : new KeyWatch<>(problem);
    this.fingerprintOfStart = DeepValues.fingerprint(problem.start);
    intern(problem.start, NONE);
  }

  @Override
  void expand(int node, Edges<M> edges) {
    long playedBefore = played;
    if (watch != null && watch.picks()) {
      watch.expands(node, parentOf(node));
    }
    successors(
        states.get(node),
        (move, next) -> {
          noteMove();
          int sizeBefore = size();
          return report(move, intern(next, node), sizeBefore, edges);
        });
    lastStuck = played == playedBefore ? node : lastStuck;
  }

  /** Asks the rules for a state's successors, and watches them for slips. */
  void successors(S state, PuzzleRules.Successor<S, M> successor) {
    refusals = 0;
    if (--untilTest == 0) {
      betweenTests = Math.min(2 * betweenTests, MOST_EXPANSIONS_UNTESTED);
      untilTest = betweenTests;
      values.require(state, ValueCheck.MANY_MOVES);
    }
    rules.successors(state, proceed, successor);
    if (rolls.suspects()) {
      rolls.refuseIfRolls(
          state, () -> rules.successors(state, proceed, (move, next) -> budget.proceed()));
    }
  }

  /** Looks at the start after the very first move, as later ones may undo what that did to it. */
  void noteMove() {
    if (played++ == 0) {
      requireUnchanged(1);
    }
  }

  @Override
  void audit(boolean isProof) {
    int audited = (isProof ? NODES_AUDITED_FOR_A_PROOF : 0) + size() / NODES_FOR_EACH_ONE_AUDITED;
    requireUnchanged(Math.max(1, size() / Math.max(1, audited)));
    if (isProof && size() == 1) {
      // Every move has led back to the start, as it does if the rules hand back what they changed.
      values.require(problem.start, ValueCheck.MANY_MOVES);
      values.requireEqualStarts();
    }
  }

  /** Leaves the key untested. */
  void trustKey() {
    watch = null;
  }

  /** Throws if the key has merged states with different futures, as far as its tests show. */
  void testKey(boolean isProof) {
    if (watch != null && (!watch.gaps().isEmpty() || (isProof && watch.hasMissed()))) {
      long keys = Math.max(1, isSparse ? budget.progress().states() : size());
      S beforeDeadEnd = lastStuck == START ? null : state(parentOf(lastStuck));
      new TwinTrial<>(this, watch, keys).run(isProof, beforeDeadEnd);
    }
  }

  /** Returns whether the search gives few of its states a node. */
  boolean isSparse() {
    return isSparse;
  }

  /** Throws unless the start's first move leads to equal states each time, as look-ups need. */
  void requireFindable() {
    if (!hashing.hasMatched()) {
      values.require(problem.start, 1);
    }
  }

  @Override
  IllegalStateException otherMovesOf(S state) {
    requireUnchanged(1);
    values.require(state, ValueCheck.MANY_MOVES);
    requireLikeItsNode(state);
    return impure(state);
  }

  private void requireUnchanged(int stride) {
    if (DeepValues.fingerprint(problem.start) != fingerprintOfStart) {
      throw values.changed(problem.start);
    }
    for (int node = stride; node < size(); node += stride) {
      if (NodeIndex.mix(hashing.of(keyAt(node))) != hashes.get(node)) {
        throw values.changed(states.get(node));
      }
    }
  }

  private void requireLikeItsNode(S state) {
    int node = key == null ? NONE : find(state);
    if (node != NONE && !states.get(node).equals(state)) {
      Outlook.of(states.get(node), this).requireLike(Outlook.of(state, this), this, lost -> false);
    }
  }

  @Override
  DepthFirstStack depthFirstStack() {
    isSparse = true;
    return new ObjectDepthFirstStack<>(this, states.get(START));
  }

  @Override
  boolean isGoal(int node) {
    return rules.isGoal(states.get(node));
  }

  @Override
  long price(int node, M move) {
    return problem.costs.applyAsLong(states.get(node), move);
  }

  @Override
  long estimate(int node) {
    return estimateOf(states.get(node));
  }

  @Override
  S state(int node) {
    return states.get(node);
  }

  @Override
  int find(S state) {
    return nodeOfKey(problem.keyOf(state));
  }

  int nodeOfKey(Object wanted) {
    int hash = NodeIndex.mix(hashing.of(wanted));
    return index.nodeAt(slotOf(wanted, hash, index.firstSlot(hash)));
  }

  @Override
  int hashOf(int node) {
    return hashes.get(node);
  }

  @Override
  void clear() {
    super.clear();
    hashes.truncate(0);
    states.truncate(0);
    keys.truncate(0);
  }

  // The moves are found again by playing, since under a key the state that a move really reaches
  // may be the twin of the one that was kept.
  @Override
  Solution<S, M> solution(int[] chain, boolean cheapest) {
    MoveCosts<S, M> choice = cheapest ? problem.costs : MoveCosts.uniform();
    List<Transition<S, M>> transitions = new ArrayList<>(chain.length);
    S state = states.get(START);
    for (int i = 1; i < chain.length; i++) {
      Transition<S, M> transition = cheapestTransition(state, chain[i], choice);
      transitions.add(transition);
      state = transition.next();
    }
    requireLikeItsNode(state);
    return along(transitions);
  }

  private Transition<S, M> cheapestTransition(S from, int target, MoveCosts<S, M> cost) {
    List<Transition<S, M>> best = new ArrayList<>(1);
    Object wanted = keyAt(target);
    rules.successors(
        from,
        () -> true,
        (move, next) -> {
          Object reached = problem.keyOf(next);
          if (!reached.equals(wanted) || NodeIndex.mix(hashing.of(reached)) != hashes.get(target)) {
            return true;
          }
          if (best.isEmpty()
              || cost.applyAsLong(from, move) < cost.applyAsLong(from, best.get(0).move())) {
            best.add(0, new Transition<>(move, next));
          }
          return !cost.isUniform();
        });
    if (best.isEmpty()) {
      throw otherMovesOf(from);
    }
    return best.get(0);
  }

  /** Returns a state's node, new if need be, or {@link #NONE} if it is pruned or over budget. */
  int intern(S state, int parent) {
    Object wanted = problem.keyOf(state);
    int hash = NodeIndex.mix(hashing.of(wanted));
    int slot = index.firstSlot(hash);
    int node = index.nodeAt(slot);
    KeyWatch<S> looker = watch != null && node != NONE && watch.looksAt(node) ? watch : null;
    if (looker != null && looker.isNoTwin(state, states.get(node))) {
      hashing.noteMatch();
      return budget.proceed() ? node : NONE;
    }
    slot = slotOf(wanted, hash, slot);
    node = index.nodeAt(slot);
    if (node != NONE) {
      if (looker != null) {
        looker.note(state, states.get(node));
      }
      return budget.proceed() ? node : NONE;
    }
    if ((parent != NONE && problem.isPruned(state)) || !budget.spend()) {
      return NONE;
    }
    // After a clear, new states only take the place of old ones.
    if (size() == mostKept) {
      mostKept++;
      budget.keep(key == null ? state : new Object[] {state, wanted});
    }
    states.add(state);
    hashes.add(hash);
    if (key != null) {
      keys.add(wanted);
    }
    node = number(slot, hash, parent);
    if (hashing.changesAfterNewKey()) {
      for (int each = 0; each < size(); each++) {
        hashes.set(each, NodeIndex.mix(hashing.of(keyAt(each))));
      }
      index.refill(size(), this::hashOf);
    }
    return node;
  }

  /** Notes that a search takes a state for the one at a node, if there is one. */
  void noteMerge(S state, int node) {
    if (watch != null
        && node != NONE
        && watch.looksAt(node)
        && !watch.isNoTwin(state, states.get(node))) {
      watch.note(state, states.get(node));
    }
  }

  Object keyAt(int node) {
    return key == null ? states.get(node) : keys.get(node);
  }

  private int slotOf(Object wanted, int hash, int firstSlot) {
    ObjectPages<?> known = key == null ? states : keys;
    int slot = firstSlot;
    while (index.nodeAt(slot) != NONE && !hashing.matches(wanted, known.get(index.nodeAt(slot)))) {
      slot = index.nextSlot(slot, hash);
    }
    return slot;
  }

  long estimateOf(S state) {
    try {
      return Math.max(estimate.applyAsLong(state), 0);
    } catch (RuntimeException thrown) {
      throw RuleFaults.of("estimate", state, thrown);
    }
  }
}
