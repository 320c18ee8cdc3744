package io.github.movewright.puzzles.river;

import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.river.RiverScene.Standing;
import io.github.movewright.river.Bank;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Group;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.RiverRefusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A move that the player tries. If it is refused, the scene keeps its code, from which the looks
 * find out again whom to point at.
 *
 * @param code from 1 to 3 for casting off to a bank, and above that for a slot that boards
 * @param party who is to board
 */
record Attempt<T>(RiverScene<T> scene, int code, BoatMove<T> move, List<Standing<T>> party) {
  private static final int FIRST_SLOT = 1 + Bank.values().length;

  static <T> Attempt<T> castOff(RiverScene<T> scene, Bank to) {
    boolean hasIsland = scene.roster.river.banks().contains(Bank.ISLAND);
    return new Attempt<>(
        scene, 1 + to.ordinal(), hasIsland ? BoatMove.castOff(to) : BoatMove.castOff(), List.of());
  }

  /** Returns the boarding of one of a slot, together with all who are picked. */
  static <T> Attempt<T> board(RiverScene<T> scene, int slot) {
    List<Standing<T>> party = new ArrayList<>();
    Group<T> group = Group.empty();
    for (Standing<T> standing : scene.standings) {
      int count = Math.max(scene.picked(standing), standing.slot().index() == slot ? 1 : 0);
      if (count > 0 && scene.isWaitingHere(standing)) {
        party.add(standing);
        group = group.plus(standing.slot().member(), count);
      }
    }
    return new Attempt<>(scene, FIRST_SLOT + slot, BoatMove.board(group), party);
  }

  /** Returns the cells of those who are involved in the last refusal, if it still stands. */
  static <T> Set<Cell> blamedIn(RiverScene<T> scene) {
    int code = scene.scene.choice(scene.refusalName());
    if (code <= 0 || scene.scene.isReplay()) {
      return Set.of();
    }
    Attempt<T> attempt =
        code < FIRST_SLOT
            ? castOff(scene, Bank.values()[code - 1])
            : board(scene, code - FIRST_SLOT);
    return attempt.refusal().map(attempt::blamed).orElse(Set.of());
  }

  Optional<RiverRefusal> refusal() {
    return HandPlay.of(scene.roster.river)
        .play(scene.state, move)
        .refusal()
        .map(RiverRefusal.class::cast);
  }

  private Set<Cell> blamed(RiverRefusal refusal) {
    Set<Object> involved = new HashSet<>(refusal.involved().distinct());
    return scene.standings.stream()
        .filter(standing -> involved.contains(standing.slot().member()))
        .filter(standing -> wouldBeAt(refusal.bank(), standing))
        .map(Standing::cell)
        .collect(Collectors.toSet());
  }

  /** Returns whether the move would leave someone on a bank, or else put them in the boat. */
  private boolean wouldBeAt(Optional<Bank> bank, Standing<T> standing) {
    if (bank.isEmpty()) {
      return standing.isAboard() || party.contains(standing);
    }
    return standing.isAboard() ? bank.get() != scene.here : bank.get() == standing.bank();
  }
}
