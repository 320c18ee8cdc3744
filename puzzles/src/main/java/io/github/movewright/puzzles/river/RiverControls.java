package io.github.movewright.puzzles.river;

import io.github.movewright.river.Bank;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Group;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.Mooring;
import io.github.movewright.river.RiverRefusal;
import io.github.movewright.view.Action;
import io.github.movewright.view.Scene;
import java.util.Optional;

/** What clicks and keys do on a {@link RiverScreen}. */
final class RiverControls<T> {
  private final HandPlay<T> game;
  private final RiverScreen<T> screen;
  private final CastRows<T> rows;

  RiverControls(HandPlay<T> game, RiverScreen<T> screen) {
    this.game = game;
    this.screen = screen;
    this.rows = screen.rows;
  }

  Action<BoatMove<T>> click(Scene<Mooring<T>> scene) {
    Mooring<T> state = scene.state();
    int row = scene.cell().y();
    Optional<Bank> bank = screen.bankOf(scene.panel());
    if (bank.isEmpty()) {
      return rows.shown(row, state.aboard(), true) > 0
          ? attempt(state, BoatMove.leave(Group.of(rows.member(row))))
          : screen.destinationOf(state, row).map(to -> castOff(state, to)).orElseGet(Action::none);
    }
    if (rows.shown(row, state.ashore(bank.get()), false) == 0) {
      return Action.none();
    }
    return bank.get() == state.banks().boat()
        ? attempt(state, BoatMove.board(party(scene, row)))
        : Action.say("The boat is at the " + state.banks().boat() + ".");
  }

  /** Where there is a choice, the boat goes to the bank that the cursor is on. */
  Action<BoatMove<T>> castOff(Scene<Mooring<T>> scene) {
    Mooring<T> state = scene.state();
    var destinations = game.river().destinations(state.banks().boat());
    if (destinations.size() == 1) {
      return castOff(state, destinations.get(0));
    }
    return screen
        .bankOf(scene.panel())
        .or(() -> screen.destinationOf(state, scene.cell().y()))
        .filter(destinations::contains)
        .map(to -> castOff(state, to))
        .orElseGet(() -> Action.say("Move the cursor to the bank that you want to go to."));
  }

  Action<BoatMove<T>> pick(Scene<Mooring<T>> scene) {
    Bank here = scene.state().banks().boat();
    int row = scene.cell().y();
    int shown = rows.shown(row, scene.state().ashore(here), false);
    if (shown == 0 || !screen.bankOf(scene.panel()).equals(Optional.of(here))) {
      return Action.say("Pick someone on the " + here + ".");
    }
    int most = Math.min(shown, game.river().seats());
    return Action.choose(screen.pickName(scene, row), (screen.picked(scene, row) + 1) % (most + 1));
  }

  private Group<T> party(Scene<Mooring<T>> scene, int clicked) {
    Group<T> party = Group.empty();
    for (int row = 0; row < rows.size(); row++) {
      int count = Math.max(screen.picked(scene, row), row == clicked ? 1 : 0);
      party = count == 0 ? party : party.plus(rows.member(row), count);
    }
    return party;
  }

  private Action<BoatMove<T>> castOff(Mooring<T> state, Bank to) {
    boolean hasIsland = game.river().banks().contains(Bank.ISLAND);
    return attempt(state, hasIsland ? BoatMove.castOff(to) : BoatMove.castOff());
  }

  // A front end would give only the rule's name; for a bank's rule, where and who matter too.
  private Action<BoatMove<T>> attempt(Mooring<T> state, BoatMove<T> move) {
    return game.play(state, move)
        .refusal()
        .filter(why -> ((RiverRefusal) why).cause() == RiverRefusal.Cause.BANK_RULE)
        .map(why -> Action.<BoatMove<T>>say("Refused: " + why))
        .orElseGet(() -> Action.play(move));
  }
}
