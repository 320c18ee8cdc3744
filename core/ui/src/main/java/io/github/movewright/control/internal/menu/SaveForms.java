package io.github.movewright.control.internal.menu;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.Storage;
import io.github.movewright.control.internal.keep.Keeper;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.view.internal.TextHash;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The questions of Save, Open and Exit, and what their answers do. */
public final class SaveForms {
  /** What comes of the answers. */
  public interface Outcomes {
    /** Puts up another form. */
    void show(Prompt prompt);

    /** Tells the player something. */
    void say(String message);

    /** Opens a saved game. */
    void load(String name, String text);
  }

  private final Storage saves;
  private final Keeper keeper;
  private final Outcomes outcomes;

  // Saving a match over its own text needs no question.
  private @Nullable Play<?, ?> named;
  private String ownName = "";
  private String ownText = "";

  /** Saves to a storage, and opens from it. */
  public SaveForms(Storage saves, Keeper keeper, Outcomes outcomes) {
    this.saves = saves;
    this.keeper = keeper;
    this.outcomes = outcomes;
  }

  /** Notes that a match was saved as a text under a name, or opened from it. */
  public void name(Play<?, ?> play, String name, String text) {
    named = play;
    ownText = TextHash.of(text);
    ownName = name;
    keeper.markSaved();
  }

  /** Returns the question for a name. What is to follow happens only once the match is saved. */
  public Prompt save(Play<?, ?> play, Runnable then) {
    return asking(
        Form.Kind.SAVE, "Save", suggestedName(play), name -> saveUnlessTaken(play, name, then));
  }

  /** Returns the question for the name of a game to open. */
  public Prompt open(Optional<Play<?, ?>> inPlay) {
    return asking(Form.Kind.OPEN, "Open", inPlay.map(this::suggestedName).orElse(""), this::open);
  }

  /** Returns the question whether to open a game in spite of a fault. */
  public static Prompt recover(String fault, Runnable open) {
    return new Prompt(Form.Kind.QUESTION, "Open it anyway?", "Not opened: " + fault)
        .closing("Cancel")
        .button("Open it as far as it is good", open);
  }

  /** Returns the question for a player whose play is kept nowhere. */
  public Prompt exit(Play<?, ?> play, boolean canSave, Runnable exit) {
    // The first answer is the one that Enter gives, so it loses nothing.
    Prompt prompt =
        new Prompt(Form.Kind.QUESTION, "Exit?", "What you have played is not saved.")
            .closing("Go on playing");
    if (canSave) {
      prompt.button("Save and exit", () -> outcomes.show(save(play, exit)));
    }
    return prompt.button("Exit without saving", exit);
  }

  private static Prompt asking(Form.Kind kind, String verb, String offered, Consumer<String> use) {
    return new Prompt(kind, verb, "")
        .input(new Form.Input(Form.NAME, "Name", "", offered, List.of()))
        .button(
            verb,
            values -> {
              String name = values.getOrDefault(Form.NAME, "");
              if (name.isBlank()) {
                throw new IllegalArgumentException("Give a name.");
              }
              use.accept(name);
            })
        .closing("Cancel");
  }

  private String suggestedName(Play<?, ?> play) {
    if (play.equals(named)) {
      return ownName;
    }
    String level = Plays.level(play) == 0 ? "" : "-" + Plays.level(play);
    return play.playable().id().replaceAll("[^A-Za-z0-9-]", "-") + level + ".replay";
  }

  private void saveUnlessTaken(Play<?, ?> play, String name, Runnable then) {
    try {
      String there = saves.read(name).orElse("");
      if (there.isEmpty() || (play.equals(named) && TextHash.of(there).equals(ownText))) {
        write(play, name, then);
        return;
      }
    } catch (IOException fault) {
      outcomes.say("Not saved: " + ErrorText.of(fault));
      return;
    }
    outcomes.show(
        new Prompt(Form.Kind.QUESTION, "Replace it?", name + " is there already.")
            .button("Choose another name", () -> outcomes.show(save(play, then)))
            .button("Replace", () -> write(play, name, then))
            .closing("Cancel"));
  }

  private void write(Play<?, ?> play, String name, Runnable then) {
    String text;
    try {
      text = play.toText();
      saves.write(name, text);
    } catch (IOException | RuntimeException fault) {
      outcomes.say("Not saved: " + ErrorText.of(fault));
      return;
    }
    name(play, name, text);
    outcomes.say("Saved to " + name);
    then.run();
  }

  private void open(String name) {
    try {
      outcomes.load(
          name, saves.read(name).orElseThrow(() -> new IOException("nothing is saved as " + name)));
    } catch (IOException fault) {
      outcomes.say("Not opened: " + ErrorText.of(fault));
    }
  }
}
