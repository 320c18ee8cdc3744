package io.github.movewright.control.internal.saved;

import io.github.movewright.match.Match;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A scene's choices as a match keeps them. Those that Undo takes back are the match's notes, and
 * all others lie in one tag. Where people hide things from each other, each has their own, whose
 * names begin with an owner's prefix.
 */
public final class Choices {
  private final Match<?, ?> match;
  private final Map<String, Integer> chosen = new TreeMap<>();

  /** Takes in those that a match has. */
  public Choices(Match<?, ?> match) {
    this.match = match;
    for (String pair : Tags.CHOICES.of(match).split("&", -1)) {
      int equals = pair.indexOf('=');
      if (equals >= 0) {
        chosen.put(Link.decode(pair.substring(0, equals)), number(pair.substring(equals + 1)));
      }
    }
  }

  /** Returns all of an owner's, by name. A note hides a choice of the same name. */
  public Map<String, Integer> of(String owner) {
    Map<String, Integer> all = new HashMap<>(chosen);
    match.notes().forEach((name, value) -> all.put(name, number(value)));
    Map<String, Integer> own = new HashMap<>();
    all.forEach(
        (name, value) -> {
          if (name.startsWith(owner)) {
            own.put(name.substring(owner.length()), value);
          }
        });
    return own;
  }

  /** Sets choices that Undo leaves alone. */
  public void set(String owner, Map<String, Integer> choices) {
    choices.forEach((name, value) -> chosen.put(owner + name, value));
    chosen.values().removeIf(value -> value == 0);
    Tags.CHOICES.set(
        match,
        chosen.entrySet().stream()
            .map(choice -> Link.encode(choice.getKey()) + "=" + choice.getValue())
            .collect(Collectors.joining("&")));
  }

  /** Sets a choice as a step of the match. */
  public void note(String owner, String name, int value) {
    boolean isPlain = value == chosen.getOrDefault(owner + name, 0);
    match.note(owner + name, isPlain ? "" : Integer.toString(value));
  }

  // Another program may have put any text into a match's notes.
  private static int number(String text) {
    return text.matches("-?[0-9]{1,10}") ? (int) Long.parseLong(text) : 0;
  }
}
