package io.github.movewright.control.internal.menu;

import io.github.movewright.control.Command;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.desk.Desk;
import io.github.movewright.control.internal.desk.Front;
import io.github.movewright.control.internal.desk.Prompt;
import io.github.movewright.control.internal.offer.Workshop;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.control.internal.saved.Tags;
import io.github.movewright.match.Match;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The commands: what each does, which the match in play has, and why one does nothing now. */
public final class Commands {
  private static final Set<Command> WITHOUT_A_GAME =
      Set.of(Command.GAMES, Command.OPEN, Command.MOTION, Command.HELP, Command.EXIT);
  private static final Set<Command> NOT_IN_EDITOR =
      Set.of(
          Command.EDIT,
          Command.RESTART,
          Command.HINT,
          Command.SOLVE,
          Command.PAUSE,
          Command.REPLAY);

  private static final String SECRET_LINK =
      "A link would give away what is hidden or to come. Copy it when the game is over.";

  private final Desk desk;
  private final Front front;
  private final Menus menus;
  private final EditorForms editor;
  private final SaveForms saves;

  /** Acts on a desk, and through the forms in front of it. */
  public Commands(Desk desk, Front front, Menus menus, EditorForms editor, SaveForms saves) {
    this.desk = desk;
    this.front = front;
    this.menus = menus;
    this.editor = editor;
    this.saves = saves;
  }

  /** Carries out a command that is enabled, other than Motion. */
  public void carryOut(Command command) {
    front.say("");
    if (command == Command.SOLVE || command == Command.SAVE || command == Command.COPY_LINK) {
      desk.inPlay().ifPresent(MatchPlay::leaveReplay);
    } else if (command == Command.GAMES || command == Command.LEVELS || command == Command.REPLAY) {
      desk.keep();
    }
    switch (command) {
      case GAMES -> front.show(menus.gallery());
      case OPEN -> saves.open();
      case HELP -> front.show(help());
      case EXIT -> saves.exit();
      default -> carryOut(command, desk.inPlay().orElseThrow());
    }
  }

  private void carryOut(Command command, MatchPlay<?, ?> inPlay) {
    Play<?, ?> play = inPlay.play;
    switch (command) {
      case NEW_GAME -> front.show(menus.newGame(play));
      case LEVELS -> front.show(menus.levels(play.playable()));
      case NEXT_LEVEL -> desk.open(play.playable(), Plays.level(play) + 1, false);
      case EDIT, TRY, KEEP, TEXT -> editor.carryOut(command, play);
      case RESTART -> desk.restart(play);
      case UNDO, REDO -> desk.step(command == Command.UNDO ? -1 : 1);
      case HINT -> inPlay.adviser.askForHint();
      case SOLVE -> inPlay.adviser.askForSolution();
      case PAUSE -> inPlay.togglePause();
      case REPLAY -> inPlay.toggleReplay();
      case SAVE -> saves.save(play, () -> {});
      case COPY_LINK -> copyLink(play);
      default -> throw new IllegalArgumentException(command + " needs no match");
    }
  }

  private void copyLink(Play<?, ?> play) {
    if (Workshop.isEditor(play)) {
      editor.carryOut(Command.COPY_LINK, play);
    } else if (!isPlayedOut(play) && Secrets.areKnown(play)) {
      front.say(SECRET_LINK);
    } else {
      String tooLong = "This game is too long for a link. Save keeps it.";
      Link.carrying(play).ifPresentOrElse(desk.platform.links(), () -> front.say(tooLong));
    }
  }

  /** Returns those of some commands that this game has. */
  List<Command> shown(Command... among) {
    return Stream.of(among).filter(command -> whyAbsent(command).isEmpty()).toList();
  }

  /** Returns those of some commands that would do something. */
  List<Command> enabled(Command... among) {
    return Stream.of(among).filter(command -> whyNot(command).isEmpty()).toList();
  }

  /** Returns the few that a game needs at hand, in the order of their buttons. */
  List<Command> toolbar(Play<?, ?> play) {
    if (Workshop.isEditor(play)) {
      return shown(
          Command.UNDO, Command.REDO, Command.TRY, Command.KEEP, Command.TEXT, Command.LEVELS);
    }
    if (Plays.isRealTime(play) || play.presentation().people().isEmpty()) {
      return shown(Command.PAUSE);
    }
    Command other = Workshop.isLooseLevel(play) ? Command.EDIT : Command.LEVELS;
    Command next = hasChoice(play) ? Command.NEW_GAME : other;
    return shown(Command.UNDO, Command.REDO, Command.HINT, Command.RESTART, next, Command.HELP);
  }

  /** Returns those to offer while a real-time game is paused. */
  List<Command> inAPause() {
    return enabled(Command.PAUSE, Command.RESTART, Command.NEW_GAME, Command.LEVELS);
  }

