import org.jspecify.annotations.NullMarked;

/** Games built on what the engine and the screens export. */
@NullMarked
module io.github.movewright.puzzles {
  requires transitive io.github.movewright.core;
  requires transitive io.github.movewright.ui;
  requires static org.jspecify;

  exports io.github.movewright.puzzles;
  exports io.github.movewright.puzzles.hunt;
  exports io.github.movewright.puzzles.inarow;
  exports io.github.movewright.puzzles.pencil;
  exports io.github.movewright.puzzles.river;
  exports io.github.movewright.puzzles.sudoku;
  exports io.github.movewright.puzzles.tetromino;
}
