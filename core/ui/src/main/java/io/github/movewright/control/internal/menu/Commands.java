package io.github.movewright.control.internal.menu;

import io.github.movewright.control.Command;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.editor.Workshop;
import io.github.movewright.control.internal.keep.Keeper;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.control.internal.saved.Tags;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which commands a front end has for the match in play, and why one does nothing just now. */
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

  private final Set<Command> lacking;
  private final boolean hasGallery;
  private final Keeper keeper;
  private final @Nullable MatchPlay<?, ?> inPlay;

  /** Looks at things as they stand. */
  public Commands(
      Set<Command> lacking, boolean hasGallery, Keeper keeper, Optional<MatchPlay<?, ?>> inPlay) {
    this.lacking = lacking;
    this.hasGallery = hasGallery;
    this.keeper = keeper;
    this.inPlay = inPlay.orElse(null);
  }

  /** Returns those that deserve a button. */
  public List<Command> shown() {
    return Stream.of(Command.values()).filter(command -> whyAbsent(command).isEmpty()).toList();
  }

  /** Returns the few that this game needs at hand, in the order of their buttons. */
  public List<Command> toolbar() {
    List<Command> wanted;
    if (inPlay == null) {
      wanted = List.of();
    } else if (Workshop.isEditor(inPlay.play)) {
      wanted =
          List.of(
              Command.UNDO, Command.REDO, Command.TRY, Command.KEEP, Command.TEXT, Command.LEVELS);
    } else if (Plays.isRealTime(inPlay.play) || inPlay.play.presentation().people().isEmpty()) {
      wanted = List.of(Command.PAUSE);
    } else {
      Command other = Workshop.isLooseLevel(inPlay.play) ? Command.EDIT : Command.LEVELS;
      wanted =
          List.of(
              Command.UNDO,
              Command.REDO,
              Command.HINT,
              Command.RESTART,
              hasChoice() ? Command.NEW_GAME : other,
              Command.HELP);
    }
    return wanted.stream().filter(command -> whyAbsent(command).isEmpty()).toList();
  }

  /** Returns those to offer while a real-time game is paused. */
  public List<Command> inAPause() {
    return Stream.of(Command.PAUSE, Command.RESTART, Command.NEW_GAME, Command.LEVELS)
        .filter(command -> whyNot(command).isEmpty())
        .toList();
  }

  /** Returns those that would do something. */
  public Set<Command> enabled() {
    return Stream.of(Command.values())
        .filter(command -> whyNot(command).isEmpty())
        .collect(Collectors.toSet());
  }

  /** Returns those to offer when the game has ended, the likeliest first. */
  public List<Command> atTheEnd() {
    if (inPlay == null || !inPlay.isOver()) {
      return List.of();
    }
    List<Command> likely;
    if (Workshop.isLooseLevel(inPlay.play)) {
      likely = List.of(Command.EDIT, Command.KEEP, Command.LEVELS);
    } else if (Plays.level(inPlay.play) == 0) {
      likely =
          hasChoice()
              ? List.of(Command.NEW_GAME, Command.RESTART)
              : List.of(Command.RESTART, Command.GAMES);
    } else if (Puzzles.isWon(inPlay.play) && !inPlay.play.wasSolutionShown()) {
      likely = List.of(Command.NEXT_LEVEL, Command.LEVELS);
    } else {
      likely = List.of(Command.RESTART, Command.NEXT_LEVEL, Command.LEVELS);
    }
    return likely.stream().filter(command -> whyNot(command).isEmpty()).toList();
  }

  /** Returns why a command would do nothing, or an empty text if it would do something. */
  public String whyNot(Command command) {
    String absent = whyAbsent(command);
    if (!absent.isEmpty() || inPlay == null) {
      return absent;
    }
    Play<?, ?> play = inPlay.play;
    boolean replaying = inPlay.replay().isPresent();
    return switch (command) {
      case UNDO ->
          unless(
              play.match().canUndo() || (!replaying && keeper.beside(-1).isPresent()),
              "There is nothing to undo.");
      case REDO ->
          unless(
              play.match().canRedo() || (!replaying && keeper.beside(1).isPresent()),
              "There is nothing to redo.");
      case HINT -> unless(inPlay.canHint(), "There is no move for you to make.");
      case PAUSE -> unless(replaying || !inPlay.isOver(), "The game is over.");
      case REPLAY -> unless(!inPlay.handOver.isDue(), "The screen must change hands first.");
      case COPY_LINK ->
          unless(
              !Secrets.exist(play) || (inPlay.isOver() && Tags.ENDED.of(play.match()).isEmpty()),
              "A link would give away the deal or the dice. Copy it when the game is over.");
      case NEXT_LEVEL ->
          unless(Plays.level(play) < play.playable().levelCount(), "This is the last level.");
      default -> "";
    };
  }

  /** Returns the help, as headings over the names of keys and what they do. */
  public Prompt help() {
    Map<String, String> always = new LinkedHashMap<>();
    shown().forEach(command -> always.put(command.shortcut(), command.help()));
    Map<String, String> replay = new LinkedHashMap<>();
    replay.put("Space", "pause, or go on");
    replay.put("Left, Right", "go back or forwards");
    replay.put("Home, End", "go to the start or end");
    replay.put("Up, Down", "faster or slower");
    replay.put("Esc", "leave the replay");
    String rules = inPlay == null ? "" : String.join("\n", inPlay.screen().rules());
    Prompt help = new Prompt(Form.Kind.HELP, "How to play", rules).closing("Close");
    if (inPlay != null) {
      help.keys("This game", inPlay.play.presentation().keyHelp());
    }
    return help.keys("Every game", always).keys("A replay", replay);
  }

  /** Returns whether New game can lead to anything but a restart. */
  private boolean hasChoice() {
    return inPlay != null
        && whyAbsent(Command.NEW_GAME).isEmpty()
        && !inPlay.play.playable().options().isEmpty();
  }

  private String whyAbsent(Command command) {
    if (lacking.contains(command)) {
      return command.label() + " is not offered here.";
    }
    if (WITHOUT_A_GAME.contains(command)) {
      return unless(command != Command.GAMES || hasGallery, "There is no other game.");
    }
    if (inPlay == null) {
      return "Choose a game first.";
    }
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
      case EDIT ->
          unless(
              isOwn || inPlay.play.playable().levels().pictures().isPresent(),
              "This game has no editor.");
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
