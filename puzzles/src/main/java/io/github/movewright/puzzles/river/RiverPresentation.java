package io.github.movewright.puzzles.river;

import io.github.movewright.river.BoatMove;
import io.github.movewright.river.HandPlay;
import io.github.movewright.river.Mooring;
import io.github.movewright.river.River;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import java.time.Duration;

/** Looks and controls for any river, a user's own included. */
final class RiverPresentation {
  private static final Limits FOR_HINTS = Limits.time(Duration.ofSeconds(10));

  private RiverPresentation() {}

  static <T> Presentation<Mooring<T>, BoatMove<T>> of(River<T> river) {
    HandPlay<T> game = HandPlay.of(river);
    RiverScreen<T> screen = new RiverScreen<>(river);
    RiverControls<T> controls = new RiverControls<>(game, screen);
    return Presentation.builder(game, screen::draw)
        .click("board, leave the boat, or cast off", controls::click)
        .key(Key.of('c'), "cast off", controls::castOff)
        .key(Key.of('p'), "pick someone to board together with the next", controls::pick)
        .adviser(state -> advise(game, state))
        .build();
  }

  private static <T> Answer<Advice<BoatMove<T>>> advise(HandPlay<T> game, Mooring<T> state) {
    River<T> river = game.river();
    return Solver.of(river)
        .from(state.banks())
        .within(FOR_HINTS)
        .hint()
        .map(
            crossing ->
                Advice.of(game.movesFor(state, crossing).get(0))
                    .withWords(
                        "take "
                            + crossing.crew()
                            + " to the "
                            + river.play(state.banks(), crossing).orElseThrow().boat()));
  }
}
