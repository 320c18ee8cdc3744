package io.github.movewright.control.internal.offer;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.design.LevelFormat;
import io.github.movewright.design.LevelPack;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.internal.editor.EditorLooks;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The two games that come with a pack of pictures: its editor, and any level that is not the pack's
 * own. Both have one option, the picture, so links and saves need nothing more.
 */
public final class Workshop {
  /** The option that holds a picture in one line. */
  public static final String PICTURE = "picture";

  private static final String EDITOR = ".editor";
  private static final String LEVEL = ".level";

  /** The pack. */
  public final Playable pack;

  /** Edits a picture. */
  public final Playable editor;

  /** Plays a picture. */
  public final Playable level;

  private final LevelPack<?> pictures;
  private @Nullable EditorLooks looks;

  private Workshop(Playable pack, LevelPack<?> pictures) {
    this.pack = pack;
    this.pictures = pictures;
    String first = lineOf(pictures.levels().get(0).picture());
    String help = "the level, with | between its rows";
    editor =
        Playable.of(pack.id() + EDITOR, pack.title(), this::editorOf)
            .withOption(PICTURE, first, help);
    level =
        Playable.of(
                pack.id() + LEVEL,
                pack.title(),
                settings -> pack.create(Settings.empty().with(PICTURE, settings.text(PICTURE))))
            .withOption(PICTURE, first, help);
  }

  /** Returns the workshops of those games that are packs of pictures. */
  public static List<Workshop> of(List<Playable> games) {
    return games.stream()
        .flatMap(game -> game.levels().pictures().map(all -> new Workshop(game, all)).stream())
        .toList();
  }

  /** Returns whether a match is a picture being edited. */
  public static boolean isEditor(Play<?, ?> play) {
    return EditorLooks.isEditing(play.match().game());
  }

  /** Returns whether a match is of a picture that stands outside its pack. */
  public static boolean isLooseLevel(Play<?, ?> play) {
    return play.playable().id().endsWith(LEVEL) && play.playable().options().containsKey(PICTURE);
  }

  /** Returns a picture as one line, with bars between its rows. */
  public static String lineOf(LevelFormat<?> format, Grid<Character> picture) {
    return format.toText(picture).replace('\n', '|');
  }

  /** Returns a picture as one line. */
  public String lineOf(Grid<Character> picture) {
    return lineOf(format(), picture);
  }

  /** Returns the settings of the editor, or of the level, for a picture. */
  public Settings settingsOf(Grid<Character> picture) {
    return Settings.empty().with(PICTURE, lineOf(picture));
  }

  /** Returns the format of the pack's pictures. */
  public LevelFormat<?> format() {
    return pictures.format();
  }

  /** Returns whether a game is the pack or one of its two companions. */
  public boolean has(Playable game) {
    return game.equals(pack) || game.equals(editor) || game.equals(level);
  }

  /** Returns the picture that a match of one of the three plays, or has made so far. */
  public Grid<Character> pictureOf(Play<?, ?> play) {
    Settings all = play.settings().orElse(play.playable().defaults());
    if (play.match().state() instanceof Grid<?> edited && isEditor(play)) {
      return edited.map(Character.class::cast);
    }
    return play.playable().equals(pack)
        ? pictures.levels().get(Presets.levelIn(pack, all) - 1).picture()
        : format().picture(all.text(PICTURE));
  }

  /**
   * Returns the start of a picture: as the level that was chosen if that still has it, as another
   * of the pack's, or else on its own.
   */
  public Play<?, ?> find(String line, Settings chosen) {
    Grid<Character> picture = format().picture(line);
    String was = chosen.asMap().getOrDefault(Presets.LEVEL, "");
    Optional<Integer> number =
        IntStream.rangeClosed(1, pack.levelCount())
            .boxed()
            .filter(each -> pictures.levels().get(each - 1).picture().equals(picture))
            .reduce((first, later) -> was.equals(later.toString()) ? later : first);
    return number.isPresent()
        ? Play.of(pack, Presets.level(number.get()))
        : Play.of(level, settingsOf(picture));
  }

  private synchronized Presentation<?, ?> editorOf(Settings settings) {
    if (looks == null) {
      looks = new EditorLooks(pictures, picture -> level.create(settingsOf(picture)));
    }
    Grid<Character> start = format().picture(settings.text(PICTURE));
    return looks.of(editor.id(), pack.title(), start, settingsOf(start));
  }
}
