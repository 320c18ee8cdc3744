package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import java.util.Locale;
import java.util.OptionalLong;

/**
 * What a front end adds to a match, so that the match's own text is the whole saved form. Tags lie
 * among its options, under names that no game's option has.
 */
public enum Tags {
  /** The id of the {@link Playable}. */
  GAME,
  /** In a pack, the level's {@linkplain LevelKeys key}. */
  LEVEL,
  /** In a pack of pictures, the level's, by which the match outlasts the pack. */
  PICTURE,
  /** Present if the options alone would not make this game, since it came from a file. */
  CUSTOM,
  /** The number from which the computer's choices come. */
  LUCK,
  /** The position up to which the moves are those of a solution that was shown. */
  SOLUTION,
  /** Present if the player has ended a game that was not over. */
  ENDED,
  /** The scene's choices. */
  CHOICES;

  private final String option = Settings.IDENTITY_PREFIX + name().toLowerCase(Locale.ROOT);

  /** Returns this tag's value among a match's options, or an empty text. */
  public String in(Settings options) {
    return options.has(option) ? options.text(option) : "";
  }

  /** Returns this tag's value, or an empty text. */
  public String of(Match<?, ?> match) {
    return in(match.options());
  }

  /** Returns this tag's number, unless it has none. */
  public OptionalLong numberOf(Match<?, ?> match) {
    String value = of(match);
    return value.matches("[0-9]{1,18}")
        ? OptionalLong.of(Long.parseLong(value))
        : OptionalLong.empty();
  }

  /** Sets this tag, or takes it away if the value is an empty text. */
  public void set(Match<?, ?> match, Object value) {
    if (!of(match).equals(value.toString())) {
      Settings others = Presets.only(match.options(), name -> !name.equals(option));
      match.setOptions(value.toString().isEmpty() ? others : others.with(option, value));
    }
  }
}
