package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Likeness.text;

import io.github.movewright.game.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The checks that {@code moves} and {@code play} agree. */
final class LegalityChecks {
  private LegalityChecks() {}

  static <S, M> void listedMovesAreAccepted(Visit<S, M> visit) {
    Position<S, M> position = visit.position();
    List<M> moves = position.moves();
    List<M> again = position.askMoves();
    if (!Likeness.same(moves, again)) {
      throw Law.LISTED_MOVES.broken(
          "moves(state) gave " + text(moves) + " and then " + text(again));
    }
    Set<M> seen = new HashSet<>(2 * moves.size());
    for (M move : moves) {
      if (!seen.add(move)) {
        throw Law.LISTED_MOVES.broken("moves(state) lists " + text(move) + " twice");
      }
    }
    if (!position.status().isOver()) {
      visit.trials().forEach(position::askAccepted);
    }
  }

  static <S, M> void unlistedMovesAreRefused(Visit<S, M> visit) {
    if (visit.foreignMoves().isEmpty()) {
      return;
    }
    Set<M> settled = new HashSet<>(visit.position().moves());
    for (M move : visit.foreignMoves()) {
      if (settled.add(move)) {
        requireRefused(visit.position(), move);
      }
    }
  }

  private static <S, M> void requireRefused(Position<S, M> position, M move) {
    Step<S> step;
    String reason;
    try {
      step = position.game.play(position.state, move);
      reason = step.isAccepted() ? "" : step.refusal().orElseThrow().reason().strip();
    } catch (RuntimeException | AssertionError thrown) {
      throw Law.UNLISTED_MOVES.broken(unlisted(position, move) + " threw " + thrown, thrown);
    }
    if (reason.isEmpty()) {
      String fault = step.isAccepted() ? " accepts it" : " refuses it with a blank reason";
      throw Law.UNLISTED_MOVES.broken(unlisted(position, move) + fault);
    }
    position.requireUnchangedBy(() -> "the refused " + MoveOrWait.of(move).call());
  }

  private static <M> String unlisted(Position<?, M> position, M move) {
    String why =
        position.status().isOver() ? "the game is over" : "moves(state) leaves out " + text(move);
    return why + ", but " + MoveOrWait.of(move).call();
  }
}
