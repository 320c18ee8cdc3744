package io.github.movewright.puzzles.released;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.ControllerBuilder;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.view.Key;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** A storage that starts with what release 1.1.0 stored, as {@code 1.1/stored/README.md} lists. */
final class Stored implements Storage {
  private final Map<String, String> texts = new HashMap<>();

  static String text(String file) {
    return Recording.read("1.1/stored/" + file);
  }

  /** Returns a folder of the desktop, with one file in it. */
  static Stored file(String name) {
    Stored stored = new Stored();
    stored.write(name, text(name));
    return stored;
  }

  /** Returns a page's local storage. */
  static Stored page(String name) throws IOException {
    Properties items = new Properties();
    items.load(new StringReader(text("page-" + name + ".properties")));
    Stored stored = new Stored();
    for (String key : items.stringPropertyNames()) {
      stored.write(key.substring("movewright:".length()), items.getProperty(key));
    }
    return stored;
  }

  @Override
  public Optional<String> read(String name) {
    return Optional.ofNullable(texts.get(name));
  }

  @Override
  public void write(String name, String text) {
    texts.put(name, text);
  }

  Controller start(List<Playable> games) {
    return builder(games).build();
  }

  private ControllerBuilder builder(List<Playable> games) {
    return Controller.builder(games.toArray(new Playable[0]))
        .storage(this)
        .onError(
            fault -> {
              throw new AssertionError(fault);
            });
  }

  /** Takes up the game that a page kept, and then reloads once more, from today's form of it. */
  Controller reload(List<Playable> games) {
    // The page's storage gives its own released key this name.
    String key = texts.keySet().stream().filter(n -> n.startsWith("play-")).findAny().orElseThrow();
    write("play", read(key).orElseThrow());
    Controller first = start(games);
    first.close();
    assertThat(read("play")).as("the kept game is taken over").contains("");
    return builder(games).startAt(first.address()).build();
  }

  /** Saves the game in play under the name that is offered, and returns the file's text. */
  String saved(Controller controller) {
    controller.run(Command.SAVE);
    controller.press(Key.ENTER);
    assertThat(controller.message()).startsWith("Saved to ");
    String name = controller.message().substring("Saved to ".length());
    return read(name.endsWith(".replay") ? name : name + ".replay").orElseThrow();
  }
}
