package io.github.movewright.control.internal.play;

import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.game.Game;
import io.github.movewright.game.Refusal;
import io.github.movewright.game.Step;
import io.github.movewright.match.Match;
import io.github.movewright.view.Action;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.internal.CursorMoves;
import io.github.movewright.view.internal.MoveMenu;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Asks a game's controls what a key or a gesture means, and carries that out in the match. */
public final class MatchInput<S, M> {
  final MatchPlay<S, M> inPlay;
  private final Stage<S, M> stage;
  private final Presentation<S, M> looks;
  private final Match<S, M> match;
  private List<M> options = List.of();
  // The count of changes after the present stroke last added to the record, or -1.
  private int strokeAt = -1;

  /** Leads input to a match. */
  public MatchInput(MatchPlay<S, M> inPlay) {
    this.inPlay = inPlay;
    stage = inPlay.stage;
    looks = stage.play.presentation();
    match = stage.play.match();
  }

  /** Acts on a click. */
  public void click(Cursor cursor) {
    inPlay.say("");
    strokeAt = -1;
    if (pointAt(cursor)) {
      act(looks.click(stage.scene()));
    }
  }

  /** Returns, once, the moves that the player must choose among: each name, and what plays it. */
  public List<Map.Entry<String, Runnable>> takeOptions() {
    List<Map.Entry<String, Runnable>> named = new ArrayList<>();
    for (M move : options) {
      named.add(Map.entry(MoveMenu.nameOf(looks.game(), move), () -> act(Action.play(move))));
    }
    options = List.of();
    return named;
  }

  /** Acts on a key. */
  public void press(Key key) {
    inPlay.say("");
    if (key.equals(Key.ESCAPE) && inPlay.hasReplay()) {
      inPlay.leaveReplay();
    } else if (key.equals(Key.ESCAPE)
        && inPlay.isAgainstTheClock()
        && !looks.keys().contains(key)) {
      inPlay.togglePause();
    } else if (inPlay.replay().filter(replay -> replay.press(key)).isEmpty() && takesInput()) {
      act(looks.press(stage.scene(), key));
    }
  }

  /** Acts on the second button or a long press, and returns whether the game has a use for it. */
  boolean secondClick(Cursor cursor) {
    strokeAt = -1;
    Optional<Action<M>> action =
        pointAt(cursor) ? looks.secondClick(stage.scene()) : Optional.empty();
    action.ifPresent(this::act);
    return action.isPresent();
  }

  /** Carries a stroke on into a cell. */
  void paint(Cursor first, Cursor cursor) {
    if (pointAt(cursor)) {
      carryOut(looks.paint(stage.scene(), first), strokeAt == inPlay.changes());
    }
  }

  /** Carries the piece from a cell by so many cells, and returns whether there is one to carry. */
  boolean drag(Cursor from, double right, double down, Optional<Cursor> over) {
    Optional<Action<M>> action =
        canPointAt(from)
            ? looks.drag(stage.scene().withCursor(from), right, down)
            : Optional.empty();
    action.ifPresent(carry -> act(carry.and(Action.moveCursor(over.orElse(from)))));
    return action.isPresent();
  }

  void drop(Cursor cursor) {
    if (pointAt(cursor)) {
      act(looks.drop(stage.scene()));
    }
  }

  void letGo() {
    stage.show(stage.scene().withNothingPicked());
  }

  boolean isPicked(Cursor cursor) {
    return stage.scene().picked().contains(cursor);
  }

  private boolean takesInput() {
    return !inPlay.adviser.stopSolving() && !inPlay.handOver.isDue();
  }

  // A terminal shows all of a picture's tiles, so a click may land where the cursor cannot go.
  private boolean canPointAt(Cursor cursor) {
    return takesInput() && CursorMoves.keptOn(inPlay.screen(), cursor).equals(cursor);
  }

  private boolean pointAt(Cursor cursor) {
    boolean can = canPointAt(cursor);
    if (can) {
      stage.show(stage.scene().withCursor(cursor));
    }
    return can;
  }

  private void act(Action<M> action) {
    inPlay.say("");
    // Once the game is over, its notice already says why no move is taken.
    carryOut(action, false)
        .filter(any -> !inPlay.isOver())
        .ifPresent(refusal -> inPlay.say("Refused: " + refusal.reason()));
  }

  private Optional<Refusal> carryOut(Action<M> action, boolean joinsLast) {
    if (stage.apply(action)) {
      inPlay.countChange();
    }
    if (!action.message().isEmpty()) {
      inPlay.say(action.message());
    }
    if (inPlay.replay().isPresent()) {
      return Optional.empty();
    }
    if (action.ends()) {
      inPlay.giveUp();
    }
    boolean hasMoves = !action.moves().isEmpty() || !action.options().isEmpty();
    boolean mayMove = hasMoves && inPlay.takesMove();
    options = mayMove ? action.options() : List.of();
    List<Refusal> refused = new ArrayList<>();
    int before = inPlay.changes();
    Runnable changes =
        () -> {
          playAll(mayMove ? action.moves() : List.of()).ifPresent(refused::add);
          stage.note(action.notes());
        };
    if (joinsLast) {
      match.addToStep(changes);
    } else {
      match.asOneStep(changes);
    }
    strokeAt = joinsLast || inPlay.changes() != before ? inPlay.changes() : -1;
    return refused.stream().findFirst();
  }

  /** Plays all the moves up to the game's end, or none. */
  private Optional<Refusal> playAll(List<M> moves) {
    if (moves.size() <= 1) {
      return moves.stream().findFirst().flatMap(move -> match.play(move).refusal());
    }
    Game<S, M> game = Plays.rules(inPlay.play);
    S state = match.state();
    int count = 0;
    for (; count < moves.size() && !game.status(state).isOver(); count++) {
      Step<S> step =
          inPlay.turns.isComputers(game.status(state))
              ? Step.refused("it would be the computer's turn")
              : game.play(state, moves.get(count));
      if (!step.isAccepted()) {
        return step.refusal();
      }
      state = step.orElseThrow();
    }
    moves.subList(0, count).forEach(match::play);
    return Optional.empty();
  }
}
