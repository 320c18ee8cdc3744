package io.github.movewright.design;

import io.github.movewright.game.AtomicFile;
import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.Measure;
import io.github.movewright.grid.Grid;
import io.github.movewright.search.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;

/**
 * Levels as pictures, with their names and pars: what a pack file holds. A {@link LevelFormat}
 * reads one, or makes one of generated levels. Immutable.
 *
 * @param <G> the game
 */
public final class LevelPack<G extends Game<?, ?>> {
  static final String GENERATOR = "Movewright";

  /**
   * One level.
   *
   * @param name its title, or an empty text
   * @param par what its best solution counts, if that is stated
   * @param <G> the game
   */
  public record Entry<G>(Grid<Character> picture, G game, String name, OptionalLong par) {}

  private final LevelFormat<G> format;
  private final List<Entry<G>> levels;
  private final boolean generated;

  LevelPack(LevelFormat<G> format, List<Entry<G>> levels, boolean generated) {
    this.format = format;
    this.levels = List.copyOf(levels);
    this.generated = generated;
  }

  static <G extends Game<?, ?>> LevelPack<G> generated(
      LevelFormat<G> format, List<Level<Grid<Character>>> found) {
    List<Entry<G>> levels =
        found.stream()
            .map(
                level -> {
                  G game = format.game(level.game());
                  return new Entry<>(
                      level.game(), game, "", par((Game<?, ?>) game, level.rating()));
                })
            .toList();
    return new LevelPack<>(format, levels, true);
  }

  /** Returns the format of its pictures. */
  public LevelFormat<G> format() {
    return format;
  }

  /** Returns the levels in order. */
  public List<Entry<G>> levels() {
    return levels;
  }

  /** Returns whether the generator chose these levels, which their file notes. */
  public boolean isGenerated() {
    return generated;
  }

  /** Writes the pack file, in place of any that is there. A failure leaves that as it was. */
  public void write(Path file) throws IOException {
    AtomicFile.write(file, out -> out.write(toText()));
  }

  /** Returns the text of the pack file. */
  public String toText() {
    StringBuilder text = new StringBuilder(generated ? "Generator: " + GENERATOR + "\n\n" : "");
    for (int index = 0; index < levels.size(); index++) {
      Entry<G> level = levels.get(index);
      text.append(index == 0 ? "" : "\n").append("Level: ").append(index + 1).append('\n');
      if (!level.name().isEmpty()) {
        text.append("Title: \"").append(level.name()).append("\"\n");
      }
      level.par().ifPresent(par -> text.append("Par: ").append(par).append('\n'));
      text.append(format.toText(level.picture())).append('\n');
    }
    return text.toString();
  }

  @Override
  public String toString() {
    return toText();
  }

  /** Where play is counted in something that the solver does not heed, only an adviser can tell. */
  private static <S, M> OptionalLong par(Game<S, M> game, Rating rating) {
    Measure<S, M> measure = game.measure();
    if (!(game instanceof CostedGame)) {
      return measure.equals(Measure.moves())
          ? OptionalLong.of(rating.moves())
          : OptionalLong.empty();
    }
    long par = 0;
    S state = game.start();
    // A game that rolls or hides something can only have been rated with foresight.
    for (M move : Solver.of(game).withForesight().cheapest().orElseThrow().moves()) {
      par += measure.amount().applyAsLong(state, move);
      state = game.play(state, move).orElseThrow();
    }
    return OptionalLong.of(par);
  }
}