  /** Returns those to offer when a game has ended, the likeliest first. */
  List<Command> atTheEnd(MatchPlay<?, ?> ended) {
    if (Workshop.isLooseLevel(ended.play)) {
      return enabled(Command.EDIT, Command.KEEP, Command.LEVELS);
    }
    if (Plays.level(ended.play) == 0) {
      return hasChoice(ended.play)
          ? enabled(Command.NEW_GAME, Command.RESTART)
          : enabled(Command.RESTART, Command.GAMES);
    }
    return ended.isEarned()
        ? enabled(Command.NEXT_LEVEL, Command.LEVELS)
        : enabled(Command.RESTART, Command.NEXT_LEVEL, Command.LEVELS);
  }

  /** Returns why a command would do nothing, or an empty text if it would do something. */
  public String whyNot(Command command) {
    String absent = whyAbsent(command);
    if (!absent.isEmpty() || desk.inPlay().isEmpty()) {
      return absent;
    }
    MatchPlay<?, ?> inPlay = desk.inPlay().get();
    Play<?, ?> play = inPlay.play;
    return switch (command) {
      case UNDO -> unless(canStep(inPlay, -1), "There is nothing to undo.");
      case REDO -> unless(canStep(inPlay, 1), "There is nothing to redo.");
      case HINT -> unless(inPlay.canHint(), "There is no move for you to make.");
      case PAUSE -> unless(inPlay.replay().isPresent() || !inPlay.isOver(), "The game is over.");
      case REPLAY -> unless(!inPlay.handOver.isDue(), "The screen must change hands first.");
      case COPY_LINK -> unless(isPlayedOut(play) || !Secrets.hasCardsOrDice(play), SECRET_LINK);
      case NEXT_LEVEL ->
          unless(Plays.level(play) < play.playable().levelCount(), "This is the last level.");
      default -> "";
    };
  }

  /** Returns the help, as headings over the names of keys and what they do. */
  private Prompt help() {
    Map<String, String> always = new LinkedHashMap<>();
    shown(Command.values()).forEach(command -> always.put(command.shortcut(), command.help()));
    Map<String, String> replay = new LinkedHashMap<>();
    replay.put("Space", "pause, or go on");
    replay.put("Left, Right", "go back or forwards");
    replay.put("Home, End", "go to the start or end");
    replay.put("Up, Down", "faster or slower");
    replay.put("Esc", "leave the replay");
    String rules = desk.inPlay().map(each -> String.join("\n", each.screen().rules())).orElse("");
    Prompt help = new Prompt(Form.Kind.HELP, "How to play", rules).closing("Close");
    desk.play().ifPresent(play -> help.keys("This game", play.presentation().keyHelp()));
    return help.keys("Every game", always).keys("A replay", replay);
  }

  /** Returns whether Undo, for a step of -1, or Redo, for 1, leads anywhere. */
  private boolean canStep(MatchPlay<?, ?> inPlay, int step) {
    if (inPlay.replay().isPresent()) {
      return inPlay.replay().get().canStep(step);
    }
    Match<?, ?> match = inPlay.play.match();
    return (step < 0 ? match.canUndo() : match.canRedo()) || desk.keeper.beside(step).isPresent();
  }

  private static boolean isPlayedOut(Play<?, ?> play) {
    return play.match().status().isOver() && Tags.ENDED.of(play.match()).isEmpty();
  }

  /** Returns whether New game can lead to anything but a restart. */
  private boolean hasChoice(Play<?, ?> play) {
    return whyAbsent(Command.NEW_GAME).isEmpty() && !play.playable().options().isEmpty();
  }

  private String whyAbsent(Command command) {
    if (desk.platform.lacking().contains(command)) {
      return command.label() + " is not offered here.";
    }
    if (WITHOUT_A_GAME.contains(command)) {
      boolean hasGallery = desk.platform.gallery().size() > 1;
      return unless(command != Command.GAMES || hasGallery, "There is no other game.");
    }
    if (desk.inPlay().isEmpty()) {
      return "Choose a game first.";
    }
    MatchPlay<?, ?> inPlay = desk.inPlay().get();
    boolean hasPictures = inPlay.play.playable().levels().pictures().isPresent();
    boolean isPack = inPlay.play.playable().levelCount() > 0;
    boolean isEditor = Workshop.isEditor(inPlay.play);
    boolean isOwn = isEditor || Workshop.isLooseLevel(inPlay.play);
    if (isEditor && NOT_IN_EDITOR.contains(command)) {
      return "The editor has no " + command.label() + ".";
    }
    return switch (command) {
      case NEW_GAME -> unless(!isPack && !isOwn, "This is a pack; choose a level instead.");
      case LEVELS -> unless(isPack || isOwn, "This game has no levels.");
      case NEXT_LEVEL -> unless(isPack, "This game has no levels.");
      case EDIT -> unless(isOwn || hasPictures, "This game has no editor.");
      case TRY, TEXT -> unless(isEditor, "This belongs to the level editor.");
      case KEEP -> unless(isOwn, "This belongs to the level editor.");
      case HINT -> unless(inPlay.adviser.exists(), "This game has no hints.");
      case SOLVE -> unless(inPlay.adviser.solves(), "This game has no solution to show.");
      default -> "";
    };
  }

  private static String unless(boolean possible, String reason) {
    return possible ? "" : reason;
  }
}
