package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.editor.Workshop;
import io.github.movewright.control.internal.menu.Commands;
import io.github.movewright.control.internal.menu.Packs;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.play.ReplayViewer;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Presets;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.view.Screen;
import io.github.movewright.view.internal.Capitals;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers what a front end shows. */
final class Displays {

  private static final String REFUSED = "Refused: ";

  private Displays() {}

  /**
   * Returns the display as things stand.
   *
   * @param verdict what the editor says of its picture
   * @param home the title while no game is in play
   * @param message what to say unless a game is on its way
   */
  static Display of(
      Desk desk,
      Optional<String[]> verdict,
      Commands commands,
      Packs packs,
      String home,
      String message,
      boolean motion) {
    Optional<MatchPlay<?, ?>> inPlay = desk.inPlay();
    Set<Command> selected = new HashSet<>(motion ? Set.of(Command.MOTION) : Set.of());
    inPlay.filter(MatchPlay::isPaused).ifPresent(paused -> selected.add(Command.PAUSE));
    inPlay.flatMap(MatchPlay::replay).ifPresent(watched -> selected.add(Command.REPLAY));
    Screen screen = inPlay.map(MatchPlay::screen).orElse(Display.BLANK);

    return new Display(
        desk.play().map(Plays::title).orElse(home),
        inPlay.map(Displays::caption).orElse(""),
        inPlay.map(packs::standing).orElse(Map.of()),
        verdict.map(screen::withStatus).orElse(screen),
        2 * desk.switches() + (inPlay.filter(each -> each.handOver.isCovered()).isEmpty() ? 0 : 1),
        inPlay.map(MatchPlay::notice).orElse(""),
        desk.loader.isBusy() ? desk.loader.activity() : message,
        inPlay
            .filter(each -> each.screen().cursor().isPresent())
            .map(each -> refusalIn(message))
            .orElse(""),
        desk.keeper.warning(),
        desk.loader.progress(),
        inPlay.map(MatchPlay::keyHelp).orElse(Map.of()),
        commands.shown(),
        commands.toolbar(),
        commands.enabled(),
        selected,
        inPlay.flatMap(each -> card(each, commands)),
        inPlay.flatMap(MatchPlay::replay).map(ReplayViewer::progress));
  }

  private static Optional<Display.Card> card(MatchPlay<?, ?> inPlay, Commands commands) {
    Play<?, ?> play = inPlay.play;
    if (inPlay.isOver() && inPlay.replay().isEmpty()) {
      boolean won = Puzzles.isWon(play) && !play.wasSolutionShown();
      return Optional.of(
          new Display.Card(
              won ? Display.Card.Kind.WON : Display.Card.Kind.OVER,
              inPlay.notice(),
              inPlay.time(),
              commands.atTheEnd()));
    }
    // Whoever has gone back by Undo wants to see the board.
    boolean waits =
        inPlay.isAgainstTheClock()
            && inPlay.isPaused()
            && play.match().isAtEnd()
            && play.match().endTime() > 0;
    return waits
        ? Optional.of(
            new Display.Card(
                Display.Card.Kind.PAUSED, "Paused", inPlay.time(), commands.inAPause()))
        : Optional.empty();
  }

  private static String refusalIn(String message) {
    String reason = message.startsWith(REFUSED) ? message.substring(REFUSED.length()) : "";
    return Capitals.first(reason);
  }

  private static String caption(MatchPlay<?, ?> inPlay) {
    if (Workshop.isEditor(inPlay.play)) {
      return "Level editor";
    }
    int level = Plays.level(inPlay.play);
    if (level > 0) {
      return "Level " + level + " of " + inPlay.play.playable().levelCount();
    }
    return Workshop.isLooseLevel(inPlay.play) ? "Custom level" : Presets.caption(inPlay.play);
  }
}
