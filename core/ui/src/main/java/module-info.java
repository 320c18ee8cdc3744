import org.jspecify.annotations.NullMarked;

/**
 * A game's looks and controls as data, and the controller that every front end drives. No method
 * takes or returns {@code null} unless it says so. Start at {@link
 * io.github.movewright.view.Presentation}.
 */
@NullMarked
module io.github.movewright.ui {
  requires transitive io.github.movewright.core;
  requires java.logging;
  requires static org.jspecify;

  exports io.github.movewright.control;
  exports io.github.movewright.pencil;
  exports io.github.movewright.view;
  exports io.github.movewright.view.draw;
}
