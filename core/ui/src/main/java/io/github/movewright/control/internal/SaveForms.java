package io.github.movewright.control.internal;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The questions of Save, Open and Exit, and what their answers do. */
final class SaveForms {
  private final Session session;
  private final MatchStore store;
  private final GameFinder games;

  SaveForms(Session session, MatchStore store, GameFinder games) {
    this.session = session;
    this.store = store;
    this.games = games;
  }

  /** Returns the question for a name. What is to follow happens only once the match is saved. */
  Form save(MatchPlay<?, ?> play, Runnable then) {
    return named(Form.Kind.SAVE, "Save", name -> saveUnlessTaken(play, name, then));
  }

  Form open() {
    return named(Form.Kind.OPEN, "Open", this::open);
  }

  Form exit(MatchPlay<?, ?> play, Runnable exit) {
    List<Form.Item> buttons = new ArrayList<>();
    boolean canSave = play.saves.unsaved && play.shown.notation().isPresent();
    if (canSave) {
      buttons.add(Form.Item.button("Save and exit", () -> session.show(save(play, exit))));
    }
    buttons.add(Form.Item.button(canSave ? "Exit without saving" : "Exit", exit));
    // The first answer is the one that Enter gives, so it loses nothing.
    buttons.add(canSave ? 2 : 0, Form.Item.closing("Go on playing"));
    String text =
        play.saves.unsaved
            ? "What you have played is not saved."
            : "The game before this one is not saved. Undo brings it back.";
    return Form.of(Form.Kind.QUESTION, "Exit?", text, buttons.toArray(new Form.Item[0]));
  }

  private Form named(Form.Kind kind, String verb, Consumer<String> use) {
    String offered = session.play().map(SaveForms::suggestedName).orElse("");
    Form.Item go =
        Form.Item.button(
            verb,
            values -> {
              String name = values.getOrDefault(Form.NAME, "");
              if (name.isBlank()) {
                throw new IllegalArgumentException("Give a name.");
              }
              use.accept(name);
            });
    return Form.of(kind, verb, "", go, Form.Item.closing("Cancel"))
        .withInputs(List.of(new Form.Input(Form.NAME, "Name", "", offered, List.of())));
  }

  private static String suggestedName(MatchPlay<?, ?> play) {
    if (!play.saves.name.isEmpty()) {
      return play.saves.name;
    }
    Playable game = play.shown.playable();
    String level = game.levelCount() == 0 ? "" : "-" + PackProgress.levelOf(play.shown);
    return game.id().replaceAll("[^A-Za-z0-9-]", "-") + level + ".replay";
  }

  private void saveUnlessTaken(MatchPlay<?, ?> play, String name, Runnable then) {
    try {
      if (name.equals(play.saves.name) || !store.exists(name)) {
        write(play, name, then);
        return;
      }
    } catch (IOException fault) {
      play.say("Not saved: " + ErrorText.of(fault));
      return;
    }
    session.show(
        Form.of(
            Form.Kind.QUESTION,
            "Replace it?",
            name + " is there already.",
            Form.Item.button("Choose another name", () -> session.show(save(play, then))),
            Form.Item.button("Replace", () -> write(play, name, then)),
            Form.Item.closing("Cancel")));
  }

  private void write(MatchPlay<?, ?> play, String name, Runnable then) {
    try {
      play.leaveReplay();
      store.write(name, play.shown.match());
    } catch (IOException | RuntimeException fault) {
      play.say("Not saved: " + ErrorText.of(fault));
      return;
    }
    play.saves.name = name;
    play.saves.unsaved = false;
    play.say("Saved to " + name);
    then.run();
  }

  private void open(String name) {
    try {
      ShownMatch<?, ?> loaded =
          games.read(
              name, reader -> store.read(name, reader), session.play().map(play -> play.shown));
      MatchPlay<?, ?> play = session.takeUp(loaded, "Opened " + name);
      play.saves.name = name;
      play.saves.opened = true;
    } catch (IOException | RuntimeException fault) {
      session.say("Not opened: " + ErrorText.of(fault));
    }
  }
}
