package io.github.movewright.design;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Game;
import io.github.movewright.game.LineReader;
import io.github.movewright.game.Printable;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * How a puzzle's levels are written as pictures in text: the symbols with their names, and a
 * function from a picture to the game. Pack files, the generator, the editor, saves and links all
 * rest on it. Immutable.
 *
 * <pre>{@code
 * LevelFormat<Ice> format =
 *     LevelFormat.of(Ice::new).with('.', "ice").with('#', "rock").withOne('@', "skater");
 * LevelPack<Ice> levels = format.resource("ice.txt");
 * }</pre>
 *
 * @param <G> the game
 */
public final class LevelFormat<G extends Game<?, ?>> {
  /** The most rows that a picture has, and the most columns. */
  public static final int LONGEST_SIDE = 100;

  private final Function<? super Grid<Character>, ? extends G> make;
  private final Map<Character, String> symbols;
  private final Set<Character> singles;
  private final PictureText text;

  private LevelFormat(
      Function<? super Grid<Character>, ? extends G> make,
      Map<Character, String> symbols,
      Set<Character> singles) {
    this.make = make;
    this.symbols = Collections.unmodifiableMap(symbols);
    this.singles = Collections.unmodifiableSet(singles);
    text = new PictureText(symbols.keySet());
  }

  /**
   * Starts a format that has no symbols yet.
   *
   * @param make gets only pictures of the format's symbols. It refuses one by throwing an {@link
   *     IllegalArgumentException}, whose message the designer is shown
   */
  public static <G extends Game<?, ?>> LevelFormat<G> of(
      Function<? super Grid<Character>, ? extends G> make) {
    return new LevelFormat<>(requireNonNull(make, "make"), Map.of(), Set.of());
  }

  /**
   * Returns this format with one more symbol. The first is the ground, with which the editor fills
   * new cells.
   *
   * @throws IllegalArgumentException if it is taken, is {@code |}, which may stand between rows, or
   *     cannot be seen and is no space
   */
  public LevelFormat<G> with(char symbol, String name) {
    boolean unseen =
        Character.isISOControl(symbol) || (Character.isSpaceChar(symbol) && symbol != ' ');
    if (unseen || symbol == PictureText.BETWEEN_ROWS || Character.isSurrogate(symbol)) {
      throw new IllegalArgumentException(Printable.quoted("" + symbol) + " cannot be a symbol");
    }
    Map<Character, String> more = new LinkedHashMap<>(symbols);
    if (more.put(symbol, requireNonNull(name, "name")) != null) {
      throw new IllegalArgumentException("the symbol " + symbol + " is given twice");
    }
    return new LevelFormat<>(make, more, singles);
  }

  /** Returns this format with a symbol that every level has exactly once, such as the player. */
  public LevelFormat<G> withOne(char symbol, String name) {
    Set<Character> more = new LinkedHashSet<>(singles);
    more.add(symbol);
    return new LevelFormat<>(make, with(symbol, name).symbols, more);
  }

  /** Returns the symbols in the order given, each with its name. */
  public Map<Character, String> symbols() {
    return symbols;
  }

  /** Returns whether every level has a symbol exactly once. */
  public boolean isSingle(char symbol) {
    return singles.contains(symbol);
  }

  /**
   * Makes the game of a picture.
   *
   * @throws IllegalArgumentException with the reason, if the picture is no level
   */
  public G game(Grid<Character> picture) {
    PictureText.requireSize(picture.width(), picture.height());
    List<Character> cells = picture.cells().map(picture::get).toList();
    for (int index = 0; index < cells.size(); index++) {
      if (!symbols.containsKey(cells.get(index))) {
        Cell cell = new Cell(index % picture.width(), index / picture.width());
        throw new IllegalArgumentException(
            "row " + (cell.y() + 1) + " has " + text.stranger(cells.get(index)));
      }
    }
    for (char symbol : singles) {
      int count = Collections.frequency(cells, symbol);
      if (count != 1) {
        throw new IllegalArgumentException(
            ("a level needs one " + symbols.get(symbol))
                + (", but this has " + (count == 0 ? "none" : count)));
      }
    }
    try {
      G game = requireNonNull(make.apply(picture), "no game was made");
      // Many games look for their pieces only when they are asked for the start.
      game.start();
      return game;
    } catch (RuntimeException refused) {
      String reason =
          refused instanceof IllegalArgumentException ? refused.getMessage() : refused.toString();
      throw new IllegalArgumentException(
          Objects.requireNonNullElse(reason, "the game refuses it"), refused);
    }
  }

  /**
   * Reads one picture, with line ends or {@code |} between its rows. If the space is a symbol,
   * short rows are filled with it, and {@code -} and {@code _} stand for it unless they are symbols
   * too.
   *
   * @throws IllegalArgumentException if it is no rectangle of this format's symbols
   */
  public Grid<Character> picture(String rows) {
    return text.parse(rows.lines().filter(row -> !row.isBlank()).toList());
  }

  /** Returns a picture as lines that {@link #picture} reads back, even without trailing spaces. */
  public String toText(Grid<Character> picture) {
    return text.format(picture);
  }

  /**
   * Reads a pack file. Its pictures stand between empty lines. Beside one may stand a title, {@code
   * Title: …}, {@code Par: …} and other such fields; a comment begins with {@code ;}.
   *
   * @throws FileFormatException with the line and the reason, also for a picture that is refused
   */
  public LevelPack<G> read(Path file) throws IOException {
    try (InputStream bytes = LineReader.open(file)) {
      return new PackReader<>(this, text).read(LineReader.of(bytes, PackReader.LONGEST_LINE));
    }
  }

  /**
   * Reads the text of a {@linkplain #read pack file}.
   *
   * @throws IllegalArgumentException with the line and the reason, if it is none
   */
  public LevelPack<G> parse(String pack) {
    try {
      return new PackReader<>(this, text).read(LineReader.of(pack, PackReader.LONGEST_LINE));
    } catch (IOException fault) {
      throw new IllegalArgumentException(fault.getMessage(), fault);
    }
  }

  /**
   * Reads a {@linkplain #read pack file} that ships with the program: {@code "ice.txt"} is Maven's
   * {@code src/main/resources/ice.txt}. A web page has it too.
   *
   * @throws UncheckedIOException if it is missing or no pack
   */
  public LevelPack<G> resource(String name) {
    ClassLoader loader = make.getClass().getClassLoader();
    try (InputStream bytes = loader.getResourceAsStream(name.replaceFirst("^/", ""))) {
      if (bytes == null) {
        throw new IOException("there is no such resource");
      }
      return new PackReader<>(this, text).read(LineReader.of(bytes, PackReader.LONGEST_LINE));
    } catch (IOException fault) {
      throw new UncheckedIOException(name + ": " + fault.getMessage(), fault);
    }
  }

  /**
   * Returns a generator of pictures like an example. It draws one by shuffling the example's cells,
   * and changes one by swapping two; a frame of any one symbol but the ground stays. A picture that
   * the game refuses is turned down.
   *
   * @throws IllegalArgumentException if the example is no {@linkplain #picture picture}
   */
  public Generator<Grid<Character>> generator(String example) {
    Shuffling shuffling = new Shuffling(picture(example), symbols.keySet().iterator().next());
    return Generator.ofPictures(this, shuffling::draw).withChange(shuffling::change);
  }

  /** Returns generated levels as a pack, with their pars, to play or to write. */
  public LevelPack<G> pack(List<Level<Grid<Character>>> generated) {
    return LevelPack.generated(this, generated);
  }
}
