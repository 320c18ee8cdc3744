package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.control.internal.keep.NamedSaves;
import io.github.movewright.control.internal.menu.Commands;
import io.github.movewright.control.internal.menu.Menus;
import io.github.movewright.control.internal.menu.Packs;
import io.github.movewright.control.internal.menu.Prompt;
import io.github.movewright.control.internal.menu.SaveForms;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Presets;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What a controller does: it leads input to the form or the match, and carries out commands. */
public final class Session implements Menus.Wishes, SaveForms.Outcomes {
  private static final int LONGEST_STEP = 250;

  private final Platform platform;
  private final List<Playable> gallery;
  private final Front front = new Front();
  private final Desk desk;
  private final Packs packs;
  private final Menus menus;
  private final EditorDesk editing;
  private final SaveForms saveForms;
  private final Preferences preferences;
  private String toSayWhenReady = "";
  private boolean exited;

  /** Prepares a session, which shows nothing until it is begun. */
  public Session(Platform platform) {
    this.platform = platform;
    gallery = platform.gallery();
    Storage storage = platform.storage().orElseGet(MemoryStorage::new);
    desk = new Desk(platform, storage);
    packs = new Packs(desk.shelf, desk.levels, platform.thinking());
    editing = new EditorDesk(desk, packs, platform, this::show, this::say);
    menus = new Menus(platform.name(), gallery, desk.kept, packs, this, editing::addOwnLevels);
    saveForms = new SaveForms(platform.saves().orElse(new NamedSaves(storage)), desk.keeper, this);
    preferences = new Preferences(storage, platform.outlets().errors());
  }

  /**
   * Shows what a link names, or else the gallery, a pack's levels, or the one game where it stood.
   *
   * @param waits whether to pass on what making that game throws, as is done without a worker
   */
  public void begin(String fragment, boolean waits) {
    if (!waits) {
      // A worker runs the whole program again before it answers.
      desk.loader.makeHere();
    }
    desk.takeOverReleased();
    Playable first = gallery.get(0);
    if (fragment.length() > 1) {
      anew(() -> follow(fragment));
    } else if (waits && isAlone() && !first.isDaily() && desk.current(first, 0, true).isEmpty()) {
      long fresh = platform.seeds().getAsLong();
      desk.loader.stage(Plays.seeded(first, Presets.first(first), fresh), desk::takeUp);
      desk.loader.proceed();
      guarded(() -> {});
    } else {
      anew(this::openLoneGame);
    }
  }

  /** Drops the form and any game on its way, and does something else. */
  public void anew(Runnable action) {
    guarded(
        () -> {
          closeForm();
          action.run();
        });
  }

  /** Hands input to the match, unless something stands in front of it. */
  public void inPlay(Consumer<MatchPlay<?, ?>> action) {
    guarded(() -> facing().ifPresent(action));
  }

  /** Returns the match in play, unless something stands in front of it. */
  public Optional<MatchPlay<?, ?>> facing() {
    return desk.inPlay().filter(any -> !front.isUp() && !desk.loader.isBusy());
  }

  /** Lets time pass. After a stall, the game does not rush to catch up. */
  public void pass(long millis) {
    inPlay(inPlay -> inPlay.pass(Math.min(millis, LONGEST_STEP)).ifPresent(desk::takeUp));
    desk.pass(millis);
    if (!desk.loader.isBusy()) {
      guarded(() -> packs.findPars(desk.play(), front.shows(Form.Kind.LEVELS)));
      editing.pass(millis);
    }
  }

  /** Carries out a command, or says why it does nothing now. */
  public void run(Command command) {
    String obstacle = commands().whyNot(command);
    if (!obstacle.isEmpty()) {
      say(obstacle);
    } else if (command == Command.MOTION) {
      say(preferences.toggleMotion());
    } else {
      anew(
          () -> {
            say("");
            carryOut(command);
          });
    }
  }

  /** Answers the form that is up. */
  public void answer(Form.Item item, Map<String, String> values) {
    if (front.takes(item)) {
      desk.loader.cancel();
      guarded(() -> front.answer(item, values));
    }
  }

