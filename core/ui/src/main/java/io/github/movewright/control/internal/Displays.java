package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.internal.editor.Workshop;
import io.github.movewright.control.internal.menu.Commands;
import io.github.movewright.control.internal.menu.Packs;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.play.ReplayViewer;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Presets;
import io.github.movewright.view.Screen;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers what a front end shows. */
final class Displays {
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
        inPlay.map(each -> caption(each, packs)).orElse(""),
        verdict.map(screen::withStatus).orElse(screen),
        2 * desk.switches() + (inPlay.filter(each -> each.handOver.isCovered()).isEmpty() ? 0 : 1),
        inPlay.map(MatchPlay::notice).orElse(""),
        desk.loader.isBusy() ? desk.loader.activity() : message,
        desk.keeper.warning(),
        desk.loader.progress(),
        inPlay.map(MatchPlay::keyHelp).orElse(Map.of()),
        commands.shown(),
        commands.enabled(),
        selected,
        commands.atTheEnd(),
        inPlay.flatMap(MatchPlay::replay).map(ReplayViewer::progress));
  }

  private static String caption(MatchPlay<?, ?> inPlay, Packs packs) {
    if (Workshop.isEditor(inPlay.play)) {
      return "Level editor";
    }
    return Plays.level(inPlay.play) > 0 || Workshop.isLooseLevel(inPlay.play)
        ? packs.caption(inPlay)
        : Presets.caption(inPlay.play);
  }
}
