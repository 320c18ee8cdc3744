package io.github.movewright.pencil;

import io.github.movewright.grid.Cell;
import io.github.movewright.logic.Deduction;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns the puzzle's next deduction into advice that marks the cells on which it rests. */
final class LogicHints {
  private static final int LONGEST_FRAMED_CHAIN = 8;

  private LogicHints() {}

  static <S, V, M> Answer<Advice<M>> next(
      SpotLayout<S, V> layout, Map<S, V> entries, Function<LogicMove<S, V>, M> moves) {
    Answer<Deduction<S, V>> next = layout.puzzle().hint(entries);
    return next.isImpossible()
        ? guess(layout, entries, moves)
        : next.map(step -> advice(layout, step, moves));
  }

  private static <S, V, M> Advice<M> advice(
      SpotLayout<S, V> layout, Deduction<S, V> step, Function<LogicMove<S, V>, M> moves) {
    Optional<V> value = step.mistake() ? Optional.empty() : Optional.of(step.value());
    List<Cursor> ruled =
        at(step.rules().stream().flatMap(rule -> rule.spots().stream()).map(layout::cellOf));
    List<Cursor> chain = at(step.chain().stream().map(layout::cellOf));
    // Marks on most of the board would show nobody where to look.
    boolean isNarrow = 3 * ruled.size() <= 2 * layout.puzzle().spots().size();
    Stream<Cell> clues =
        step.rules().stream()
            .flatMap(rule -> rule.clue().stream())
            .flatMap(clue -> layout.cellsOf(clue).stream());
    Stream<Cell> spots = step.spots().stream().map(layout::cellOf);
    return Advice.of(moves.apply(new LogicMove<>(step.spot(), value)))
        .withWords(step.words())
        .withMarks(Emphasis.CONTEXT, isNarrow ? ruled : List.of())
        .withMarks(chain.size() <= LONGEST_FRAMED_CHAIN ? Emphasis.REASON : Emphasis.CONTEXT, chain)
        .withMarks(Emphasis.REASON, at(Stream.concat(clues, spots)))
        .withCursor(new Cursor(LogicScreen.SPOTS, layout.cellOf(step.spot())));
  }

  /** Where nothing follows, a puzzle has several solutions or none. */
  private static <S, V, M> Answer<Advice<M>> guess(
      SpotLayout<S, V> layout, Map<S, V> entries, Function<LogicMove<S, V>, M> moves) {
    LogicPuzzle<S, V> puzzle = layout.puzzle();
    if (puzzle.isSolvedBy(entries)) {
      return new Answer.Impossible<>("the puzzle is solved");
    }
    LogicPuzzle.Builder<S, V> rest = puzzle.toBuilder();
    entries.forEach(rest::given);
    return rest.build()
        .solve()
        .map(
            solution -> {
              S spot =
                  puzzle.spots().stream()
                      .filter(
                          each -> !entries.containsKey(each) && !puzzle.givens().containsKey(each))
                      .filter(
                          each -> !puzzle.blank().equals(Optional.ofNullable(solution.get(each))))
                      .findFirst()
                      .orElseThrow();
              V value = Optional.ofNullable(solution.get(spot)).orElseThrow();
              return Advice.of(moves.apply(LogicMove.of(spot, value)))
                  .withWords(
                      "There are several solutions. In one of them, "
                          + puzzle.spotName(spot)
                          + " is "
                          + puzzle.valueName(value)
                          + ".")
                  .withCursor(new Cursor(LogicScreen.SPOTS, layout.cellOf(spot)));
            });
  }

  private static List<Cursor> at(Stream<Cell> cells) {
    return cells.distinct().map(cell -> new Cursor(LogicScreen.SPOTS, cell)).toList();
  }
}
