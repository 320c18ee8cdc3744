package io.github.movewright.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.game.Chance;
import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.Measure;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Solver;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class LevelFormatTest {
  /** A maze that counts only its steps down. */
  private static class Descent implements Game<Cell, Direction> {
    private final Maze maze;

    Descent(Grid<Character> map) {
      maze = new Maze(map);
    }

    @Override
    public Cell start() {
      return maze.start();
    }

    @Override
    public List<Direction> moves(Cell at) {
      return maze.moves(at);
    }

    @Override
    public Step<Cell> play(Cell at, Direction way) {
      return maze.play(at, way);
    }

    @Override
    public Status status(Cell at) {
      return maze.status(at);
    }

    @Override
    public Measure<Cell, Direction> measure() {
      return new Measure<>("floors", (at, way) -> way == Direction.DOWN ? 1 : 0);
    }
  }

  /** The same, where a step to the right is dear. */
  private static final class Costly extends Descent implements CostedGame<Cell, Direction> {
    Costly(Grid<Character> map) {
      super(map);
    }

    @Override
    public long cost(Cell at, Direction way) {
      return way == Direction.RIGHT ? 10 : 2;
    }
  }

  @Test
  void aParIsWhatTheGameCountsAlongItsBestSolutionIfTheSolverKnowsThat() {
    assertThat(parOf(Maze::new)).hasValue(1);
    assertThat(parOf(Descent::new)).isEmpty();
    assertThat(parOf(Costly::new)).hasValue(3);
  }

  private static OptionalLong parOf(Function<Grid<Character>, Game<Cell, Direction>> make) {
    Grid<Character> picture = Grid.parse("@*\n..\n..\n*.");
    var format = LevelFormat.of(make).with('.', "floor").with('@', "walker").with('*', "exit");
    Rating rating = Rating.of(Solver.of(make.apply(picture))).orElseThrow();
    return format.pack(List.of(new Level<>(picture, rating))).levels().get(0).par();
  }

  @Test
  void aPackIsWrittenWithNumbersTitlesAndPars() {
    assertThat(Maze.DOTTED.parse("East\n@*\n\n*@\nPar: 1"))
        .hasToString("Level: 1\nTitle: \"East\"\n@*\n\nLevel: 2\nPar: 1\n*@\n");
  }

  @Test
  void aFormatTellsAnEditorItsSymbols() {
    assertThat(Maze.DOTTED.symbols())
        .hasToString("{.=floor, #=wall, @=walker, *=exit}")
        .allSatisfy(
            (symbol, name) -> assertThat(Maze.DOTTED.isSingle(symbol)).isEqualTo(symbol == '@'));
    for (char unseen : List.of('\t', '\u00A0', '\uD83D')) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Maze.DOTTED.with(unseen, "unseen"))
          .withMessageEndingWith("cannot be a symbol");
    }
  }

  @Test
  void aGridIsCheckedAsATextIs() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Maze.DOTTED.game(Grid.parse("@.*\n...\n.x.")))
        .withMessageStartingWith("row 3 has \"x\", which is none of the symbols");
    String widest = "@*" + ".".repeat(98);

    assertThat(Maze.DOTTED.game(Maze.DOTTED.picture(widest)).map().width()).isEqualTo(100);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Maze.DOTTED.game(Grid.parse(widest + ".")))
        .withMessageContaining("at most 100");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Maze.DOTTED.picture(widest + "."))
        .withMessageContaining("at most 100");
  }

  @Test
  void aLetterOfTwoCharsIsNotTakenForTheSymbolThatItsNumberEndsIn() {
    String letter = Character.toString(0x20000 + '#');

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Maze.DOTTED.parse("@..*" + letter))
        .withMessageStartingWith("line 1: this row has");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Maze.DOTTED.picture("@..*" + letter))
        .withMessageStartingWith("row 1 has");
  }

  @Test
  void aDashStandsForASpaceUnlessItIsASymbol() {
    LevelFormat<Maze> dashed = Maze.SPACED.with('-', "rope");

    assertThat(Maze.SPACED.picture("-_#")).isEqualTo(Grid.parse("  #"));
    assertThat(dashed.picture("-_#")).isEqualTo(Grid.parse("- #"));
    assertThat(dashed.toText(Grid.parse(" -#"))).isEqualTo("_-#");
    assertThatIllegalArgumentException().isThrownBy(() -> Maze.DOTTED.picture("-.#"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> dashed.with('_', "plank"))
        .withMessage("beside the space, only one of - and _ can be a symbol");
  }

  @Test
  void aChangeSwapsTwoCellsThatDiffer() {
    Grid<Character> example = Grid.parse("....\n.#..");
    Shuffling shuffling = new Shuffling(example, '.');
    Dice dice = Chance.seeded(1).dice();

    for (int change = 0; change < 20; change++) {
      Grid<Character> changed = shuffling.change(example, dice);
      assertThat(changed.get(1, 1)).isEqualTo('.');
      assertThat(changed.toText()).containsOnlyOnce("#");
    }
  }
}
