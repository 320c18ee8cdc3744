package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.control.Form;
import io.github.movewright.match.Match;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which commands a front end has for the match in play, and why one does nothing just now. */
public final class Commands {
  private static final Set<Command> WITHOUT_A_GAME =
      Set.of(Command.GAMES, Command.OPEN, Command.MOTION, Command.HELP, Command.EXIT);

  private final MatchStack matches;
  private final Set<Command> lacking;
  private final boolean hasGallery;
  private final boolean opensOthers;

  Commands(MatchStack matches, Set<Command> lacking, boolean hasGallery, boolean opensOthers) {
    this.matches = matches;
    this.lacking = lacking;
    this.hasGallery = hasGallery;
    this.opensOthers = opensOthers;
  }

  /** Returns those that deserve a button. */
  List<Command> shown() {
    return Stream.of(Command.values()).filter(command -> whyAbsent(command).isEmpty()).toList();
  }

  Set<Command> enabled() {
    return Stream.of(Command.values())
        .filter(command -> whyNot(command).isEmpty())
        .collect(Collectors.toSet());
  }

  /** Returns those to offer when the game has ended, the likeliest first. */
  List<Command> atTheEnd(MatchPlay<?, ?> play) {
    List<Command> likely;
    if (play.shown.playable().levelCount() == 0) {
      likely = List.of(Command.NEW_GAME, Command.RESTART);
    } else if (play.shown.match().status().isSolved() && play.adviser.solvedUpTo() < 0) {
      likely = List.of(Command.NEXT_LEVEL, Command.LEVELS);
    } else {
      likely = List.of(Command.RESTART, Command.NEXT_LEVEL, Command.LEVELS);
    }
    return likely.stream().filter(command -> play.isOver() && whyNot(command).isEmpty()).toList();
  }

  /** Returns why a command would do nothing, or an empty text if it would do something. */
  String whyNot(Command command) {
    String absent = whyAbsent(command);
    if (!absent.isEmpty() || WITHOUT_A_GAME.contains(command)) {
      return absent;
    }
    MatchPlay<?, ?> play = matches.current().orElseThrow();
    Match<?, ?> match = play.shown.match();
    boolean replaying = play.replay().isPresent();
    return switch (command) {
      case UNDO ->
          unless(
              match.position() > 0 || (!replaying && matches.hasEarlier()),
              "There is nothing to undo.");
      case REDO ->
          unless(
              match.position() < match.history().size() || (!replaying && matches.hasLater()),
              "There is nothing to redo.");
      case HINT ->
          unless(
              play.adviser.canHint() && !play.handOver.isDue(),
              "There is no move for you to make.");
      case PAUSE -> unless(replaying || !play.isOver(), "The game is over.");
      case REPLAY -> unless(!play.handOver.isDue(), "The screen must change hands first.");
      case NEXT_LEVEL ->
          unless(
              PackProgress.levelOf(play.shown) < play.shown.playable().levelCount(),
              "This is the last level.");
      default -> "";
    };
  }

  /** Returns the help, as headings over the names of keys and what they do. */
  Form help() {
    Map<String, String> always = new LinkedHashMap<>();
    shown().forEach(command -> always.put(command.shortcut(), command.help()));
    Map<String, String> replay = new LinkedHashMap<>();
    replay.put("Space", "pause, or go on");
    replay.put("Left, Right", "go back or forwards");
    replay.put("Home, End", "go to the start or end");
    replay.put("Up, Down", "faster or slower");
    replay.put("Esc", "leave the replay");
    Map<String, Map<String, String>> keys = new LinkedHashMap<>();
    matches.current().ifPresent(play -> keys.put("This game", play.keyHelp()));
    keys.put("Every game", always);
    keys.put("A replay", replay);
    return Form.of(Form.Kind.HELP, "Keys", "", Form.Item.closing("Close")).withKeys(keys);
  }

  private String whyAbsent(Command command) {
    if (lacking.contains(command) || command == Command.COPY_LINK) {
      return command.label() + " is not offered here.";
    }
    if (command == Command.OPEN && !hasGallery && !opensOthers) {
      return matches.current().map(play -> whyAbsent(Command.SAVE, play)).orElse("");
    }
    if (WITHOUT_A_GAME.contains(command)) {
      return unless(command != Command.GAMES || hasGallery, "There is no other game.");
    }
    return matches.current().map(play -> whyAbsent(command, play)).orElse("Choose a game first.");
  }

  private static String whyAbsent(Command command, MatchPlay<?, ?> play) {
    boolean isPack = play.shown.playable().levelCount() > 0;
    return switch (command) {
      case NEW_GAME -> unless(!isPack, "This is a pack; choose a level instead.");
      case LEVELS, NEXT_LEVEL -> unless(isPack, "This game has no levels.");
      case HINT -> unless(play.adviser.exists(), "This game has no hints.");
      case SOLVE -> unless(play.adviser.solves(), "This game has no solution to show.");
      case SAVE ->
          unless(
              play.shown.notation().isPresent(),
              "This game cannot be saved, as it has no notation for its moves.");
      default -> "";
    };
  }

  private static String unless(boolean possible, String reason) {
    return possible ? "" : reason;
  }
}
