package io.github.movewright.search.internal.solve;

import io.github.movewright.search.Solution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last best solution for which a solver's key was tested in full. The rest of a best way is a
 * best way too, so a search that starts on it and does as well needs no test. That is what hints
 * do. Threads may share it.
 */
final class TestedWay<S, M> {
  private volatile @Nullable Best<S, M> tested;

  /** A solution that is best by its number of moves, or else by its cost. */
  record Best<S, M>(Solution<S, M> way, boolean countsMoves) {}

  void remember(Best<S, M> best) {
    tested = best;
  }

  /** Returns whether a solution is as good as the rest of the tested one from the same state. */
  boolean vouchesFor(Best<S, M> found, SearchProblem<S, M> problem) {
    Best<S, M> known = tested;
    if (known == null || known.countsMoves != found.countsMoves) {
      return false;
    }
    List<M> moves = known.way.moves();
    int at = moves.size() - found.way.moves().size();
    return at >= 0
        && known.way.states().get(at).equals(problem.start)
        && problem.keyOf(known.way.states().get(at)).equals(problem.keyOf(problem.start))
        && (found.countsMoves || moves.subList(at, moves.size()).equals(found.way.moves()));
  }
}