  /** Cancels what the player waits for, or else takes the form away if something is behind it. */
  public void dismiss() {
    if (isBusy()) {
      desk.loader.cancel();
      desk.inPlay().ifPresent(inPlay -> inPlay.adviser.stop());
      front.refuse("");
      guarded(() -> say("Cancelled."));
    } else {
      anew(() -> {});
    }
  }

  @Override
  public void show(Prompt prompt) {
    desk.inPlay().ifPresent(MatchPlay::lookAway);
    front.show(prompt);
  }

  @Override
  public void open(Playable game, int level) {
    if (level == 0 && game.levelCount() > 0) {
      show(menus.levels(game, desk.play()));
    } else {
      desk.open(game, level, false);
    }
  }

  @Override
  public void start(Playable game, Settings settings) {
    desk.start(game, settings);
  }

  /** Puts a match in play; with a name, as the replay of what was saved under it. */
  public void start(Play<?, ?> play, Optional<String> watchedAs) {
    desk.loader.stage(
        play,
        stage -> {
          MatchPlay<?, ?> next = desk.takeUp(stage);
          if (watchedAs.isPresent()) {
            saveForms.name(play, watchedAs.get(), "");
            next.say("");
            next.toggleReplay();
          }
        });
  }

  @Override
  public void load(String name, String text) {
    List<FileFormatException> faults = new ArrayList<>();
    desk.loader.read(
        text,
        desk.play(),
        reader -> reader.recovering(faults::add),
        stage -> {
          if (faults.isEmpty()) {
            saveForms.name(desk.takeUp(stage).play, name, text);
            say("Opened " + name);
          } else {
            String fault = name + ", " + ErrorText.of(faults.get(0));
            show(SaveForms.recover(fault, () -> desk.takeUp(stage)));
          }
        },
        why -> say("Not opened: " + name + ", " + why));
  }

  /** Goes to what the fragment of an address names. */
  public void follow(String fragment) {
    Consumer<String> refuse =
        why -> {
          openLoneGame();
          say("This link leads to no game: " + why + ".");
        };
    try {
      Link link = Link.parse(fragment);
      if (link.id().isEmpty()) {
        if (gallery.size() > 1) {
          show(menus.gallery(desk.play()));
        }
        openLoneGame();
      } else if (link.saved().isEmpty()) {
        desk.open(link, true);
      } else {
        desk.loader.read(link.saved(), Optional.empty(), any -> any, desk::takeUp, refuse);
      }
    } catch (IllegalArgumentException fault) {
      refuse.accept(ErrorText.of(fault));
    }
  }

  @Override
  public void say(String message) {
    if (desk.loader.isBusy()) {
      toSayWhenReady = message;
    } else {
      facing().ifPresentOrElse(inPlay -> inPlay.say(message), () -> front.say(message));
    }
  }

  /** Returns what to show. It throws what the game's looks throw. */
  public Display display() {
    String home = gallery.size() > 1 ? platform.name() : gallery.get(0).title();
    String message = facing().map(MatchPlay::message).orElse(front.message());
    return Displays.of(
        desk, editing.verdict(), commands(), packs, home, message, preferences.hasMotion());
  }

  /** Returns the menu or question that is up, if one is. */
  public Optional<Form> form() {
    return front.form();
  }

  /** Returns the match in play. */
  public Optional<Play<?, ?>> play() {
    return desk.play();
  }

  /** Returns the fragment that names what is shown. */
  public String address() {
    return front.shows(Form.Kind.GALLERY) ? "#" : desk.address();
  }

  /** Returns a number that changes whenever the match in play does, or another takes its place. */
  public long changes() {
    return ((long) desk.switches() << 32) + desk.inPlay().map(MatchPlay::changes).orElse(0);
  }

  /** Returns whether the player is waiting for a hint, a solution or a game. */
  public boolean isBusy() {
    return desk.loader.isBusy() || facing().filter(each -> each.adviser.isSearching()).isPresent();
  }

  /** Returns whether the player has asked to exit, and has answered any question about it. */
  public boolean hasExited() {
    return exited;
  }

  /** Writes whatever the storage lacks. */
  public void keep() {
    desk.keep();
  }

  /** Stops all thinking, and keeps the match where play stood. */
  public void close() {
    platform.thinking().cancel();
    desk.close();
  }

