package io.github.movewright.control.internal.menu;

import io.github.movewright.control.Command;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.desk.Desk;
import io.github.movewright.control.internal.desk.Front;
import io.github.movewright.control.internal.desk.Prompt;
import io.github.movewright.control.internal.keep.OwnLevels;
import io.github.movewright.control.internal.offer.Workshop;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.game.Printable;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Screen;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Leads between a pack, its editor and the player's own levels, which it keeps and lists. */
public final class EditorForms {
  private static final int LONGEST_NAME = 60;

  private final Desk desk;
  private final Front front;
  private final Verdicts verdicts;
  private String lastName = "";

  /** Acts on a desk, and puts its forms in front. */
  public EditorForms(Desk desk, Front front, Verdicts verdicts) {
    this.desk = desk;
    this.front = front;
    this.verdicts = verdicts;
  }

  /** Carries out Edit, Text, Play, Keep or Copy link on the picture of a level or a draft. */
  public void carryOut(Command command, Play<?, ?> play) {
    Workshop shop = desk.games.workshopOf(play.playable()).orElseThrow();
    Grid<Character> picture = shop.pictureOf(play);
    if (command == Command.EDIT) {
      edit(shop, picture);
    } else if (command == Command.TEXT) {
      front.show(text(shop, picture));
    } else if (!refusal(shop, picture).isEmpty()) {
      front.say(refusal(shop, picture));
    } else if (command == Command.TRY) {
      play(shop, picture);
    } else if (command == Command.KEEP) {
      front.show(keep(shop, picture));
    } else {
      Link.carrying(Play.of(shop.level, shop.settingsOf(picture)))
          .ifPresentOrElse(
              desk.platform.links(), () -> front.say("This level is too large for a link."));
    }
  }

  /** Adds the player's own levels to a pack's list, and the way to the editor. */
  void addOwnLevels(Workshop shop, Prompt levels) {
    try {
      read(shop).forEach((name, line) -> addOwnLevel(shop, levels, name, line));
    } catch (UncheckedIOException fault) {
      levels.refused("Your own levels cannot be read: " + ErrorText.of(fault));
    }
    levels.button("Make a level", () -> desk.open(shop.editor, 0, true));
  }

  private void play(Workshop shop, Grid<Character> picture) {
    desk.open(new Link(shop.level.id(), shop.settingsOf(picture), ""), false);
  }

  private void edit(Workshop shop, Grid<Character> picture) {
    if (verdicts.isDraft(shop, picture)) {
      desk.open(shop.editor, 0, true);
    } else {
      desk.start(shop.editor, shop.settingsOf(picture));
    }
  }

  private static String refusal(Workshop shop, Grid<Character> picture) {
    try {
      shop.format().game(picture);
      return "";
    } catch (IllegalArgumentException refused) {
      return Verdicts.notALevel(refused).replace('\n', ' ');
    }
  }

  private void addOwnLevel(Workshop shop, Prompt levels, String name, String line) {
    Play<?, ?> level;
    try {
      level = Play.of(shop.level, shop.settingsOf(shop.format().picture(line)));
    } catch (IllegalArgumentException refused) {
      levels.refused(Printable.quoted(name) + " is kept, but " + ErrorText.of(refused));
      return;
    }
    Optional<Supplier<Screen>> preview = Optional.of(() -> Previews.of(level));
    Optional<Long> best = desk.pack(shop.level).bestOf(level);
    String detail = "your own" + best.map(score -> ", best " + score).orElse("");
    String label = Printable.of(name);
    levels.item(
        new Form.Item("Your levels", label, () -> detail, preview, best.isPresent(), false, false),
        values -> {
          lastName = name;
          play(shop, shop.pictureOf(level));
        });
  }

  /** Returns the question under which name to keep a picture. */
  private Prompt keep(Workshop shop, Grid<Character> picture) {
    Map<String, String> kept = read(shop);
    String line = shop.lineOf(picture);
    Optional<String> same =
        kept.keySet().stream().filter(name -> line.equals(kept.get(name))).findFirst();
    int number = kept.size() + 1;
    while (kept.containsKey("My level " + number)) {
      number++;
    }
    String text =
        same.map(name -> "It is kept as " + Printable.quoted(name) + ".")
            .orElse("It will stand after the pack's levels.");
    Prompt prompt = new Prompt(Form.Kind.OPTIONS, "Keep this level", text);
    prompt.input(Form.NAME, "Name", "", "My level " + number);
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
  private Prompt text(Workshop shop, Grid<Character> picture) {
    String text = "A pack file takes this line as it is. Paste another here to edit that.";
    Prompt prompt = new Prompt(Form.Kind.OPTIONS, "The level as text", text);
    prompt.input(Workshop.PICTURE, "Rows", "", shop.lineOf(picture));
    prompt.button(
        "Edit this", values -> edit(shop, pasted(shop, values.getOrDefault(Workshop.PICTURE, ""))));
    if (desk.platform.clipboard().isPresent()) {
      prompt.button(
          "Copy",
          () -> {
            front.say("Copied.");
            desk.platform.clipboard().get().accept(shop.format().toText(picture) + "\n");
          });
    }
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
      new OwnLevels(desk.shelf, shop.pack).put(name, line);
    } catch (IOException fault) {
      throw new UncheckedIOException(ErrorText.of(fault), fault);
    }
    lastName = name;
    front.say((line.isEmpty() ? "Deleted " : "Kept as ") + Printable.quoted(name) + ".");
  }

  private Map<String, String> read(Workshop shop) {
    try {
      return new OwnLevels(desk.shelf, shop.pack).read();
    } catch (IOException fault) {
      throw new UncheckedIOException(ErrorText.of(fault), fault);
    }
  }
}
