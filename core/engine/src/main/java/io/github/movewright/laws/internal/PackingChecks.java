package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Likeness.text;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.CostedPacking;
import io.github.movewright.game.Packing;
import io.github.movewright.game.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The check that a {@link Packing} agrees with the plain rules. */
final class PackingChecks {
  private PackingChecks() {}

  static <S, M> void agrees(Packing<S, M> packing, Visit<S, M> visit) {
    try {
      long packed = packing.pack(visit.state());
      compareStates(packing, packed, visit.position());
      compareMoves(packing, packed, visit);
      if (packing instanceof CostedPacking<S, M> priced
          && visit.position().game instanceof CostedGame<S, M> game) {
        compareCosts(priced, packed, game, visit);
      }
    } catch (Violation violation) {
      throw violation;
    } catch (RuntimeException thrown) {
      throw Law.PACKING.broken("the packing threw " + thrown, thrown);
    }
  }

  private static <S> void compareStates(Packing<S, ?> packing, long packed, Position<S, ?> plain) {
    S unpacked = packing.unpack(packed);
    if (!plain.state.equals(unpacked)) {
      throw Law.PACKING.broken("unpack(pack(state)) gives " + text(unpacked));
    }
    boolean solved = packing.isSolved(packed);
    Status status = plain.status();
    if (solved != (status.isSolved() || (status.isWinFor(1) && plain.game.players() == 1))) {
      throw Law.PACKING.broken("isSolved is " + solved + ", but the status is " + plain.status());
    }
  }

  private static <S, M> void compareCosts(
      CostedPacking<S, M> packing, long packed, CostedGame<S, M> game, Visit<S, M> visit) {
    for (MoveOrWait<M> trial : visit.trials()) {
      M move = trial.move();
      if (move != null) {
        long plain =
            Position.ask(() -> "cost(state, " + trial + ")", () -> game.cost(visit.state(), move));
        long cost = packing.packedCost(packed, move);
        if (cost != plain) {
          throw Law.PACKING.broken(
              "packedCost of " + trial + " is " + cost + ", but cost is " + plain);
        }
      }
    }
  }

  private static <S, M> void compareMoves(Packing<S, M> packing, long packed, Visit<S, M> visit) {
    List<M> moves = new ArrayList<>();
    Map<M, Long> successors = new LinkedHashMap<>();
    packing.successors(
        packed,
        (move, next) -> {
          moves.add(move);
          successors.put(move, next);
        });
    List<M> plainMoves = visit.position().moves();
    if (!moves.equals(plainMoves)) {
      throw Law.PACKING.broken(
          "successors gives " + text(moves) + ", but moves(state) gives " + text(plainMoves));
    }
    for (MoveOrWait<M> trial : visit.trials()) {
      Long next = successors.get(trial.move());
      if (next == null) {
        continue;
      }
      S plainNext = visit.position().askAccepted(trial).state();
      if (next != packing.pack(plainNext)) {
        throw Law.PACKING.broken(
            "successors takes %s to %s (packed as %s), but play takes it to %s (packed as %s)"
                .formatted(
                    trial,
                    text(packing.unpack(next)),
                    next,
                    text(plainNext),
                    packing.pack(plainNext)));
      }
    }
  }
}