  private Commands commands() {
    return new Commands(platform.lacking(), gallery.size() > 1, desk.keeper, desk.inPlay());
  }

  private void carryOut(Command command) {
    switch (command) {
      case GAMES, LEVELS -> {
        desk.keep();
        show(
            command == Command.GAMES
                ? menus.gallery(desk.play())
                : menus.levels(editing.packOf(desk.play().orElseThrow()), desk.play()));
      }
      case OPEN -> show(saveForms.open(desk.play()));
      case HELP -> show(commands().help());
      case EXIT -> exit();
      default -> {
        if (!editing.carryOut(command, desk.play().orElseThrow())) {
          carryOut(command, desk.inPlay().orElseThrow());
        }
      }
    }
  }

  private void carryOut(Command command, MatchPlay<?, ?> inPlay) {
    Play<?, ?> play = inPlay.play;
    if (command == Command.SOLVE || command == Command.SAVE || command == Command.COPY_LINK) {
      inPlay.leaveReplay();
    }
    switch (command) {
      case NEW_GAME -> show(menus.newGame(play));
      case NEXT_LEVEL -> open(play.playable(), Plays.level(play) + 1);
      case RESTART -> desk.restart(play);
      case UNDO, REDO -> desk.step(command == Command.UNDO ? -1 : 1);
      case HINT -> inPlay.adviser.askForHint();
      case SOLVE -> inPlay.adviser.askForSolution();
      case PAUSE -> inPlay.togglePause();
      case REPLAY -> {
        desk.keep();
        inPlay.toggleReplay();
      }
      case SAVE -> show(saveForms.save(play, () -> {}));
      case COPY_LINK ->
          Link.carrying(play)
              .ifPresentOrElse(
                  platform.links(), () -> say("This game is too long for a link. Save keeps it."));
      default -> throw new IllegalArgumentException(command + " needs no match");
    }
  }

  private void exit() {
    desk.leave();
    boolean isKept = platform.storage().isPresent() && desk.keeper.isWhole();
    if (isKept || !desk.keeper.hasUnsavedPlay()) {
      exited = true;
    } else {
      boolean canSave = !platform.lacking().contains(Command.SAVE);
      show(saveForms.exit(desk.play().orElseThrow(), canSave, () -> exited = true));
    }
  }

  private boolean isAlone() {
    return gallery.size() == 1 && gallery.get(0).levelCount() == 0;
  }

  private void openLoneGame() {
    if (isAlone() && desk.inPlay().isEmpty()) {
      desk.open(gallery.get(0), 0, true);
    }
  }

  private void closeForm() {
    desk.loader.cancel();
    front.close();
  }

  /** Runs a call from the front end, and then puts up what is due. */
  private void guarded(Runnable action) {
    try {
      action.run();
      desk.loader.proceed();
      desk.inPlay().ifPresent(packs::noteEnding);
    } catch (RuntimeException fault) {
      fail(fault);
    }
    if (!desk.loader.isBusy()) {
      settle();
    }
  }

  /** What goes wrong with an answer is told on its form, and all else to the match in play. */
  private void fail(RuntimeException fault) {
    desk.loader.cancel();
    boolean isRefused = front.refuse(ErrorText.of(fault));
    if (!isRefused && desk.inPlay().isPresent()) {
      desk.inPlay().get().fail(fault);
    } else if (!isRefused) {
      platform.outlets().errors().accept(fault);
      say("Error: " + ErrorText.of(fault));
    } else if (!(fault instanceof IllegalArgumentException)) {
      platform.outlets().errors().accept(fault);
    }
  }

  /** Puts up the form that is due when no other is: the gallery, or a hand-over. */
  private void settle() {
    desk.loader.makeInBackground();
    front.settle();
    if (!toSayWhenReady.isEmpty()) {
      say(toSayWhenReady);
      toSayWhenReady = "";
    }
    if (!front.isUp() && desk.inPlay().isEmpty()) {
      show(menus.home());
    }
    facing().flatMap(Menus::whichMove).ifPresent(this::show);
    facing().filter(each -> each.handOver.isCovered()).map(Menus::handOver).ifPresent(this::show);
  }
}
