package io.github.movewright.puzzles.released;

import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.puzzles.tetromino.TetrominoState;
import io.github.movewright.river.Bank;
import io.github.movewright.river.Banks;
import io.github.movewright.river.Mooring;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the release saved of each catalogue game opens whole, and plays out as it did. */
class SavesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "wolf-goat-cabbage",
        "family",
        "missionaries",
        "couples",
        "weights",
        "monkeys",
        "bridge",
        "conflicts",
        "crossings",
        "five-in-a-row",
        "tic-tac-toe",
        "hunt",
        "tetromino",
        "sudoku",
        "1.1/stored/tired-rowers",
        "1.1/stored/day-and-night",
        "1.1/stored/custom",
        "1.1/stored/generated-river",
        "1.1/stored/river-campaign-8",
        "1.1/stored/autosave",
        "1.1/stored/page-tetromino",
        "1.1/stored/page-hunt"
      })
  void opens(String name) throws IOException {
    Match<?, ?> match =
        MatchReader.of(Catalogue.factories()).parse(Recording.read(name + ".replay"));
    Recording recording = new Recording();
    recording.add(
        "opened at move "
            + match.position()
            + " of "
            + match.history().size()
            + ", tick "
            + match.time(),
        match.status());
    describe(match, recording);
    recording.assertSameAs(name + ".txt");
  }

  private static void describe(Match<?, ?> match, Recording recording) {
    int moves = match.history().size();
    for (int position : new int[] {0, moves / 2, moves}) {
      match.seekMove(position);
      recording.add("move " + position + ", " + match.status(), show(match.state()));
    }
  }

  private static String show(Object state) {
    if (state instanceof TetrominoState t) {
      return "score "
          + t.score()
          + ", next "
          + t.preview()
          + ", held "
          + t.held()
          + "\n"
          + t.field();
    }
    if (state instanceof Mooring<?> mooring) {
      return mooring.aboard() + " aboard, " + show(mooring.banks());
    }
    return state instanceof Banks<?> banks ? show(banks) : "\n" + state;
  }

  private static String show(Banks<?> banks) {
    return "boat " + banks.boat().name() + ", " + Stream.of(Bank.values()).map(banks::on).toList();
  }
}
