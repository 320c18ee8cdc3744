import org.jspecify.annotations.NullMarked;

/** Five games built on what the engine and the screens export, one package each. */
@NullMarked
module io.github.movewright.puzzles {
  requires transitive io.github.movewright.core;
  requires transitive io.github.movewright.ui;
  requires static org.jspecify;

  exports io.github.movewright.puzzles;
  exports io.github.movewright.puzzles.hunt;
  exports io.github.movewright.puzzles.inarow;
  exports io.github.movewright.puzzles.river;
  exports io.github.movewright.puzzles.sudoku;
  exports io.github.movewright.puzzles.tetromino;
}
