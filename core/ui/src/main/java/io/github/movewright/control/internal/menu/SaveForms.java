package io.github.movewright.control.internal.menu;

import io.github.movewright.control.Command;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.Storage;
import io.github.movewright.control.internal.desk.Desk;
import io.github.movewright.control.internal.desk.Front;
import io.github.movewright.control.internal.desk.Prompt;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.view.internal.TextHash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The questions of Save, Open and Exit, and what their answers do. */
public final class SaveForms {
  private final Desk desk;
  private final Front front;
  private final Storage saves;

  // Saving a match over its own text needs no question.
  private @Nullable Play<?, ?> named;
  private String ownName = "";
  private String ownText = "";
  private boolean exited;

  /** Saves the match on a desk to a storage, opens others from there, and asks in front. */
  public SaveForms(Desk desk, Front front, Storage saves) {
    this.desk = desk;
    this.front = front;
    this.saves = saves;
  }

  /** Asks for a name to save under. What is to follow happens only once the match is saved. */
  public void save(Play<?, ?> play, Runnable then) {
    ask(Form.Kind.SAVE, "Save", suggestedName(play), name -> saveUnlessTaken(play, name, then));
  }

  /** Asks for the name of a game to open. */
  public void open() {
    ask(Form.Kind.OPEN, "Open", desk.play().map(this::suggestedName).orElse(""), this::open);
  }

  private void open(String name) {
    try {
      load(
          name, saves.read(name).orElseThrow(() -> new IOException("nothing is saved as " + name)));
    } catch (IOException fault) {
      front.say("Not opened: " + ErrorText.of(fault));
    }
  }

  /** Opens a saved game's text, or asks first if it is good only in part. */
  public void load(String name, String text) {
    List<FileFormatException> faults = new ArrayList<>();
    desk.loader.read(
        text,
        desk.play(),
        reader -> reader.recovering(faults::add),
        stage -> {
          if (faults.isEmpty()) {
            name(desk.takeUp(stage).play, name, text);
            front.say("Opened " + name);
          } else {
            String fault = "Not opened: " + name + ", " + ErrorText.of(faults.get(0));
            Prompt prompt =
                new Prompt(Form.Kind.QUESTION, "Open it anyway?", fault).closing("Cancel");
            front.show(prompt.button("Open it as far as it is good", () -> desk.takeUp(stage)));
          }
        },
        why -> front.say("Not opened: " + name + ", " + why));
  }

  /** Shows the replay of a match that was saved under a name. */
  public void watch(Play<?, ?> play, String name) {
    desk.loader.stage(
        play,
        stage -> {
          MatchPlay<?, ?> next = desk.takeUp(stage);
          name(play, name, "");
          next.say("");
          next.toggleReplay();
        });
  }

  /** Exits, or asks first if there is play that is kept nowhere. */
  public void exit() {
    desk.leave();
    if (!desk.keeper.hasPlayAtStake()) {
      exited = true;
      return;
    }
    boolean isThisOne = desk.keeper.isUnsaved();
    String what = isThisOne ? "What you have played" : "An earlier game";
    Prompt prompt = new Prompt(Form.Kind.QUESTION, "Exit?", what + " is not saved.");
    // The first answer is the one that Enter gives, so it loses nothing.
    prompt.closing("Go on playing");
    if (isThisOne && !desk.platform.lacking().contains(Command.SAVE)) {
      prompt.button("Save and exit", () -> save(desk.play().orElseThrow(), this::exit));
    }
    front.show(prompt.button("Exit without saving", () -> exited = true));
  }

  /** Returns whether the player has asked to exit, and has answered any question about it. */
  public boolean hasExited() {
    return exited;
  }

  /** Notes that a match was saved as a text under a name, or opened from it. */
  private void name(Play<?, ?> play, String name, String text) {
    named = play;
    ownText = TextHash.of(text);
    ownName = name;
    desk.keeper.markSaved();
  }

  private void ask(Form.Kind kind, String verb, String offered, Consumer<String> use) {
    Prompt prompt = new Prompt(kind, verb, "").input(Form.NAME, "Name", "", offered);
    prompt.button(
        verb,
        values -> {
          String name = values.getOrDefault(Form.NAME, "");
          if (name.isBlank()) {
            throw new IllegalArgumentException("Give a name.");
          }
          use.accept(name);
        });
    front.show(prompt.closing("Cancel"));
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
      front.say("Not saved: " + ErrorText.of(fault));
      return;
    }
    front.show(
        new Prompt(Form.Kind.QUESTION, "Replace it?", name + " is there already.")
            .button("Choose another name", () -> save(play, then))
            .button("Replace", () -> write(play, name, then))
            .closing("Cancel"));
  }

  private void write(Play<?, ?> play, String name, Runnable then) {
    String text;
    try {
      text = play.toText();
      saves.write(name, text);
    } catch (IOException | IllegalStateException fault) {
      front.say("Not saved: " + ErrorText.of(fault));
      return;
    }
    name(play, name, text);
    front.say("Saved to " + name);
    then.run();
  }
}
