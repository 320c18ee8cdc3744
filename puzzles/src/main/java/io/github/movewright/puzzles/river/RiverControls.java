package io.github.movewright.puzzles.river;

import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.river.RiverScene.Standing;
import io.github.movewright.puzzles.river.Roster.Slot;
import io.github.movewright.river.Bank;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Group;
import io.github.movewright.river.RiverRefusal;
import io.github.movewright.view.Action;
import io.github.movewright.view.Cursor;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What clicks and keys do in one scene of a river. The cursor goes along with whoever moves. */
record RiverControls<T>(RiverScene<T> scene) {
  Action<BoatMove<T>> click() {
    Cell cell = scene.scene.cell();
    Optional<Standing<T>> clicked = scene.at(cell);
    if (clicked.isPresent()) {
      return clicked.get().isAboard() ? leave(clicked.get()) : board(clicked.get());
    }
    if (scene.roster.pages() > 1 && cell.equals(scene.pagerCell())) {
      return Action.choose(RiverScene.PAGE, (scene.page + 1) % scene.roster.pages());
    }
    return cell.equals(scene.hullCell()) || buttonAt(cell).isPresent() ? castOff() : Action.none();
  }

  /** Where there is a choice, the boat goes to the bank or the button that the cursor is on. */
  Action<BoatMove<T>> castOff() {
    List<Bank> destinations = scene.roster.river.destinations(scene.here);
    Cell cell = scene.scene.cell();
    return buttonAt(cell)
        .or(
            () ->
                destinations.stream()
                    .filter(to -> destinations.size() == 1 || scene.roster.columnOf(to) == cell.x())
                    .findFirst())
        .map(this::castOff)
        .orElseGet(
            () -> Action.say("Choose where to go: the near bank, the island or the far bank."));
  }

  Action<BoatMove<T>> castOff(Bank to) {
    Action<BoatMove<T>> landing =
        scene.standings.stream()
            .filter(Standing::isAboard)
            .findFirst()
            .map(crew -> cursorTo(scene.roster.homeOf(crew.slot(), to)))
            .orElseGet(Action::none);
    return attempt(Attempt.castOff(scene, to), landing);
  }

  Action<BoatMove<T>> pick() {
    return scene
        .at(scene.scene.cell())
        .filter(scene::isWaitingHere)
        .map(standing -> pick(standing, scene.picked(standing) + 1).and(refused(0)))
        .orElseGet(() -> Action.say("Pick someone on the " + scene.here + "."));
  }

  private Action<BoatMove<T>> pick(Standing<T> standing, int count) {
    boolean fits = count <= Math.min(standing.count(), scene.roster.river.seats());
    return Action.choose(scene.pickName(standing.slot()), fits ? count : 0);
  }

  private Action<BoatMove<T>> board(Standing<T> clicked) {
    if (clicked.bank() != scene.here) {
      return Action.say("The " + scene.roster.vessel() + " is at the " + scene.here + ".");
    }
    Attempt<T> attempt = Attempt.board(scene, clicked.slot().index());
    Optional<RiverRefusal> refusal = attempt.refusal();
    if (refusal.isPresent()) {
      return waitForCompany(clicked, attempt, refusal.get());
    }
    long seat =
        scene.standings.stream()
            .filter(other -> other.isAboard() || attempt.party().contains(other))
            .mapToInt(other -> other.slot().index())
            .filter(index -> index < clicked.slot().index())
            .distinct()
            .count();
    Action<BoatMove<T>> also = cursorTo(new Cell(scene.boatColumn(), 1 + (int) seat));
    return attempt(attempt, also.and(unpick(attempt)).and(putNext(attempt.party(), true)));
  }

  /** Someone whom a rule keeps out of the boat may yet get in with others, so they wait. */
  private Action<BoatMove<T>> waitForCompany(
      Standing<T> clicked, Attempt<T> attempt, RiverRefusal refusal) {
    Action<BoatMove<T>> refused = attempt(attempt, Action.none());
    int picked = scene.picked(clicked);
    if (refusal.cause() != RiverRefusal.Cause.BOAT_RULE
        || refusal.group().size() >= scene.roster.river.seats()
        || picked == clicked.count()) {
      return refused.and(unpick(attempt));
    }
    Action<BoatMove<T>> oneMore = pick(clicked, picked + 1);
    if (picked == 0) {
      return refused.and(oneMore).and(Action.say("Choose another to board together."));
    }
    // A second click on a crowd is a click on another of it.
    RiverScene<T> larger = new RiverScene<>(scene.roster, scene.scene.with(oneMore));
    return oneMore.and(new RiverControls<>(larger).board(clicked));
  }

  private Action<BoatMove<T>> leave(Standing<T> clicked) {
    Slot<T> slot = clicked.slot();
    return Action.play(BoatMove.leave(Group.of(slot.member())))
        .and(refused(0))
        .and(putNext(List.of(clicked), false))
        .and(clicked.count() > 1 ? Action.none() : cursorTo(scene.roster.homeOf(slot, scene.here)));
  }

  private Action<BoatMove<T>> attempt(Attempt<T> attempt, Action<BoatMove<T>> ifAccepted) {
    return attempt
        .refusal()
        .map(refusal -> refused(attempt.code()).and(Action.say(words(refusal))))
        .orElseGet(() -> Action.play(attempt.move()).and(refused(0)).and(ifAccepted));
  }

  private String words(RiverRefusal refusal) {
    if (refusal.cause() == RiverRefusal.Cause.NOBODY) {
      return "Nobody is ready to cross. Choose those who should go.";
    }
    boolean isAshore = refusal.cause() == RiverRefusal.Cause.BANK_RULE;
    return "Refused: "
        + refusal.reason()
        + (isAshore ? " (" + refusal.bank().orElseThrow() + ")." : ".");
  }

  private Action<BoatMove<T>> unpick(Attempt<T> attempt) {
    return attempt.party().stream()
        .filter(standing -> scene.picked(standing) > 0)
        .map(standing -> pick(standing, 0))
        .reduce(Action.none(), Action::and);
  }

  private Action<BoatMove<T>> putNext(List<Standing<T>> movers, boolean boarding) {
    return movers.stream()
        .map(Standing::slot)
        .filter(slot -> slot.twins() > 1)
        .collect(Collectors.groupingBy(Slot::first))
        .values()
        .stream()
        .map(twins -> scene.twinsOf(twins.get(0)).putNext(twins, boarding))
        .reduce(Action.none(), Action::and);
  }

  private Optional<Bank> buttonAt(Cell cell) {
    return scene.destinations().stream()
        .filter(to -> scene.buttonCell(to).equals(cell))
        .findFirst();
  }

  private Action<BoatMove<T>> refused(int code) {
    return code == scene.scene.choice(scene.refusalName())
        ? Action.none()
        : Action.choose(scene.refusalName(), code);
  }

  private Action<BoatMove<T>> cursorTo(Cell cell) {
    return Action.moveCursor(new Cursor(0, cell));
  }
}
