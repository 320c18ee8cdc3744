package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import java.io.IOException;

/** Carries out the commands that {@link Commands} allows. */
final class CommandRunner {
  private static final String MOTION = "motion";

  private final Session session;
  private final MatchStack matches;
  private final Commands commands;
  private final Menus menus;
  private final SaveForms saveForms;
  private final Storage storage;
  private boolean motion = true;
  private boolean exited;

  CommandRunner(Session session, Commands commands, GameFinder finder, Ports ports) {
    this.session = session;
    this.commands = commands;
    matches = session.matches;
    menus = session.menus;
    saveForms = new SaveForms(session, ports.saves(), finder);
    storage = ports.storage();
    try {
      motion = !storage.read(MOTION).orElse("").strip().equals("off");
    } catch (IOException fault) {
      ports.errors().accept(fault);
    }
  }

  boolean hasMotion() {
    return motion;
  }

  boolean hasExited() {
    return exited;
  }

  void run(Command command) {
    String obstacle = commands.whyNot(command);
    if (obstacle.isEmpty() && command != Command.MOTION) {
      session.closeForm();
    }
    session.say(obstacle);
    if (obstacle.isEmpty()) {
      carryOut(command);
    }
  }

  private void carryOut(Command command) {
    switch (command) {
      case GAMES -> session.show(menus.gallery());
      case OPEN -> session.show(saveForms.open());
      case HELP -> session.show(commands.help());
      case MOTION -> toggleMotion();
      case EXIT -> exit();
      default -> carryOut(command, session.play().orElseThrow());
    }
  }

  private <S, M> void carryOut(Command command, MatchPlay<S, M> play) {
    Playable game = play.shown.playable();
    switch (command) {
      case NEW_GAME -> session.show(menus.newGame(play));
      case LEVELS -> session.show(menus.levels(game));
      case NEXT_LEVEL ->
          session.make(game, PackProgress.settingsOf(PackProgress.levelOf(play.shown) + 1));
      case RESTART -> session.takeUp(play.shown.forkAt(0), "").saves.opened = play.saves.opened;
      case UNDO, REDO -> step(play, command == Command.UNDO ? -1 : 1);
      case HINT -> play.adviser.askForHint();
      case SOLVE -> {
        play.leaveReplay();
        play.adviser.askForSolution(this::takeUpForSolution);
      }
      case PAUSE -> play.togglePause();
      case REPLAY -> play.toggleReplay();
      case SAVE -> session.show(saveForms.save(play, () -> {}));
      default -> throw new IllegalArgumentException(command + " needs no match");
    }
  }

  private <S, M> MatchPlay<S, M> takeUpForSolution(ShownMatch<S, M> fork) {
    MatchPlay<S, M> next = session.takeUp(fork, "");
    next.say("");
    return next;
  }

  private void step(MatchPlay<?, ?> play, int by) {
    if (play.replay().isPresent()) {
      play.replay().get().step(by);
      return;
    }
    play.adviser.stop();
    // A solution that was shown is undone as a whole.
    boolean isSolution =
        matches.hasEarlier() && play.shown.match().position() <= play.adviser.solvedUpTo();
    if (by < 0 ? !isSolution && play.undo() : play.redo()) {
      return;
    }
    if (!(by < 0 ? matches.hasEarlier() : matches.hasLater())) {
      session.say("There is nothing to undo.");
    } else if (matches.step(by)) {
      session.say(by < 0 ? "This is the game before. Redo returns to the later one." : "");
    }
  }

  private void exit() {
    if (matches.hasUnsavedPlay()) {
      session.show(saveForms.exit(session.play().orElseThrow(), () -> exited = true));
    } else {
      exited = true;
    }
  }

  private void toggleMotion() {
    motion = !motion;
    try {
      storage.write(MOTION, motion ? "on\n" : "off\n");
    } catch (IOException fault) {
      session.say("That will not be remembered: " + ErrorText.of(fault));
    }
  }
}
