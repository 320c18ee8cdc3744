package io.github.movewright.control.internal.play;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.control.internal.think.Reply;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Tile;
import io.github.movewright.view.internal.MoveMenu;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Advice as a player gets it: in words, and with the cursor on the cell that it is about. */
record Hint<S>(String words, Scene<S> scene) {
  private static final int MOST_MARKS = 8;

  static <S, M> Hint<S> of(Play<S, M> play, Scene<S> scene, Reply<M> reply) {
    Presentation<S, M> shown = play.presentation();
    if (reply.from() >= 0) {
      int undos = play.match().undosTo(reply.from());
      return new Hint<>(
          "This can no longer be won; use Undo " + (undos == 1 ? "once." : undos + " times."),
          scene);
    }
    if (reply.advice().isEmpty()) {
      return new Hint<>("No hint: " + reply.words(), scene);
    }
    Advice<M> advice = reply.advice().get();
    M move = advice.move();
    List<Cursor> cells = shown.cellsOf(scene, move);
    Advice<M> marked = advice.withMarks(Emphasis.REASON, cells);
    Advice<M> placed =
        advice
            .cursor()
            .or(() -> cells.stream().findFirst())
            .or(() -> clickFor(shown, scene, move))
            .map(marked::withCursor)
            .orElse(advice);
    if (placed.cursor().isEmpty() && placed.marks().isEmpty() && !Secrets.hasCardsOrDice(play)) {
      placed = placed.withMarks(Emphasis.REASON, changedBy(play, scene, move));
    }

    Scene<S> pointed = scene.withHint(placed);
    String toGo =
        advice.movesToGo().isPresent()
            ? ". " + counted(advice.movesToGo().getAsInt(), "move") + " to go."
            : "";
    if (!advice.words().isEmpty()) {
      return staying("Hint: " + advice.words() + toGo, placed, scene);
    }
    if (cells.size() > 1 && !(shown.game() instanceof NotatedGame)) {
      return staying("Hint: make the move that is marked in green" + toGo, placed, scene);
    }
    String name = MoveMenu.nameOf(shown.game(), move);
    String how =
        shown.keys().stream()
            .filter(key -> gives(shown.press(pointed, key), move))
            .map(
                key ->
                    name.equalsIgnoreCase(key.toString())
                        ? "press " + key
                        : name + " (press " + key + ")")
            .findFirst()
            .orElse(name);
    return staying("Hint: " + how + toGo, placed, scene);
  }

  private static <S> Hint<S> staying(String words, Advice<?> advice, Scene<S> scene) {
    return new Hint<>(words, scene.withHint(advice.withWords(words)));
  }

  /** Returns the cells that a move would change, if they are few enough to point at it. */
  private static <S, M> List<Cursor> changedBy(Play<S, M> play, Scene<S> scene, M move) {
    // The marks would give away how a roll comes out.
    if (Plays.rules(play).rolls(scene.state(), move)
        || !(Plays.rules(play).play(scene.state(), move) instanceof Step.Accepted<S> step)) {
      return List.of();
    }
    Presentation<S, M> shown = play.presentation();
    Grid<Tile> before = shown.screen(shown.scene(scene.state())).panels().get(0).tiles();
    Grid<Tile> after = shown.screen(shown.scene(step.state())).panels().get(0).tiles();
    List<Cell> changed =
        before.width() == after.width() && before.height() == after.height()
            ? before.differences(after)
            : List.of();
    return changed.size() > MOST_MARKS
        ? List.of()
        : changed.stream().map(cell -> new Cursor(0, cell)).toList();
  }

  private static <S, M> Optional<Cursor> clickFor(
      Presentation<S, M> shown, Scene<S> scene, M move) {
    List<Panel> panels = shown.screen(scene).panels();
    return IntStream.range(0, panels.size())
        .boxed()
        .flatMap(index -> panels.get(index).tiles().cells().map(cell -> new Cursor(index, cell)))
        .filter(cursor -> gives(shown.click(scene.withCursor(cursor)), move))
        .findFirst();
  }

  private static <M> boolean gives(Action<M> action, M move) {
    return action.move().filter(move::equals).isPresent();
  }
}
