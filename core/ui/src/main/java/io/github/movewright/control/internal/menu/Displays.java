package io.github.movewright.control.internal.menu;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.Display.Card;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.desk.Desk;
import io.github.movewright.control.internal.offer.Workshop;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.play.ReplayViewer;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.match.Match;
import io.github.movewright.view.Screen;
import io.github.movewright.view.internal.Capitals;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers what a front end shows. */
public final class Displays {
  private static final String REFUSED = "Refused: ";

  private Displays() {}

  /** Returns the display as things stand. It throws what the game's looks throw. */
  public static Display of(
      Desk desk, String message, Commands commands, Verdicts verdicts, boolean motion) {
    Optional<MatchPlay<?, ?>> inPlay = desk.inPlay();
    List<Playable> gallery = desk.platform.gallery();
    String home = gallery.size() > 1 ? desk.platform.name() : gallery.get(0).title();
    Screen screen = inPlay.map(MatchPlay::screen).orElse(Display.BLANK);
    boolean isRefusal = screen.cursor().isPresent() && message.startsWith(REFUSED);
    Set<Command> selected = new HashSet<>(motion ? Set.of(Command.MOTION) : Set.of());
    inPlay.filter(MatchPlay::isPaused).ifPresent(paused -> selected.add(Command.PAUSE));
    inPlay.flatMap(MatchPlay::replay).ifPresent(watched -> selected.add(Command.REPLAY));
    return new Display(
        desk.play().map(Plays::title).orElse(home),
        desk.play().map(Displays::caption).orElse(""),
        inPlay.map(each -> standing(desk, each)).orElse(Map.of()),
        desk.play()
            .filter(Workshop::isEditor)
            .map(verdicts::of)
            .map(screen::withStatus)
            .orElse(screen),
        2 * desk.switches() + (inPlay.filter(each -> each.handOver.isCovered()).isEmpty() ? 0 : 1),
        inPlay.map(MatchPlay::notice).orElse(""),
        message,
        isRefusal ? Capitals.first(message.substring(REFUSED.length())) : "",
        desk.keeper.warning(),
        desk.loader.progress(),
        inPlay.map(MatchPlay::keyHelp).orElse(Map.of()),
        commands.shown(Command.values()),
        inPlay.map(each -> commands.toolbar(each.play)).orElse(List.of()),
        Set.copyOf(commands.enabled(Command.values())),
        selected,
        inPlay.flatMap(each -> card(each, commands)),
        inPlay.flatMap(MatchPlay::replay).map(ReplayViewer::progress));
  }

  /** Returns what a level's moves add up to, and its par and best. Other games have none. */
  private static Map<String, String> standing(Desk desk, MatchPlay<?, ?> inPlay) {
    Play<?, ?> level = inPlay.play;
    Map<String, String> figures = new LinkedHashMap<>();
    if (Plays.isLevel(level)) {
      String unit = Capitals.first(Plays.rules(level).measure().unit());
      figures.put(unit, Long.toString(inPlay.score()));
      figures.putAll(desk.pack(level.playable()).figures(level));
    }
    return figures;
  }

  private static Optional<Card> card(MatchPlay<?, ?> inPlay, Commands commands) {
    if (inPlay.isOver() && inPlay.replay().isEmpty()) {
      Card.Kind kind = inPlay.isEarned() ? Card.Kind.WON : Card.Kind.OVER;
      return Optional.of(new Card(kind, inPlay.notice(), inPlay.time(), commands.atTheEnd(inPlay)));
    }
    // Whoever has gone back by Undo wants to see the board.
    Match<?, ?> match = inPlay.play.match();
    if (inPlay.isAgainstTheClock() && inPlay.isPaused() && match.isAtEnd() && match.endTime() > 0) {
      return Optional.of(new Card(Card.Kind.PAUSED, "Paused", inPlay.time(), commands.inAPause()));
    }
    return Optional.empty();
  }

  private static String caption(Play<?, ?> play) {
    if (Workshop.isEditor(play)) {
      return "Level editor";
    }
    if (Plays.level(play) > 0) {
      return "Level " + Plays.level(play) + " of " + play.playable().levelCount();
    }
    return Workshop.isLooseLevel(play) ? "Custom level" : Plays.caption(play);
  }
}
