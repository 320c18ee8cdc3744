package io.github.movewright.search;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.search.internal.solve.SolvedStates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A puzzle solved once, for every state that can be reached from its start. {@link Solver#table}
 * makes it. A look-up takes the same time however large the table is. Immutable, and safe to share.
 *
 * <pre>{@code
 * Solver<Integer, Integer> counting =
 *     Solver.of(0, n -> n < 9 ? List.of(n + 2, n + 5) : List.of(), n -> n == 9);
 * StateTable<Integer, Integer> table = counting.table().orElseThrow();
 * System.out.println(table.bestMoves(0)); // [2, 5]
 * System.out.println(table.canWin(6)); // false
 * }</pre>
 *
 * <p>With {@link Solver#withKey}, it holds one of all the states with an equal key, and any of them
 * may be asked about. A state that the pruning calls hopeless cannot be won. Asking about any other
 * state that the table does not {@linkplain #contains contain} throws {@link
 * IllegalArgumentException}.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class StateTable<S, M> {
  private final SolvedStates<S, M> solved;
  private final Progress progress;

  /**
   * A legal move from a state of a table.
   *
   * @param next the state that it leads to
   * @param index the place in {@link StateTable#states} of that state or one with an equal key;
   *     negative if the table has none
   * @param isBest whether it is one of the {@link StateTable#bestMoves}
   * @param <S> a state
   * @param <M> a move
   */
  public record Exit<S, M>(M move, S next, int index, boolean isBest) {}

  StateTable(SolvedStates<S, M> solved, Progress progress) {
    this.solved = solved;
    this.progress = progress;
  }

  /** Returns the number of states. */
  public int size() {
    return solved.size();
  }

  /** Returns the number of states that are solved or can still be. */
  public int winnable() {
    return (int) IntStream.range(0, size()).filter(solved::canWin).count();
  }

  /** Returns the states, the start first and then by their distance from it. */
  public Stream<S> states() {
    return IntStream.range(0, size()).mapToObj(solved::state);
  }

  /** Returns whether the search reached a state, or one with an equal key. */
  public boolean contains(S state) {
    return solved.find(state) != SolvedStates.NONE;
  }

  /** Returns whether a state is solved or can still be. */
  public boolean canWin(S state) {
    return solved.canWin(nodeOf(state));
  }

  /** Returns the cost of a cheapest solution from a state, unless it cannot be won. */
  public OptionalLong costToGo(S state) {
    return costOf(nodeOf(state));
  }

  /**
   * Returns {@link #costToGo} for a packed state without making an object of it, for use in {@link
   * Solver#withPackedEstimate}.
   *
   * @throws IllegalArgumentException if the table does not hold the state, even if it was pruned
   * @throws IllegalStateException if the game takes no packed estimate, or the solver had a key
   */
  public OptionalLong packedCostToGo(long state) {
    int node = solved.findPacked(state);
    if (node == SolvedStates.NONE) {
      throw unknown("the packed state " + state);
    }
    return costOf(node);
  }

  /** Returns the fewest moves that a cheapest solution from a state has, unless it has none. */
  public OptionalInt movesToGo(S state) {
    int node = nodeOf(state);
    return solved.canWin(node) ? OptionalInt.of(solved.movesToGo(node)) : OptionalInt.empty();
  }

  /**
   * Returns the moves that begin a cheapest solution, in the order that they are listed; none if
   * the state is solved or cannot be won. A move that costs nothing is among them only if it lowers
   * {@link #movesToGo}, so playing any of them again and again always ends at a goal.
   */
  public List<M> bestMoves(S state) {
    return canWin(state)
        ? exits(state).stream().filter(Exit::isBest).map(Exit::move).toList()
        : List.of();
  }

  /** Returns the legal moves from a state, each once and in order; none if it is solved. */
  public List<Exit<S, M>> exits(S state) {
    int node = nodeOf(state);
    List<Exit<S, M>> exits = new ArrayList<>();
    solved
        .successors(state)
        .forEach(
            (move, next) -> {
              int target = solved.find(next);
              exits.add(new Exit<>(move, next, target, solved.isBest(state, node, move, target)));
            });
    return Collections.unmodifiableList(exits);
  }

  /** Returns how much work it took to make this table. */
  public Progress progress() {
    return progress;
  }

  @Override
  public String toString() {
    return "a table of " + counted(size(), "state");
  }

  private OptionalLong costOf(int node) {
    return solved.canWin(node) ? OptionalLong.of(solved.costToGo(node)) : OptionalLong.empty();
  }

  private int nodeOf(S state) {
    int node = solved.find(state);
    if (node == SolvedStates.NONE && !solved.isPruned(state)) {
      throw unknown(state);
    }
    return node;
  }

  private IllegalArgumentException unknown(Object state) {
    return new IllegalArgumentException(
        state
            + " is not in the table, which holds only what can be reached from "
            + solved.state(0));
  }
}
