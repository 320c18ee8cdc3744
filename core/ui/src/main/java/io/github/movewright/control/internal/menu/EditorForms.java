package io.github.movewright.control.internal.menu;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.editor.Workshop;
import io.github.movewright.control.internal.keep.OwnLevels;
import io.github.movewright.game.Printable;
import io.github.movewright.grid.Grid;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The forms around the editor: keeping a level, its text, and the list of those that are kept. */
public final class EditorForms {
  private static final int LONGEST_NAME = 60;

  /** What the player can ask for on these forms. */
  public interface Wishes {
    /** Plays a picture. */
    void play(Workshop shop, Grid<Character> picture);

    /** Edits a picture. */
    void edit(Workshop shop, Grid<Character> picture);

    /** Goes on with the last draft. */
    void resume(Workshop shop);

    /** Returns the player's best in a level. */
    Optional<Long> bestOf(Play<?, ?> level);

    /** Tells the player something. */
    void say(String words);
  }

  private final Function<Playable, OwnLevels> own;
  private final Optional<Consumer<? super String>> clipboard;
  private final Wishes wishes;
  private String lastName = "";

  /** Takes where each pack's own levels are kept. */
  public EditorForms(
      Function<Playable, OwnLevels> own,
      Optional<Consumer<? super String>> clipboard,
      Wishes wishes) {
    this.own = own;
    this.clipboard = clipboard;
    this.wishes = wishes;
  }

  /** Adds the player's own levels to a pack's list, and the way to the editor. */
  public void addOwnLevels(Workshop shop, Prompt levels) {
    try {
      own.apply(shop.pack).read().forEach((name, line) -> addOwnLevel(shop, levels, name, line));
    } catch (IOException fault) {
      levels.refused("Your own levels cannot be read: " + ErrorText.of(fault));
    }
    levels.button("Make a level", () -> wishes.resume(shop));
  }

  private void addOwnLevel(Workshop shop, Prompt levels, String name, String line) {
    Play<?, ?> level;
    try {
      level = Play.of(shop.level, shop.settingsOf(shop.format().picture(line)));
    } catch (IllegalArgumentException refused) {
      levels.refused(Printable.quoted(name) + " is kept, but " + ErrorText.of(refused));
      return;
    }
    levels.item(
        new Form.Item(
            "Your levels",
            Printable.of(name),
            () -> "your own" + wishes.bestOf(level).map(best -> ", best " + best).orElse(""),
            Optional.of(() -> Previews.of(level)),
            wishes.bestOf(level).isPresent(),
            false,
            false),
        values -> {
          lastName = name;
          wishes.play(shop, shop.pictureOf(level));
        });
  }

  /** Returns the question under which name to keep a picture. */
  public Prompt keep(Workshop shop, Grid<Character> picture) {
    Map<String, String> kept = read(shop);
    String line = shop.lineOf(picture);
    Optional<String> same =
        kept.keySet().stream().filter(name -> line.equals(kept.get(name))).findFirst();
    int number = kept.size() + 1;
    while (kept.containsKey("My level " + number)) {
      number++;
    }
    String text = "It will stand after the pack's levels.";
    Prompt prompt =
        new Prompt(
            Form.Kind.OPTIONS,
            "Keep this level",
            same.map(name -> "It is kept as " + Printable.quoted(name) + ".").orElse(text));
    prompt.input(new Form.Input(Form.NAME, "Name", "", "My level " + number, List.of()));
    prompt.button("Keep", values -> keepAs(shop, values.getOrDefault(Form.NAME, "").strip(), line));
    String last = lastName;
    if (same.isPresent()) {
      prompt.button("Delete " + Printable.quoted(same.get()), () -> put(shop, same.get(), ""));
    } else if (kept.containsKey(last)) {
      prompt.button("Replace " + Printable.quoted(last), () -> put(shop, last, line));
    }
    return prompt.closing("Cancel");
  }

  /** Returns a picture's text, to copy or to replace with another. */
  public Prompt text(Workshop shop, Grid<Character> picture) {
    String text = "A pack file takes this line as it is. Paste another here to edit that.";
    Prompt prompt = new Prompt(Form.Kind.OPTIONS, "The level as text", text);
    prompt.input(new Form.Input(Workshop.PICTURE, "Rows", "", shop.lineOf(picture), List.of()));
    prompt.button(
        "Edit this",
        values -> wishes.edit(shop, pasted(shop, values.getOrDefault(Workshop.PICTURE, ""))));
    clipboard.ifPresent(
        copier ->
            prompt.button(
                "Copy",
                () -> {
                  wishes.say("Copied.");
                  copier.accept(shop.format().toText(picture) + "\n");
                }));
    return prompt.closing("Close");
  }

  // A field of one line turns the ends of pasted lines into spaces.
  private static Grid<Character> pasted(Workshop shop, String text) {
    if (!shop.format().symbols().containsKey(' ')) {
      return shop.format().picture(text.replace(' ', '|'));
    }
    if (text.indexOf('|') < 0 && text.strip().lines().count() == 1) {
      throw new IllegalArgumentException("put | between the rows, or after the only one");
    }
    return shop.format().picture(text);
  }

  private void keepAs(Workshop shop, String name, String line) {
    if (name.isEmpty() || name.length() > LONGEST_NAME) {
      throw new IllegalArgumentException("a name has 1 to " + LONGEST_NAME + " letters");
    }
    if (!read(shop).getOrDefault(name, line).equals(line)) {
      throw new IllegalArgumentException("another of your levels has that name");
    }
    put(shop, name, line);
  }

  private void put(Workshop shop, String name, String line) {
    try {
      own.apply(shop.pack).put(name, line);
    } catch (IOException fault) {
      throw new UncheckedIOException(ErrorText.of(fault), fault);
    }
    lastName = name;
    wishes.say((line.isEmpty() ? "Deleted " : "Kept as ") + Printable.quoted(name) + ".");
  }

  private Map<String, String> read(Workshop shop) {
    try {
      return own.apply(shop.pack).read();
    } catch (IOException fault) {
      throw new UncheckedIOException(ErrorText.of(fault), fault);
    }
  }
}
