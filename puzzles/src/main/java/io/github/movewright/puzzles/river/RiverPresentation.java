package io.github.movewright.puzzles.river;

import io.github.movewright.river.Bank;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.Mooring;
import io.github.movewright.river.River;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import io.github.movewright.view.Scene;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Looks and controls for any river, a user's own included. */
final class RiverPresentation {
  private static final Limits FOR_HINTS = Limits.time(Duration.ofSeconds(10));

  private RiverPresentation() {}

  static <T> Presentation<Mooring<T>, BoatMove<T>> of(
      River<T> river, Map<? super T, Picture> sprites) {
    HandPlay<T> game = HandPlay.of(river);
    Roster<T> roster = new Roster<>(river, sprites);
    Function<Scene<Mooring<T>>, RiverControls<T>> controls =
        scene -> new RiverControls<>(new RiverScene<>(roster, scene));
    PresentationBuilder<Mooring<T>, BoatMove<T>> builder =
        Presentation.builder(game, new RiverScreen<>(roster)::draw)
            .click(
                roster.isBridge() ? "join or leave the party" : "get in or out",
                controls.andThen(RiverControls::click))
            .key(Key.of('c'), "cross", controls.andThen(RiverControls::castOff));
    if (river.banks().contains(Bank.ISLAND)) {
      for (Bank to : river.banks()) {
        builder.key(
            Key.of(to.name().charAt(0)),
            "cross to the near bank, island or far bank",
            scene -> controls.apply(scene).castOff(to));
      }
    }
    return builder
        .key(Key.of('p'), "pick several to board together", controls.andThen(RiverControls::pick))
        .cover(() -> RiverCover.of(roster))
        .adviser(state -> advise(game, roster, state))
        .build();
  }

  private static <T> Answer<Advice<BoatMove<T>>> advise(
      HandPlay<T> game, Roster<T> roster, Mooring<T> state) {
    River<T> river = game.river();
    return ScoreLine.best(river, state.banks(), FOR_HINTS)
        .flatMap(
            best ->
                best.moves().isEmpty()
                    ? new Answer.Impossible<>("already solved")
                    : new Answer.Found<>(advice(game, roster, state, best.moves())));
  }

  private static <T> Advice<BoatMove<T>> advice(
      HandPlay<T> game, Roster<T> roster, Mooring<T> state, List<Crossing<T>> way) {
    River<T> river = game.river();
    Crossing<T> next = way.get(0);
    Bank to = river.play(state.banks(), next).orElseThrow().boat();
    String rest = way.size() == 1 ? "the last crossing" : way.size() + " crossings to go";
    List<BoatMove<T>> plan = new ArrayList<>();
    Mooring<T> now = state;
    for (Crossing<T> crossing : way) {
      for (BoatMove<T> step : game.movesFor(now, crossing)) {
        plan.add(step);
        now = game.play(now, step).orElseThrow();
      }
    }
    BoatMove<T> move = plan.get(0);
    Advice<BoatMove<T>> advice =
        Advice.<BoatMove<T>>ofPlan(plan)
            .withWords("take " + river.describe(next.crew()) + " to the " + to + " (" + rest + ")");
    // Which of several twins stands where is the screen's business, so the hint points at another.
    return roster.slots.stream()
        .limit(roster.pages() == 1 ? Roster.PAGE : 0)
        .filter(
            slot ->
                slot.twins() == 1
                    && move instanceof BoatMove.Board<T> board
                    && board.group().has(slot.member()))
        .findFirst()
        .map(slot -> advice.withCursor(new Cursor(0, roster.homeOf(slot, state.banks().boat()))))
        .orElse(advice);
  }
}
